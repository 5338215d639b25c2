//! Attributes, doc comments among them.

use super::token::TokenKind;
use super::tree::{Tree, Trees};

#[derive(Clone, Copy)]
pub struct Attribute<'t, 'a> {
    pub trees: &'t [Tree<'a>],
    /// What is between the square brackets; nothing for a doc comment.
    pub body: &'t [Tree<'a>],
    pub is_inner: bool,
}

impl<'t, 'a> Attribute<'t, 'a> {
    pub fn starting(trees: &'t [Tree<'a>]) -> Option<Self> {
        let first = trees.first()?.first();
        if first.kind == TokenKind::Doc {
            return Some(Attribute {
                trees: &trees[..1],
                body: &[],
                is_inner: first.text[2..].starts_with('!'),
            });
        }
        let is_inner = first.text == "#" && trees.text(1) == "!";
        let brackets = 1 + usize::from(is_inner);
        let is_attribute = first.text == "#" && trees.text(brackets) == "[";
        is_attribute.then(|| Attribute {
            trees: &trees[..=brackets],
            body: trees.inside(brackets),
            is_inner,
        })
    }

    /// The first word, looking through `unsafe(...)`.
    pub fn name(&self) -> &'a str {
        match self.body.text(0) {
            "" => "doc",
            "unsafe" => self.arguments().text(0),
            name => name,
        }
    }

    pub fn arguments(&self) -> &'t [Tree<'a>] {
        self.body.inside(1)
    }
}

/// The attributes that `trees` starts with, inner and outer.
pub fn attributes<'t, 'a>(mut trees: &'t [Tree<'a>]) -> impl Iterator<Item = Attribute<'t, 'a>> {
    std::iter::from_fn(move || {
        let attribute = Attribute::starting(trees)?;
        trees = &trees[attribute.trees.len()..];
        Some(attribute)
    })
}
