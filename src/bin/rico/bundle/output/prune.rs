//! Erases the items and imports that are not live.

use super::{edits::Edits, relocate::Module};
use crate::bundle::syntax::{split_commas, ItemKind, Trees, UseTree};
use crate::bundle::usage::{Names, NodeId, Usage, SOLUTION};

pub fn prune(names: &Names, usage: &Usage, modules: &[Module], edits: &mut Edits) {
    let stays = |id| usage.is_live(id) && !doubles_module(names, modules, id);
    for (id, node) in names.outline.nodes.iter().enumerate() {
        if !stays(id) {
            edits.erase(node.item.trees);
        } else if node.item.kind == ItemKind::Use {
            let Some(tree) = UseTree::of(node.item.rest) else { continue };
            if !prune_imports(&tree, &mut node.children.iter().copied().map(stays), edits) {
                edits.erase(node.item.trees);
            }
        }
    }
}

/// An import of a library under its module's name, in the root where that module will stand.
fn doubles_module(names: &Names, modules: &[Module], id: NodeId) -> bool {
    let node = &names.outline[id];
    let Some(import) = &node.import else { return false };
    let is_doubled = |module: &Module| {
        import.name == module.name && names.imported_nodes(id).any(|source| source == module.krate)
    };
    node.scope == SOLUTION && modules.iter().any(is_doubled)
}

/// Returns whether anything is left. `stays` answers for each import in turn.
fn prune_imports(
    tree: &UseTree,
    stays: &mut impl Iterator<Item = bool>,
    edits: &mut Edits,
) -> bool {
    let UseTree::Many(braces, parts) = tree else { return stays.next().unwrap_or(true) };
    let mut rest = &braces.trees[..];
    let mut kept = Vec::new();
    for (part, trees) in parts.iter().zip(split_commas(&braces.trees)) {
        let with_comma;
        (with_comma, rest) = rest.split_at(rest.len().min(trees.len() + 1));
        if prune_imports(part, stays, edits) {
            kept.push((trees, with_comma.tail(trees.len())));
        } else {
            edits.erase(with_comma);
        }
    }
    let Some((last, comma)) = kept.last() else { return false };
    if kept.len() < parts.len() && !braces.close.before.contains('\n') {
        edits.erase(comma);
        if kept.len() == 1 && last.text(0) != "self" {
            edits.replace(&braces.open, "");
            edits.replace(&braces.close, "");
        }
    }
    true
}
