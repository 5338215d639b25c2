//! Putting items where the macro call that makes them stood.

use super::extent;
use crate::bundle::syntax::{attributes, items, Token, Tree, Trees};

/// Where the outer attributes that `out` ends with start.
fn attributes_start(out: &[Tree]) -> usize {
    let mut start = out.len();
    while (out.text_before(start, 2), out.text_before(start, 1)) == ("#", "[") {
        start -= 2;
    }
    start
}

pub(super) fn is_item_start(out: &[Tree]) -> bool {
    extent::may_start_statement(out, attributes_start(out))
}

/// The attributes on the call go on each of the items.
pub(super) fn splice_items<'a>(trees: &[Tree<'a>], call: &Token<'a>, out: &mut Vec<Tree<'a>>) {
    let on_call = out.split_off(attributes_start(out));
    let start = out.len();
    for item in items(trees) {
        out.extend(
            attributes(&on_call).flat_map(|attribute| attribute.trees).chain(item.trees).cloned(),
        );
    }
    if let Some(first) = out.get_mut(start).map(Tree::first_mut) {
        if first.before.trim().is_empty() {
            first.before = call.before;
        }
    }
}

/// Makes errors about the trees point at `origin`.
pub fn place_at<'a>(origin: &Token<'a>, trees: &mut [Tree<'a>]) {
    let place = |token: &mut Token<'a>| {
        token.file = origin.file;
        token.offset = origin.offset;
    };
    for tree in trees {
        place(tree.first_mut());
        if let Tree::Group(group) = tree {
            place(&mut group.close);
            place_at(origin, &mut group.trees);
        }
    }
}
