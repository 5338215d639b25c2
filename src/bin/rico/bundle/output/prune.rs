//! Erases the items and imports that are not live.

use super::edits::Edits;
use crate::bundle::syntax::{split_commas, ItemKind, Tree, UseTree};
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
    let UseTree::Many(inside, parts) = tree else { return stays.next().unwrap_or(true) };
    let (mut rest, mut last_comma): (&[Tree], &[Tree]) = (inside, &[]);
    let (mut any_stays, mut last_stays) = (false, true);
    for (part, trees) in parts.iter().zip(split_commas(inside)) {
        let with_comma;
        (with_comma, rest) = rest.split_at(rest.len().min(trees.len() + 1));
        last_stays = prune_imports(part, stays, edits);
        if last_stays {
            (any_stays, last_comma) = (true, &with_comma[trees.len().min(with_comma.len())..]);
        } else {
            edits.erase(with_comma);
        }
    }
    if !last_stays {
        edits.erase(last_comma);
    }
    any_stays
}
