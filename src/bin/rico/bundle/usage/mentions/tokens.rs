//! The walk over a node's tokens, which tells paths, methods and format strings apart.

use super::{Precision, Scan, Within};
use crate::bundle::syntax::{literal, ImplHeader, ItemKind, Token, TokenKind, Tree, Trees};
use crate::bundle::usage::rules::Access;

impl<'a> Scan<'_, 'a> {
    pub(super) fn trees(&mut self, trees: &'a [Tree<'a>], within: Within) {
        let mut at = 0;
        while at < trees.len() {
            at += self.step(trees, at, within);
        }
    }

    /// Returns how many trees it took.
    fn step(&mut self, trees: &'a [Tree<'a>], at: usize, within: Within) -> usize {
        let token = trees[at].first();
        let before = trees.text_before(at, 1);
        let next = trees.text(at + 1);
        match (token.kind, token.text) {
            (TokenKind::Open, _) => {
                let macro_rules = within.macro_rules || trees.text_before(at, 3) == "macro_rules";
                let is_call_of_variable = before == "!" && trees.text_before(at, 3) == "$";
                self.trees(
                    trees.inside(at),
                    Within {
                        macro_rules,
                        own_call: within.own_call || is_call_of_variable,
                        any_call: within.any_call || macro_rules,
                        attribute: within.attribute || before == "#",
                        ..within
                    },
                );
            }
            (TokenKind::Text, text) if within.any_call && text.contains(['{', '\\']) => {
                self.format_string(text)
            }
            (_, "use") if next != "<" => return self.use_declaration(&trees[at..], within),
            (_, "mod") => self.found.needs_names = true,
            (_, "extern") if next == "crate" => {
                self.inner_extern_crate(&trees[at..]);
                return 2;
            }
            // In `std::$int::MAX`, whatever the variable stands for is std's.
            (_, "::") if next == "$" && matches!(before, "std" | "core") => {}
            (_, "::") if next == "$" || (before == "(" && matches!(next, "*" | "+")) => {
                self.found.needs_names = true
            }
            (_, "$") if next != "crate" && trees.word(at + 1).is_some() => return 2,
            (TokenKind::Word, _) if before == "fn" => self.function_name(token),
            (TokenKind::Word, _)
                if before == "." && trees.text_before(at, 2) != "." && !within.own_call =>
            {
                self.method(token, trees.tail(at + 1), within);
            }
            (TokenKind::Word, _) | (_, "::" | "$") => return self.path(trees, at, within),
            _ => {}
        }
        1
    }

    /// `after` is what follows the name. Without arguments in brackets, it is a field.
    fn method(&mut self, name: &Token<'a>, mut after: &[Tree], within: Within) {
        if after.text(0) == "::" && after.text(1) == "<" {
            let types = after.tail(2);
            let end = types.find_outside_angles(|at| types.text(at) == ">");
            after = end
                .filter(|end| types.text(end + 1) == "(")
                .map_or(after, |end| types.tail(end + 1));
        }
        let arguments = after.inside(0);
        // A repetition or a `cfg` may leave no argument.
        let is_countable = after.text(0) == "(" && !matches!(arguments.text(0), "$" | "#");
        if is_countable {
            self.member(name.name(), vec![Access::Method { has_arguments: !arguments.is_empty() }]);
        } else if matches!(after.text(0), "(" | "::" | "$") || within.macro_rules {
            self.member(name.name(), vec![Access::Unknown]);
        }
    }

    fn format_string(&mut self, text: &str) {
        for name in literal::format_captures(&literal::string_value(text).unwrap_or_default()) {
            self.keep(&self.names.look_up(name, self.site, &|_| true));
            if self.precision == Precision::ByName {
                self.found.nodes.extend(self.names.bound_anywhere(name));
            }
        }
    }

    /// A method in an impl of a trait needs the trait's method of that name. So may a function
    /// further in, whose impl is not a node.
    fn function_name(&mut self, name: &Token<'a>) {
        let outline = self.names.outline;
        let node = &outline[self.site.node];
        let is_the_node = node.item.name().is_some_and(|own| std::ptr::eq(own, name));
        let parent = outline[node.parent].item;
        if !is_the_node
            || (parent.kind == ItemKind::Impl && !ImplHeader::of(parent.rest).of_trait.is_empty())
        {
            self.member(name.name(), Vec::new());
        }
    }
}
