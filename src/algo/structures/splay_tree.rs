//! A sequence in a splay tree. Nodes know their parents, so an item can be asked where it is now.

use super::rules::{Algebra, Rules};
use super::splay_nodes::{Node, SplayNodes, Totals, NONE};
use super::splay_pool::Piece;
use crate::algo::bounds::{checked, ends};
use std::convert::Infallible;
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// A sequence that can be cut and joined, and whose ranges can be reversed, moved, updated and
/// combined. Methods take amortised O(log n).
///
/// Each item has a handle, by which [`position`](Self::position) finds it. Handles count from 0 in
/// the order of creation, and the pieces cut from one sequence share them. So the memory is that of
/// all items ever made, and a clone copies all of it.
///
/// # Panics
/// Each method, out of range.
///
/// ```
/// use ricochet::algo::SplayTree;
///
/// let mut word = SplayTree::plain("stream".chars());
/// word.reverse(2..5);
/// let mut tail = word.split_off(5);
/// tail.append(word);
/// assert_eq!(String::from_iter(tail.to_vec()), "mstaer");
/// assert_eq!(tail.position(0), Some(1));
///
/// let add = |amount, sum, len| sum + amount * len as i64;
/// let mut row = SplayTree::new(1..=4, 0, |a, b| a + b, add, |f, g| f + g);
/// row.apply(2.., 10);
/// assert_eq!(row.query(1..=2), 15);
/// ```
#[doc(alias("splay tree", "treap", "implicit treap", "rope", "balanced binary search tree"))]
#[doc(alias("BBST", "스플레이 트리", "트립", "로프"))]
pub struct SplayTree<T, U = T, C = fn(T, T) -> T, A = fn(U, T, usize) -> T, K = fn(U, U) -> U> {
    piece: Piece<T, U, Rules<C, A, K>>,
    len: usize,
    last_read: usize,
}

impl<T: Clone + Default> SplayTree<T, Infallible> {
    /// Makes a sequence with neither [`query`](Self::query) nor [`apply`](Self::apply), in O(n).
    pub fn plain(values: impl IntoIterator<Item = T>) -> Self {
        Self::with_updates(values, |_, value, _| value, |newer, _| newer)
    }
}

impl<T: Clone, C: Fn(T, T) -> T> SplayTree<T, Infallible, C> {
    /// Makes a sequence with [`query`](Self::query) but no [`apply`](Self::apply), in O(n). The
    /// arguments are those of a [`SegmentTree`](super::SegmentTree).
    pub fn with_queries(values: impl IntoIterator<Item = T>, identity: T, combine: C) -> Self {
        Self::new(values, identity, combine, |_, value, _| value, |newer, _| newer)
    }
}

impl<T: Clone + Default, U: Clone, A, K> SplayTree<T, U, fn(T, T) -> T, A, K>
where
    A: Fn(U, T, usize) -> T,
    K: Fn(U, U) -> U,
{
    /// Makes a sequence with [`apply`](Self::apply) but no [`query`](Self::query), in O(n). The
    /// `len` that `act` gets is always 1.
    pub fn with_updates(values: impl IntoIterator<Item = T>, act: A, compose: K) -> Self {
        let combine: fn(T, T) -> T = |left, _| left;
        Self::build(values, T::default(), Totals::Unused, Rules { combine, act, compose })
    }
}

impl<T: Clone, U: Clone, C, A, K> SplayTree<T, U, C, A, K>
where
    C: Fn(T, T) -> T,
    A: Fn(U, T, usize) -> T,
    K: Fn(U, U) -> U,
{
    /// Makes a sequence with queries and updates, in O(n). The operations are those of a
    /// [`LazyTree`](super::LazyTree).
    pub fn new(
        values: impl IntoIterator<Item = T>,
        identity: T,
        combine: C,
        act: A,
        compose: K,
    ) -> Self {
        Self::build(values, identity, Totals::Forward, Rules { combine, act, compose })
    }

    /// Promises that `combine` commutes, which saves time and memory once ranges are reversed. O(1).
    pub fn commutative(mut self) -> Self {
        let mut nodes = self.piece.open().0;
        if nodes.totals != Totals::Unused {
            (nodes.totals, nodes.backward) = (Totals::Commutative, Vec::new());
        }
        drop(nodes);
        self
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Puts a value before the one at `at`, or at the end, and gives its handle.
    #[track_caller]
    pub fn insert(&mut self, at: usize, value: T) -> usize {
        let mut handle = 0;
        self.edit(at..at, |nodes, _| {
            handle = nodes.nodes.len() - nodes.first;
            nodes.create(value)
        });
        handle
    }

    /// Takes one value out.
    #[track_caller]
    pub fn remove(&mut self, at: usize) -> T {
        let node = self.cut(checked(at, self.len)..=at);
        let mut nodes = self.piece.open().0;
        nodes.push_down(node);
        nodes.nodes[node].value.clone()
    }

    /// The value at `at`.
    #[track_caller]
    pub fn get(&mut self, at: usize) -> T {
        let node = self.find(at);
        self.piece.open().0.nodes[node].value.clone()
    }

    /// Replaces one value. Its handle stays.
    #[track_caller]
    pub fn set(&mut self, at: usize, value: T) {
        let (mut nodes, root) = self.piece.open();
        *root = nodes.raise(*root, checked(at, self.len));
        nodes.nodes[*root].value = value;
        nodes.pull(*root);
    }

    /// The values of a range, combined from left to right.
    ///
    /// # Panics
    /// If the sequence was made with no `combine`.
    #[track_caller]
    pub fn query(&mut self, range: impl RangeBounds<usize>) -> T {
        let part = self.edit(range, |_, part| part);
        let nodes = self.piece.open().0;
        assert!(nodes.totals != Totals::Unused, "this sequence was made with no `combine`");
        nodes.total(part, false)
    }

    /// Updates every value of a range.
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, update: U) {
        self.edit(range, |nodes, part| {
            nodes.update(part, &update);
            part
        });
    }

    /// Reverses a range.
    #[track_caller]
    pub fn reverse(&mut self, range: impl RangeBounds<usize>) {
        self.piece.open().0.prepare_reversal();
        self.edit(range, |nodes, part| {
            nodes.nodes[part].flip();
            part
        });
    }

    /// Takes a range out, and puts it back so that it starts at `to`.
    #[track_caller]
    pub fn move_range(&mut self, range: impl RangeBounds<usize>, to: usize) {
        let part = self.cut(range);
        self.edit(to..to, |_, _| part);
    }

    /// Cuts off the values from `at` on, as a sequence of their own. Their handles stay.
    #[track_caller]
    pub fn split_off(&mut self, at: usize) -> Self {
        let (len, part) = (self.len, self.cut(at..));
        SplayTree { piece: self.piece.sibling(part), len: len - at, last_read: 0 }
    }

    /// Puts the values of `other`, which has the same operations, at the end.
    ///
    /// Pieces of one sequence keep their handles. If `other` was made apart, its handles are
    /// renumbered to follow this one's, and from then on the two count as one sequence's pieces.
    pub fn append(&mut self, mut other: Self) {
        self.piece.share_with(&mut other.piece);
        let part = *other.piece.open().1;
        self.edit(self.len.., |_, _| part);
    }

    /// The handle of the item at `at`.
    #[track_caller]
    pub fn handle_at(&mut self, at: usize) -> usize {
        self.find(at) - self.piece.open().0.first
    }

    /// Where an item is now, unless it was removed or is in another piece.
    #[track_caller]
    pub fn position(&mut self, handle: usize) -> Option<usize> {
        let (mut nodes, root) = self.piece.open();
        let node = nodes.first + checked(handle, nodes.nodes.len() - nodes.first);
        let (top, rank, depth) = nodes.locate(node);
        if nodes.is_deep(top, depth) {
            nodes.raise(top, rank);
        }
        (top == *root).then_some(rank)
    }

    /// The values in order, in O(n).
    pub fn to_vec(&self) -> Vec<T> {
        let (mut piece, mut values) = (self.piece.view(), Vec::with_capacity(self.len));
        let (mut nodes, root) = piece.open();
        nodes.refresh(*root, |value| values.push(value.clone()));
        values
    }

    fn build(
        values: impl IntoIterator<Item = T>,
        identity: T,
        totals: Totals,
        rules: Rules<C, A, K>,
    ) -> Self {
        let mut nodes = vec![Node::new(identity, 0)];
        nodes.extend(values.into_iter().map(|value| Node::new(value, 1)));
        let len = nodes.len() - 1;
        let mut nodes = SplayNodes { nodes, backward: Vec::new(), totals, first: 1, rules };
        let root = nodes.build(1, len + 1);
        SplayTree { piece: Piece::new(nodes, root), len, last_read: 0 }
    }

    /// Replaces a range's subtree with the one that `change` gives, and returns the old one.
    #[track_caller]
    fn edit(
        &mut self,
        range: impl RangeBounds<usize>,
        change: impl FnOnce(&mut SplayNodes<T, U, Rules<C, A, K>>, usize) -> usize,
    ) -> usize {
        let (span, mut old) = (ends(range, self.len), NONE);
        let (mut nodes, root) = self.piece.open();
        *root = nodes.edit(*root, span, |nodes, part| {
            old = part;
            change(nodes, part)
        });
        self.len = nodes.nodes[*root].size();
        old
    }

    #[track_caller]
    fn cut(&mut self, range: impl RangeBounds<usize>) -> usize {
        self.edit(range, |_, _| NONE)
    }

    #[track_caller]
    fn find(&mut self, at: usize) -> usize {
        let (mut nodes, root) = self.piece.open();
        let at = checked(at, self.len);
        // Reading is quicker with no rotations, except in a scan, where they bring the next item near.
        let is_scan = std::mem::replace(&mut self.last_read, at).abs_diff(at) == 1;
        if !is_scan && nodes.totals != Totals::BothWays {
            let (node, depth) = nodes.find(*root, at);
            if !nodes.is_deep(*root, depth) {
                return node;
            }
        }
        *root = nodes.raise(*root, at);
        *root
    }
}

impl<T: Clone, U: Clone, C, A, K> Clone for SplayTree<T, U, C, A, K>
where
    Rules<C, A, K>: Algebra<T, U> + Clone,
{
    fn clone(&self) -> Self {
        let mut piece = self.piece.view();
        let (nodes, root) = piece.open();
        SplayTree { piece: Piece::new(nodes.clone(), *root), len: self.len, last_read: 0 }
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
