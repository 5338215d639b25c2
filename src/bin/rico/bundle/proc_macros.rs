//! Crates of procedural macros. None can be inlined, but a library that only passes their names on,
//! as `pub use its_derive::*;` does, can be, as long as the solution calls none of them.

use super::krate::Crate;
use super::sources::Sources;
use super::syntax::{parse, Attribute, Item, TokenKind, Tree, Trees};
use crate::base::Diagnostic;

/// The crate's macros, which the compiler requires to be at its root.
pub fn exported<'a>(sources: &mut Sources<'a>, krate: &Crate) -> Result<Vec<&'a str>, Diagnostic> {
    let path = krate.library.as_deref().unwrap_or(&krate.root);
    let text = sources.read_text(path)?;
    let trees = parse(sources.add(path, &text))?.trees;
    let mut names = Vec::new();
    for at in 0..trees.len() {
        let Some(attribute) = Attribute::starting(&trees[at..]) else { continue };
        match attribute.name() {
            "proc_macro_derive" => names.push(attribute.arguments().text(0)),
            "proc_macro" | "proc_macro_attribute" => {
                names.push(Item::starting(&trees[at..]).rest.text(1))
            }
            _ => {}
        }
    }
    Ok(names)
}

/// Rewrites each `use krate::*` to list the names, so that each is kept only if it is used.
pub fn spell_out_globs<'a>(trees: &mut [Tree<'a>], krate: &str, names: &[&'a str]) {
    for at in 0..trees.len() {
        if [0, 1, 2].map(|back| trees.text_before(at, back)) == ["*", "::", krate] {
            let star = trees[at].first();
            let entry = |name| [star.made(TokenKind::Word, name), star.made(TokenKind::Punct, ",")];
            let list = names.iter().copied().flat_map(entry).map(Tree::Leaf).collect();
            trees[at] = Tree::group(
                star.made(TokenKind::Open, "{"),
                list,
                star.made(TokenKind::Close, "}"),
            );
        } else if let Tree::Group(group) = &mut trees[at] {
            spell_out_globs(&mut group.trees, krate, names);
        }
    }
}
