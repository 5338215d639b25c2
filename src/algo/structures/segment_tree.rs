//! Segment tree. Value `i` is node `n + i`, and node `i` combines nodes `2i` and `2i + 1`, so any
//! range is O(log n) nodes.

use super::cover::{cover, cover_back};
use crate::algo::algebra::{greater, lesser, Additive, Number};
use crate::algo::bounds::{checked, ends};
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// Combines any range while single values change. Methods take O(log n).
///
/// # Panics
/// Each method, out of range.
///
/// ```
/// use ricochet::algo::SegmentTree;
///
/// let modulus = 7;
/// let mut products = SegmentTree::new([2, 3, 4], 1, |a, b| a * b % modulus);
/// products.set(0, 5);
/// assert_eq!(products.query(..2), 1);
///
/// let lowest: SegmentTree<i64> = SegmentTree::minima([5, 8, 2, 9]);
/// assert_eq!(lowest.extend_right(0, |&least| least >= 5), 2);
/// ```
#[doc(alias("segment tree", "segtree", "세그먼트 트리"))]
#[derive(Clone)]
pub struct SegmentTree<T, F = fn(T, T) -> T> {
    nodes: Vec<T>,
    pub(super) identity: T,
    combine: F,
    walks: Option<Walks<T>>,
}

/// A preset's `set` and `query`. Its operation is a pointer, so that its type has a name; these have it inlined.
type Walks<T> = (fn(&mut [T], usize), fn(&[T], &T, (usize, usize)) -> T);

/// Recomputes the nodes above one.
fn pull_above<T: Clone>(nodes: &mut [T], mut node: usize, combine: impl Fn(T, T) -> T) {
    while node > 1 {
        node /= 2;
        nodes[node] = combine(nodes[2 * node].clone(), nodes[2 * node + 1].clone());
    }
}

/// Combines the nodes `start..end`, which are leaves.
fn gather<T: Clone>(
    nodes: &[T],
    identity: &T,
    (mut start, mut end): (usize, usize),
    combine: impl Fn(T, T) -> T,
) -> T {
    if end - start <= 16 {
        let parts = cover(start, end).map(|(node, _)| nodes[node].clone());
        return parts.reduce(combine).unwrap_or_else(|| identity.clone());
    }
    let (mut left, mut right) = (identity.clone(), identity.clone());
    // The lowest nodes miss the cache. Taken with no branch, those of both ends do so at once.
    for _ in 0..4 {
        let pick = |side: usize, node: usize| [identity, &nodes[node]][side % 2].clone();
        left = combine(left, pick(start, start));
        right = combine(pick(end, end - 1), right);
        (start, end) = ((start + 1) / 2, end / 2);
    }
    for (node, _) in cover(start, end) {
        left = combine(left, nodes[node].clone());
    }
    combine(left, right)
}

impl<T: Clone, F: Fn(T, T) -> T> SegmentTree<T, F> {
    /// Builds the tree in O(n). `combine` is associative but need not commute, and `identity` changes nothing in it.
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        let mut nodes: Vec<T> = values.into_iter().collect();
        nodes.extend_from_within(..);
        for node in (1..nodes.len() / 2).rev() {
            nodes[node] = combine(nodes[2 * node].clone(), nodes[2 * node + 1].clone());
        }
        SegmentTree { nodes, identity, combine, walks: None }
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.nodes.len() / 2
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// One value, in O(1).
    #[track_caller]
    pub fn get(&self, at: usize) -> T {
        self.nodes[self.len() + checked(at, self.len())].clone()
    }

    /// Replaces one value.
    #[track_caller]
    pub fn set(&mut self, at: usize, value: T) {
        let node = self.len() + checked(at, self.len());
        self.nodes[node] = value;
        match self.walks {
            Some((pull_above, _)) => pull_above(&mut self.nodes, node),
            None => pull_above(&mut self.nodes, node, &self.combine),
        }
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn query(&self, range: impl RangeBounds<usize>) -> T {
        let (start, end) = ends(range, self.len());
        let leaves = (self.len() + start, self.len() + end);
        match self.walks {
            Some((_, gather)) => gather(&self.nodes, &self.identity, leaves),
            None => gather(&self.nodes, &self.identity, leaves, &self.combine),
        }
    }

    /// The greatest `end` for which `query(start..end)` fits. Once `fits` fails, it must keep failing.
    #[doc(alias("max_right"))]
    #[track_caller]
    pub fn extend_right(&self, start: usize, mut fits: impl FnMut(&T) -> bool) -> usize {
        let (start, n) = ends(start.., self.len());
        let mut total = self.identity.clone();
        let mut takes = |node: usize| {
            let longer = self.merge(&total, &self.nodes[node]);
            let does_fit = fits(&longer);
            if does_fit {
                total = longer;
            }
            does_fit
        };
        let Some((mut node, _)) = cover(n + start, 2 * n).find(|&(node, _)| !takes(node)) else {
            return n;
        };
        while node < n {
            node = 2 * node + takes(2 * node) as usize;
        }
        node - n
    }

    /// The least `start` for which `query(start..end)` fits. Once `fits` fails, it must keep failing.
    #[doc(alias("min_left"))]
    #[track_caller]
    pub fn extend_left(&self, end: usize, mut fits: impl FnMut(&T) -> bool) -> usize {
        let n = self.len();
        let end = ends(..end, n).1;
        let mut total = self.identity.clone();
        let mut takes = |node: usize| {
            let longer = self.merge(&self.nodes[node], &total);
            let does_fit = fits(&longer);
            if does_fit {
                total = longer;
            }
            does_fit
        };
        let Some((mut node, _)) = cover_back(n, n + end).find(|&(node, _)| !takes(node)) else {
            return 0;
        };
        while node < n {
            node = 2 * node + !takes(2 * node + 1) as usize;
        }
        node + 1 - n
    }

    pub(in crate::algo) fn merge(&self, left: &T, right: &T) -> T {
        (self.combine)(left.clone(), right.clone())
    }
}

/// A tree under a function, with its walks compiled for that.
macro_rules! with_walks {
    ($values:expr, $identity:expr, $combine:expr) => {
        SegmentTree {
            walks: Some((
                |nodes, node| pull_above(nodes, node, $combine),
                |nodes, identity, leaves| gather(nodes, identity, leaves, $combine),
            )),
            ..Self::new($values, $identity, $combine)
        }
    };
}

impl<T: Additive> SegmentTree<T> {
    /// A tree of sums, in O(n).
    pub fn sums(values: impl IntoIterator<Item = T>) -> Self {
        with_walks!(values, T::default(), T::add)
    }
}

impl<T: Number> SegmentTree<T> {
    /// A tree of least values, in O(n). An empty range gives the type's greatest.
    pub fn minima(values: impl IntoIterator<Item = T>) -> Self {
        with_walks!(values, T::GREATEST, lesser)
    }

    /// A tree of greatest values, in O(n). An empty range gives the type's least.
    pub fn maxima(values: impl IntoIterator<Item = T>) -> Self {
        with_walks!(values, T::LEAST, greater)
    }
}

impl<T: Debug, F> Debug for SegmentTree<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.nodes[self.nodes.len() / 2..].fmt(formatter)
    }
}
