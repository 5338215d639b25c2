//! `cfg` predicates. Cargo's features are known here; the target and its flags only at the judge.

use crate::bundle::syntax::{literal::string_value, split_commas, TokenKind, Tree, Trees};

pub struct Features<'a> {
    enabled: &'a [String],
    /// Whether the source has asked for one that is on. At the judge, none is.
    pub are_used: bool,
}

impl<'a> Features<'a> {
    pub fn new(enabled: &'a [String]) -> Self {
        Features { enabled, are_used: false }
    }

    /// Whether the predicate holds, or `None` if that is for the judge's compiler to say.
    pub fn evaluate(&mut self, predicate: &[Tree]) -> Option<bool> {
        let parts: Vec<_> =
            split_commas(predicate.inside(1)).map(|part| self.evaluate(part)).collect();
        let decided_by = |decisive: bool| {
            if parts.contains(&Some(decisive)) {
                Some(decisive)
            } else if parts.contains(&None) {
                None
            } else {
                Some(!decisive)
            }
        };
        match predicate.text(0) {
            "all" => decided_by(false),
            "any" => decided_by(true),
            "not" => parts.first()?.map(|holds| !holds),
            "feature" => Some(self.is_on(predicate)),
            "true" => Some(true),
            "false" | "test" | "doc" | "doctest" | "miri" | "clippy" => Some(false),
            _ => None,
        }
    }

    /// Writes `all()` for each feature that is on. The others are off at the judge as well.
    pub fn pin<'t>(&mut self, mut trees: &[Tree<'t>]) -> Vec<Tree<'t>> {
        let mut out = Vec::new();
        while let Some(tree) = trees.first() {
            if self.is_on(trees) {
                let token = tree.first();
                out.push(Tree::Leaf(
                    token.made(TokenKind::Word, "all").spaced(token.before, token.after),
                ));
                out.push(Tree::group(
                    token.made(TokenKind::Open, "("),
                    Vec::new(),
                    token.made(TokenKind::Close, ")"),
                ));
                trees = trees.tail(3);
                continue;
            }
            out.push(match tree {
                Tree::Leaf(_) => tree.clone(),
                Tree::Group(group) => {
                    Tree::group(group.open.clone(), self.pin(&group.trees), group.close.clone())
                }
            });
            trees = trees.tail(1);
        }
        out
    }

    /// Whether the trees start with `feature = "NAME"`, for one that is on.
    fn is_on(&mut self, trees: &[Tree]) -> bool {
        let is_on = (trees.text(0), trees.text(1)) == ("feature", "=")
            && string_value(trees.text(2)).is_some_and(|name| self.enabled.contains(&name));
        self.are_used |= is_on;
        is_on
    }
}
