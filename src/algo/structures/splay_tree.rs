//! A sequence in a splay tree. Nodes never move in memory and know their parents, so an item can be
//! asked where it has got to.

use super::rules::Rules;
use super::splay_nodes::{SplayNodes, FIRST_ITEM, NONE};
use crate::algo::bounds::{checked, ends};
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// A sequence whose ranges can be updated, combined, reversed and moved, while items come and go. Each item has
/// a handle: they count from 0, in the order of creation. Methods take amortised O(log n).
///
/// # Panics
/// Each method, out of range.
///
/// ```
/// let add = |amount, sum, len| sum + amount * len as i64;
/// let mut row = ricochet::algo::prelude::SplayTree::new(1..=4, 0, |a, b| a + b, add, |f, g| f + g);
/// row.reverse(..3);
/// row.apply(2.., 10);
/// assert_eq!((row.to_vec(), row.query(1..=2)), (vec![3, 2, 11, 14], 13));
/// assert_eq!(row.position(0), Some(2));
/// ```
#[doc(alias("balanced binary search tree", "BBST"))]
#[derive(Clone)]
pub struct SplayTree<T, U = T, C = fn(T, T) -> T, A = fn(U, T, usize) -> T, K = fn(U, U) -> U>(
    SplayNodes<T, U, C, A, K>,
);

impl<T: Clone + Default> SplayTree<T, ()> {
    /// A sequence with no use for [`query`](Self::query) or [`apply`](Self::apply), in O(n).
    pub fn plain(values: impl IntoIterator<Item = T>) -> Self {
        Self::new(values, T::default(), |_, _| T::default(), |(), value, _| value, |(), ()| ())
    }
}

impl<T: Clone, U: Clone, C, A, K> SplayTree<T, U, C, A, K>
where
    C: Fn(T, T) -> T,
    A: Fn(U, T, usize) -> T,
    K: Fn(U, U) -> U,
{
    /// O(n). The operations are those of a [`LazyTree`](super::LazyTree).
    pub fn new(
        values: impl IntoIterator<Item = T>,
        identity: T,
        combine: C,
        act: A,
        compose: K,
    ) -> Self {
        SplayTree(SplayNodes::new(values, identity, Rules { combine, act, compose }))
    }

    /// The same tree, and quicker, for a `combine` that commutes. O(1).
    pub fn commutative(mut self) -> Self {
        self.0.does_commute = true;
        self
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.0.nodes[self.0.root].size as usize - 2
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Puts a value before the one at `at`, or at the end, and gives its handle.
    #[track_caller]
    pub fn insert(&mut self, at: usize, value: T) -> usize {
        let (after, _) = self.isolate(at..at);
        let node = self.0.create(value);
        self.0.replace_gap(after, node);
        node - FIRST_ITEM
    }

    /// Takes one value out.
    #[track_caller]
    pub fn remove(&mut self, at: usize) -> T {
        let (after, node) = self.isolate(checked(at, self.len())..=at);
        self.0.replace_gap(after, NONE);
        self.0.push_down(node);
        self.0.nodes[node].size = 0;
        self.0.nodes[node].value.clone()
    }

    /// One value.
    #[track_caller]
    pub fn get(&mut self, at: usize) -> T {
        let node = self.handle_at(at) + FIRST_ITEM;
        self.0.nodes[node].value.clone()
    }

    /// Replaces one value. Its handle stays.
    #[track_caller]
    pub fn set(&mut self, at: usize, value: T) {
        let node = self.handle_at(at) + FIRST_ITEM;
        self.0.nodes[node].value = value;
        self.0.pull(node);
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn query(&mut self, range: impl RangeBounds<usize>) -> T {
        let (_, part) = self.isolate(range);
        self.0.nodes[part].totals[0].clone()
    }

    /// Updates every value of a range.
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, update: U) {
        let (after, part) = self.isolate(range);
        self.0.update(part, &update);
        self.0.replace_gap(after, part);
    }

    /// Reverses a range.
    #[track_caller]
    pub fn reverse(&mut self, range: impl RangeBounds<usize>) {
        let (after, part) = self.isolate(range);
        self.0.flip(part);
        self.0.replace_gap(after, part);
    }

    /// Takes a range out, and puts it back so that it starts at `to`.
    #[track_caller]
    pub fn move_range(&mut self, range: impl RangeBounds<usize>, to: usize) {
        let (after, part) = self.isolate(range);
        self.0.replace_gap(after, NONE);
        let (after, _) = self.isolate(to..to);
        self.0.replace_gap(after, part);
    }

    /// The handle of the item at `at`.
    #[track_caller]
    pub fn handle_at(&mut self, at: usize) -> usize {
        let node = self.0.find(checked(at, self.len()) + 1);
        self.0.splay(node, NONE);
        node - FIRST_ITEM
    }

    /// Where an item is now, unless it was removed.
    #[track_caller]
    pub fn position(&mut self, handle: usize) -> Option<usize> {
        let tree = &mut self.0;
        let node = checked(handle, tree.nodes.len() - FIRST_ITEM) + FIRST_ITEM;
        if tree.nodes[node].size == 0 {
            return None;
        }
        let above = |&at: &usize| (at != tree.root).then(|| tree.parent(at));
        let path: Vec<usize> = std::iter::successors(Some(node), above).collect();
        for at in path.into_iter().rev() {
            tree.push_down(at);
        }
        tree.splay(node, NONE);
        Some(tree.nodes[tree.child(node, 0)].size as usize - 1)
    }

    /// The values in order, in O(n).
    pub fn to_vec(&self) -> Vec<T> {
        let Rules { act, compose, .. } = &self.0.rules;
        let mut values = vec![self.0.nodes[NONE].value.clone(); self.len()];
        // Each subtree, with the rank at which it starts and what it is still owed from above.
        let mut pending = vec![(self.0.root, 0, false, None::<U>)];
        while let Some((at, start, is_reversed, owed)) = pending.pop() {
            if at == NONE {
                continue;
            }
            let node = &self.0.nodes[at];
            let [left, right] =
                [is_reversed, !is_reversed].map(|side| self.0.child(at, side as usize));
            let rank = start + self.0.nodes[left].size as usize;
            let owed = match (owed, node.waiting.clone()) {
                (Some(newer), Some(older)) => Some(compose(newer, older)),
                (newer, older) => newer.or(older),
            };
            if at >= FIRST_ITEM {
                values[rank - 1] = match owed.clone() {
                    Some(update) => act(update, node.value.clone(), 1),
                    None => node.value.clone(),
                };
            }
            pending.push((left, start, is_reversed ^ node.owes_reversal, owed.clone()));
            pending.push((right, rank + 1, is_reversed ^ node.owes_reversal, owed));
        }
        values
    }

    /// The node above a range's subtree, and that subtree.
    #[track_caller]
    fn isolate(&mut self, range: impl RangeBounds<usize>) -> (usize, usize) {
        let (start, end) = ends(range, self.len());
        let after = self.0.isolate(start, end);
        (after, self.0.child(after, 0))
    }
}

impl<T: Clone + Debug, U: Clone, C, A, K> Debug for SplayTree<T, U, C, A, K>
where
    C: Fn(T, T) -> T,
    A: Fn(U, T, usize) -> T,
    K: Fn(U, U) -> U,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.to_vec().fmt(formatter)
    }
}
