//! The few macro calls that cannot be left to the compiler: those that make a `mod name;` or an
//! `extern crate`, which must be inlined, or an exported macro, which must be passed up to the library's module.

use super::context::Part;
use super::modules::is_named_by_variable;
use crate::base::Diagnostic;
use crate::bundle::syntax::{macro_rules, walk, Path, Tree, Trees};
use crate::bundle::tables::HashMap;

/// How many trees the calls of one crate may make, since a macro can double its arguments forever.
const MAX_UNFOLDED: usize = 1_000_000;

#[derive(Clone, Default)]
pub struct Unfolder<'a> {
    /// The rules of the macros whose calls are unfolded.
    macros: HashMap<&'a str, Vec<Tree<'a>>>,
    trees_made: usize,
}

impl<'a> Unfolder<'a> {
    /// Notes the macro that `trees` starts to define, if they do.
    pub fn note_definition(&mut self, trees: &[Tree<'a>], part: Part) {
        let ("macro_rules", Some(name)) = (trees.text(0), trees.word(2)) else { return };
        if self.must_be_unfolded(trees.inside(3), part) {
            self.macros.insert(name.name(), trees.inside(3).to_vec());
        } else {
            self.macros.remove(name.name());
        }
    }

    /// If `trees` starts with a call to unfold, what that makes and how many trees it is.
    pub fn unfold(
        &mut self,
        trees: &[Tree<'a>],
    ) -> Result<Option<(Vec<Tree<'a>>, usize)>, Diagnostic> {
        let Some((made, length)) = self.apply(trees) else { return Ok(None) };
        walk(&made, &mut |_, _| self.trees_made += 1);
        if self.trees_made > MAX_UNFOLDED {
            return Err(trees[0].first().error("this macro makes over a million tokens"));
        }
        Ok(Some((with_plain_crate(made), length + usize::from(trees.text(length) == ";"))))
    }

    fn apply(&self, trees: &[Tree<'a>]) -> Option<(Vec<Tree<'a>>, usize)> {
        if self.macros.is_empty() {
            return None;
        }
        let path = Path::starting(trees).filter(|path| path.is_macro_call(trees))?;
        let made = macro_rules::apply(
            self.macros.get(path.last_name())?,
            trees.inside(path.length() + 1),
        )?;
        Some((macro_rules::flatten(made.trees), path.length() + 2))
    }

    fn must_be_unfolded(&self, rules: &[Tree], part: Part) -> bool {
        let mut must = false;
        walk(rules, &mut |trees, at| {
            must |= match trees.text(at) {
                "mod" => is_named_by_variable(&trees[at..]),
                "extern" => (trees.text(at + 1), trees.text(at + 2)) == ("crate", "$"),
                "macro_export" => part == Part::Library,
                name => trees.text(at + 1) == "!" && self.macros.contains_key(name),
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
            let dollar = trees.remove(at);
            trees[at].first_mut().before = dollar.first().before;
        } else if let (Tree::Group(group), false) = (&mut trees[at], is_rules) {
            group.trees = with_plain_crate(std::mem::take(&mut group.trees));
        }
    }
    trees
}
