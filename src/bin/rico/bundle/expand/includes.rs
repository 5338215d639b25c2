//! The macros that read what a judge lacks: the crate's files, and cargo's variables.

use crate::bundle::krate::Crate;
use crate::bundle::sources::Sources;
use crate::bundle::syntax::{literal::string_value, split_commas, Path, Tree, Trees};
use std::path::PathBuf;

/// What a call stands for.
pub enum Included {
    Literal(String),
    /// The source in this file.
    Code(PathBuf),
    /// It cannot be inlined, for this cause.
    Fault(String),
}

/// If `trees` starts with such a call, what it stands for and how many trees it is.
pub fn read(trees: &[Tree], krate: &Crate, sources: &mut Sources) -> Option<(Included, usize)> {
    let start = usize::from(trees.text(0) == "::");
    let is_name = |text| matches!(text, "include" | "include_str" | "include_bytes" | "env");
    let is_from_std = matches!(trees.text(start), "std" | "core") && is_name(trees.text(start + 2));
    if !is_from_std && !is_name(trees.text(0)) {
        return None;
    }
    let path = Path::starting(trees).filter(|path| path.is_macro_call(trees))?;
    let length = path.length() + 2;
    let argument = split_commas(trees.inside(length - 1))
        .next()
        .and_then(|argument| constant(argument, krate));
    if path.last_name() == "env" {
        return Some((Included::Literal(format!("{:?}", krate.variable(&argument?)?)), length));
    }
    let Some(name) = argument else {
        let cause = "only a literal path, or `concat!` and `env!` of literals, can be inlined";
        return Some((Included::Fault(cause.into()), length));
    };
    let file = trees[0].first().file.path.with_file_name(name);
    let included = match path.last_name() {
        "include_str" => match sources.read_text(&file) {
            Ok(text) => Included::Literal(format!("{text:?}")),
            Err(fault) => Included::Fault(fault.to_string()),
        },
        "include_bytes" => match sources.read(&file) {
            Ok(bytes) => Included::Literal(format!("b\"{}\"", bytes.escape_ascii())),
            Err(cause) => Included::Fault(cause),
        },
        _ => {
            if sources.exists(&file) {
                Included::Code(file)
            } else {
                Included::Fault(format!("there is no {} to include", sources.name_of(&file)))
            }
        }
    };
    Some((included, length))
}

fn constant(trees: &[Tree], krate: &Crate) -> Option<String> {
    if trees.len() == 1 {
        return string_value(trees.text(0));
    }
    let mut arguments = split_commas(trees.inside(trees.len() - 1));
    match trees.text_before(trees.len(), 3) {
        "concat" => arguments.map(|part| constant(part, krate)).collect(),
        "env" => krate.variable(&constant(arguments.next()?, krate)?),
        _ => None,
    }
}
