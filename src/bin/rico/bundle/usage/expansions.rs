//! The third stage: what the libraries' macro calls make, where that can be told for sure.
//!
//! A call still stays or goes whole. But once its items are known, it is kept only if one of them is
//! needed, and it keeps only what they name.

use super::names::Names;
use super::outline::{Expansion, Expansions, NodeId, SOLUTION};
use super::resolver::{Definition, UseSite};
use crate::bundle::syntax::{items, macro_rules, walk, Item, ItemKind, Path, Tree, Trees};

/// The compiler's own limit.
const MAX_DEPTH: usize = 128;
/// How many trees all the calls may make. Past that, calls are only summarised.
const MAX_TREES: usize = 1_000_000;

pub fn expand_calls<'a>(names: &Names<'a>) -> Expansions<'a> {
    let outline = names.outline;
    let mut expansions = Expansions::default();
    let mut budget = MAX_TREES;
    for id in outline.ids() {
        let node = &outline[id];
        if node.item.kind != ItemKind::MacroCall || node.krate == SOLUTION || outline.is_member(id)
        {
            continue;
        }
        let mut call = Call {
            names,
            site: UseSite::of(outline, id),
            budget: &mut budget,
            expansion: Expansion::default(),
        };
        if call.expand(node.item.rest, 0).is_some() && is_plain(&call.expansion.trees) {
            expansions.insert(node.item.rest[0].first().address(), call.expansion);
        }
    }
    expansions
}

/// Whether the trees are items that leave the crate's macros and modules as they are.
fn is_plain(trees: &[Tree]) -> bool {
    let mut is_plain =
        items(trees).all(|item| !matches!(item.kind, ItemKind::Unknown | ItemKind::ExternCrate));
    walk(trees, &mut |trees, at| is_plain &= !matches!(trees.text(at), "macro_rules" | "mod"));
    is_plain
}

struct Call<'c, 'a> {
    names: &'c Names<'a>,
    site: UseSite,
    budget: &'c mut usize,
    expansion: Expansion<'a>,
}

impl<'a> Call<'_, 'a> {
    /// Adds what the call in `trees` makes. A call among that which cannot be expanded stays a call.
    fn expand(&mut self, trees: &[Tree<'a>], depth: usize) -> Option<()> {
        let path = Path::starting(trees)?;
        let rules = self.names.outline[self.only_macro(&path)?].item.contents();
        let made = macro_rules::apply(rules, trees.inside(path.length() + 1))?;
        walk(&made.trees, &mut |_, _| *self.budget = self.budget.saturating_sub(1));
        if !made.is_exact || depth == MAX_DEPTH || *self.budget == 0 {
            return None;
        }
        self.expansion.macro_paths.push(trees[..path.length()].to_vec());
        let mut rest = &made.trees[..];
        while !rest.is_empty() {
            let item = Item::starting(rest);
            let is_bare_call =
                item.kind == ItemKind::MacroCall && item.rest.len() == item.trees.len();
            let length = if rest.text(0) == "$item" { 1 } else { item.trees.len() };
            if !is_bare_call || self.expand(item.trees, depth + 1).is_none() {
                self.expansion.trees.extend(macro_rules::flatten(rest[..length].to_vec()));
            }
            rest = &rest[length..];
        }
        Some(())
    }

    /// The one `macro_rules!` of this crate that the path can mean.
    fn only_macro(&self, path: &Path) -> Option<NodeId> {
        let outline = self.names.outline;
        let found = self.names.resolve_macro(path, self.site);
        let mut macros: Vec<NodeId> = found.nodes().filter(|&id| self.names.is_macro(id)).collect();
        macros.dedup();
        let [id] = macros[..] else { return None };
        let is_sure = outline.kind(id) == ItemKind::MacroRules
            && outline[id].krate == self.site.home
            && !found.definitions.contains(&Definition::Std);
        // Under another `cfg`, the name may be that of one of std's macros.
        let may_be_other = outline[id].may_be_off && !outline[self.site.node].may_be_off;
        (is_sure && !may_be_other).then_some(id)
    }
}
