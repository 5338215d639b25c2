//! One public name of a library.

use super::comment::Comment;
use super::items::{inside, trees, Item};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Function,
    /// A struct, an enum, a trait or an alias.
    Type,
    Constant,
    Macro,
    /// A field or a variant.
    Field,
}

#[derive(Clone)]
pub struct Entry {
    pub kind: Kind,
    pub name: String,
    /// The module to import it from, from the crate's name on.
    pub module: String,
    /// Where it is written, as the user knows that file.
    pub file: String,
    /// On one line, without `pub`.
    pub signature: String,
    pub comment: Comment,
    pub aliases: Vec<String>,
    pub is_hidden: bool,
    /// A type's fields, variants, methods and constants.
    pub members: Vec<Entry>,
}

impl Entry {
    pub fn new(kind: Kind, name: &str, item: &Item, file: &str) -> Self {
        let mut entry = Entry {
            kind,
            name: name.into(),
            module: String::new(),
            file: file.into(),
            signature: on_one_line(item.head.strip_prefix("pub ").unwrap_or(item.head)),
            comment: Comment::parse(&item.comment),
            aliases: Vec::new(),
            is_hidden: false,
            members: Vec::new(),
        };
        for attribute in &item.attributes {
            if let ["doc", arguments] = trees(attribute)[..] {
                entry.note_doc_attribute(&trees(inside(arguments)));
            }
        }
        entry
    }

    /// An alias is written `alias = "a"`, or with others as `alias("a", "b")`.
    fn note_doc_attribute(&mut self, arguments: &[&str]) {
        for argument in arguments.split(|tree| *tree == ",") {
            let literals = match *argument {
                ["alias", "=", literal] => vec![literal],
                ["alias", list] => trees(inside(list)),
                _ => Vec::new(),
            };
            let texts = literals.iter().filter_map(|it| it.strip_prefix('"')?.strip_suffix('"'));
            self.aliases.extend(texts.map(String::from));
            self.is_hidden |= argument == ["hidden"];
        }
    }
}

/// Undoes the line breaks of rustfmt.
pub fn on_one_line(code: &str) -> String {
    let lines = code.lines().map(|line| line.split("//").next().unwrap_or_default().trim());
    let line = lines.collect::<Vec<_>>().join(" ");
    let tidy = line.replace("( ", "(").replace(", )", ")").replace("< ", "<").replace(", >", ">");
    tidy.trim().trim_end_matches(',').replace("(mut ", "(").replace(", mut ", ", ")
}

/// An entry, with the type that it is a member of.
#[derive(Clone, Copy)]
pub struct Call<'e> {
    pub owner: Option<&'e Entry>,
    pub entry: &'e Entry,
}

impl<'e> Call<'e> {
    pub fn all(entries: &'e [Entry]) -> Vec<Self> {
        let mut calls = Vec::new();
        for entry in entries {
            calls.push(Call { owner: None, entry });
            calls.extend(entry.members.iter().map(|it| Call { owner: Some(entry), entry: it }));
        }
        calls
    }

    /// As in `Dsu::union` and `chmin!`.
    pub fn title(self) -> String {
        match self.owner {
            Some(owner) => format!("{}::{}", owner.name, self.entry.name),
            None if self.entry.kind == Kind::Macro => format!("{}!", self.entry.name),
            None => self.entry.name.clone(),
        }
    }

    /// The entry that one imports.
    pub fn outermost(self) -> &'e Entry {
        self.owner.unwrap_or(self.entry)
    }
}
