//! The few macro calls that cannot be left to the compiler: those that make a `mod name;`, whose file
//! must be inlined, or an exported macro, which must be passed up to the library's module.

use super::modules::is_named_by_variable;
use super::splice::{is_item_start, splice_items};
use super::{Context, Expander, Holds, InMacro};
use crate::bundle::syntax::{rules, walk, Path, TokenKind, Tree, Trees};

/// How many trees the calls of one crate may make, since a macro can double its arguments forever.
const MAX_UNFOLDED: usize = 1_000_000;

impl<'a> Expander<'_, 'a> {
    /// Notes the macro that `trees` starts to define, if it is such a one. If they start with a call of
    /// one, writes what it makes, and returns how many trees the call was.
    pub(super) fn unfold(
        &mut self,
        trees: &[Tree<'a>],
        out: &mut Vec<Tree<'a>>,
        context: Context,
    ) -> Result<Option<usize>, String> {
        if context.in_macro != InMacro::No || context.holds != Holds::Items {
            return Ok(None);
        }
        if let ("macro_rules", Some(name)) = (trees.text(0), trees.word(2)) {
            match self.must_be_unfolded(trees.inside(3)) {
                true => self.unfolded.insert(name.name(), trees.inside(3).to_vec()),
                false => self.unfolded.remove(name.name()),
            };
        }
        if self.unfolded.is_empty() || !is_item_start(out) {
            return Ok(None);
        }
        let made =
            Path::starting(trees).filter(|path| path.is_macro_call(trees)).and_then(|path| {
                let mut arguments = trees.inside(path.length() + 1).to_vec();
                arguments.retain(|tree| tree.first().kind != TokenKind::Doc);
                Some((
                    rules::apply(self.unfolded.get(path.last_name())?, &arguments)?,
                    path.length() + 2,
                ))
            });
        let Some((made, length)) = made else { return Ok(None) };
        walk(&made, &mut |_, _| self.unfolded_size += 1);
        if self.unfolded_size > MAX_UNFOLDED {
            return Err(trees[0].first().error("this macro makes over a million tokens"));
        }
        splice_items(&self.expand(&with_plain_crate(made), context)?, trees[0].first(), out);
        Ok(Some(length + usize::from(trees.text(length) == ";")))
    }

    fn must_be_unfolded(&self, rules: &[Tree]) -> bool {
        let mut must = false;
        walk(rules, &mut |trees, at| {
            must |= match trees.text(at) {
                "mod" => is_named_by_variable(&trees[at..]),
                "macro_export" => self.is_library,
                name => trees.text(at + 1) == "!" && self.unfolded.contains_key(name),
            }
        });
        must
    }
}

/// `$crate` is only for a macro's own rules.
fn with_plain_crate(mut trees: Vec<Tree>) -> Vec<Tree> {
    for at in (0..trees.len()).rev() {
        let is_rules = trees.text_before(at, 3) == "macro_rules";
        if (trees.text(at), trees.text(at + 1)) == ("$", "crate") {
            trees[at].first_mut().before = trees.remove(at).first().before;
        } else if let (Tree::Group(group), false) = (&mut trees[at], is_rules) {
            group.trees = with_plain_crate(std::mem::take(&mut group.trees));
        }
    }
    trees
}
