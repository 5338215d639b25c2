//! `cfg` predicates. Cargo's features are known here; the target and its flags only at the judge.

use super::Expander;
use crate::bundle::syntax::{literal::string_value, split_commas, Token, TokenKind, Tree, Trees};

impl<'a> Expander<'_, 'a> {
    /// Whether the predicate holds, or `None` if that is for the judge's compiler to say.
    pub(super) fn evaluate(&mut self, predicate: &[Tree]) -> Option<bool> {
        let parts: Vec<_> =
            split_commas(predicate.inside(1)).map(|part| self.evaluate(part)).collect();
        let decided_by = |decisive: bool| match parts.contains(&Some(decisive)) {
            true => Some(decisive),
            false => (!parts.contains(&None)).then_some(!decisive),
        };
        match predicate.text(0) {
            "all" => decided_by(false),
            "any" => decided_by(true),
            "not" => parts.first()?.map(|holds| !holds),
            "feature" => Some(self.is_feature_on(predicate)),
            "true" => Some(true),
            "false" | "test" | "doc" | "doctest" | "miri" | "clippy" => Some(false),
            _ => None,
        }
    }

    /// Writes `all()` for each feature that is on. The others are off at the judge as well.
    pub(super) fn pin_features(&mut self, mut trees: &[Tree<'a>]) -> Vec<Tree<'a>> {
        let mut out = Vec::new();
        while let Some(tree) = trees.first() {
            let is_on = self.is_feature_on(trees);
            match tree {
                Tree::Leaf(token) if is_on => {
                    out.push(Tree::Leaf(Token { text: "all", ..*token }));
                    out.push(Tree::group(
                        token.made(TokenKind::Open, "("),
                        Vec::new(),
                        token.made(TokenKind::Close, ")"),
                    ));
                }
                Tree::Leaf(_) => out.push(tree.clone()),
                Tree::Group(group) => {
                    out.push(Tree::group(group.open, self.pin_features(&group.trees), group.close))
                }
            }
            trees = trees.tail(if is_on { 3 } else { 1 });
        }
        out
    }

    fn is_feature_on(&mut self, trees: &[Tree]) -> bool {
        let is_on = (trees.text(0), trees.text(1)) == ("feature", "=")
            && string_value(trees.text(2)).is_some_and(|name| self.krate.features.contains(&name));
        self.needed_cargo |= is_on;
        is_on
    }
}
