//! Whether live code needs a module that was left unread.

use super::expand::{Demand, Unread};
use super::syntax::{walk, ItemKind, Trees};
use super::usage::{Outline, Usage};
use std::collections::HashSet;

/// Adds to `demand` what live code needs of the `unread` modules. Returns whether that was anything.
pub fn note_demand(
    unread: &[Unread],
    outline: &Outline,
    usage: &Usage,
    demand: &mut Demand,
) -> bool {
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
