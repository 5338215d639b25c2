//! All that the catalogue knows of one file. It follows from the file's text alone.

use super::{hints::Hints, reach::Reach, stub};
use crate::bundle::sources::{Arena, Sources};
use crate::bundle::syntax::{items, parse, Item};
use std::path::Path;

/// Its fields are text, so that the cache loads them as they are.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Survey {
    /// Whether the file is not even tokens in balanced brackets. Its stub is then empty.
    pub is_broken: bool,
    /// `None` if the file is always read.
    pub stub: Option<String>,
    /// A line for each `mod name;`: the name, and what is special about it.
    pub modules: String,
    pub hints: Hints,
    pub reach: Reach,
}

/// What a `mod name;` says of its module.
pub struct Declared {
    pub name: String,
    pub is_always_read: bool,
    /// A fault in its text stops only a program that names it. Stored crates say so in a comment.
    pub is_optional: bool,
}

impl Declared {
    pub fn root() -> Self {
        Declared { name: String::new(), is_always_read: true, is_optional: false }
    }
}

impl Survey {
    pub fn of(text: &str) -> Self {
        let arena = Arena::default();
        let mut sources = Sources::new(&arena, Path::new(""));
        let mut trees_of = |text: &str| Some(parse(sources.add(Path::new(""), text)).ok()?.trees);
        let Some(file) = trees_of(text) else {
            return Survey { is_broken: true, stub: Some(String::new()), ..Survey::default() };
        };
        let stub = stub::of(&file);
        let outline = stub.as_deref().and_then(trees_of);
        Survey {
            is_broken: false,
            stub,
            modules: items(&file).filter_map(module_line).collect(),
            hints: Hints::of(&file),
            reach: Reach::of(&file, outline.as_ref().unwrap_or(&file)),
        }
    }

    pub fn children(&self) -> impl Iterator<Item = Declared> + '_ {
        self.modules.lines().map(|line| {
            let (name, marks) = line.split_once(' ').unwrap_or((line, ""));
            Declared {
                name: name.into(),
                is_always_read: marks.contains("macro_use"),
                is_optional: marks.contains("optional"),
            }
        })
    }
}

fn module_line(item: Item) -> Option<String> {
    if !stub::is_plain_module(item) || stub::is_for_tests(item) {
        return None;
    }
    let mut line = item.name()?.name().to_owned();
    if item.attribute("macro_use").is_some() {
        line += " macro_use";
    }
    if item.rest[2].first().after.contains("// rico: only with ") {
        line += " optional";
    }
    Some(line + "\n")
}
