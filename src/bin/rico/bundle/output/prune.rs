//! Erases the items and imports that are not live.

use super::edits::Edits;
use crate::bundle::syntax::{split_commas, ItemKind, Trees, UseTree};
use crate::bundle::usage::{Index, NodeId, Target, Usage, LIBRARY, SOLUTION};

pub fn prune(index: &Index, usage: &Usage, edits: &mut Edits) {
    for (id, node) in index.nodes.iter().enumerate().filter(|(_, node)| !node.item.trees.is_empty())
    {
        if !usage.is_live(id) {
            edits.erase(node.item.trees);
        } else if let (ItemKind::Use, Some(tree)) = (node.item.kind, UseTree::of(node.item.rest)) {
            let mut stays = node
                .children
                .iter()
                .map(|&import| usage.is_live(import) && !doubles_module(index, import));
            if !prune_imports(&tree, &mut stays, edits) {
                edits.erase(node.item.trees);
            }
        } else if doubles_module(index, id) {
            edits.erase(node.item.trees);
        }
    }
}

/// An import of the library under its own name, in the root where its module will stand.
fn doubles_module(index: &Index, id: NodeId) -> bool {
    let node = &index.nodes[id];
    let has_own_name = node.import.as_ref().is_some_and(|import| import.name == index.library_name);
    node.scope == SOLUTION && has_own_name && node.targets.contains(&Target::Node(LIBRARY))
}

/// Returns whether anything is left. `stays` answers for each import in turn.
fn prune_imports(
    tree: &UseTree,
    stays: &mut impl Iterator<Item = bool>,
    edits: &mut Edits,
) -> bool {
    let UseTree::Many(braces, parts) = tree else { return stays.next().unwrap_or(true) };
    let (mut rest, mut kept) = (&braces.trees[..], Vec::new());
    for (part, trees) in parts.iter().zip(split_commas(&braces.trees)) {
        let with_comma;
        (with_comma, rest) = rest.split_at(rest.len().min(trees.len() + 1));
        if prune_imports(part, stays, edits) {
            kept.push((trees, with_comma.tail(trees.len())));
        } else {
            edits.erase(with_comma);
        }
    }
    if let Some((last, comma)) =
        kept.last().filter(|_| kept.len() < parts.len() && !braces.close.before.contains('\n'))
    {
        edits.erase(comma);
        if kept.len() == 1 && last.text(0) != "self" {
            [&braces.open, &braces.close].into_iter().for_each(|brace| edits.replace(brace, ""));
        }
    }
    !kept.is_empty()
}
