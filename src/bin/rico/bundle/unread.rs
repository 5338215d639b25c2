//! Whether live code needs a module that was left unread.

use super::expand::{Demand, Unread};
use super::syntax::{walk, ItemKind, Trees};
use super::usage::{is_std_macro, Outline, Usage, SOLUTION};
use std::collections::HashSet;

/// Adds to `demand` what live code needs of the `unread` modules. Returns whether that was anything.
pub fn note_demand(
    unread: &[Unread],
    outline: &Outline,
    usage: &Usage,
    demand: &mut Demand,
) -> bool {
    if !demand.is_for_all && outline.crates.len() > 1 && calls_unknown_macro(outline) {
        demand.is_for_all = true;
        return true;
    }
    if unread.is_empty() {
        return false;
    }
    let mut has_grown = false;
    let mut live_words = HashSet::new();
    for id in outline.ids().filter(|&id| usage.is_live(id)) {
        let item = outline[id].item;
        let code =
            if item.kind == ItemKind::MacroRules { item.trees } else { outline.own_trees(id) };
        walk(code, &mut |trees, at| live_words.extend(trees.word(at).map(|word| word.name())));
        if let (ItemKind::Module, Some(name)) = (item.kind, item.name()) {
            if unread.iter().any(|module| module.name.is_at(name)) {
                has_grown |= demand.modules.insert(name.name().into());
            }
        }
    }
    for &word in unread.iter().flat_map(|module| &module.words) {
        if live_words.contains(word) {
            has_grown |= demand.words.insert(word.into());
        }
    }
    has_grown
}

/// An exported macro is at its crate's root, so one that a user adds to a module needs no word of its gate.
fn calls_unknown_macro(outline: &Outline) -> bool {
    const KEYWORDS: [&str; 8] = ["if", "while", "match", "return", "in", "break", "else", "mut"];
    let solution = &outline.crates[SOLUTION];
    let mut unknown = HashSet::new();
    walk(&solution.root.trees, &mut |trees, at| {
        let Some(name) = trees.word(at).map(|word| word.name()) else { return };
        let is_call = trees.text(at + 1) == "!" && matches!(trees.text(at + 2), "(" | "[" | "{");
        // The macros of a judge's crate are never seen.
        let is_own = solution.absent.is_empty() || trees.text_before(at, 2) == solution.name;
        if is_call && is_own && !KEYWORDS.contains(&name) && !is_std_macro(name) {
            unknown.insert(name);
        }
    });
    for krate in outline.crates {
        if !unknown.is_empty() {
            walk(&krate.root.trees, &mut |trees, at| {
                if trees.text_before(at, 2) == "macro_rules" || trees.text_before(at, 1) == "as" {
                    unknown.remove(trees.text(at));
                }
            });
        }
    }
    !unknown.is_empty()
}
