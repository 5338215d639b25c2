//! Persistent segment tree. A change copies the one path from the root to its leaf and shares the
//! rest, so every earlier version stays whole.

use crate::algo::bounds::{checked, ends};
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// A [`SegmentTree`](super::SegmentTree) that keeps its versions, numbered from 0. Methods take O(log n).
///
/// # Panics
/// Each method, for an index or a version out of range.
///
/// ```
/// let mut sums = ricochet::algo::PersistentTree::new([1, 2, 3], 0, |a, b| a + b);
/// let changed = sums.set(0, 1, 20);
/// assert_eq!((sums.query(0, ..), sums.query(changed, ..)), (6, 24));
/// ```
#[doc(alias("persistent segment tree", "PST", "퍼시스턴트 세그먼트 트리"))]
#[derive(Clone)]
pub struct PersistentTree<T, F = fn(T, T) -> T> {
    /// A value and two children. Node 0 is the identity.
    nodes: Vec<(T, [u32; 2])>,
    roots: Vec<u32>,
    len: usize,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> PersistentTree<T, F> {
    /// Version 0, in O(n). `combine` is associative, and `identity` changes nothing in it.
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        let nodes: Vec<_> =
            [identity].into_iter().chain(values).map(|value| (value, [0, 0])).collect();
        let len = nodes.len() - 1;
        let mut tree = PersistentTree { nodes, roots: Vec::new(), len, combine };
        let mut level: Vec<u32> = (1..=len as u32).collect();
        level.resize(len.next_power_of_two(), 0);
        while level.len() > 1 {
            level = level.chunks(2).map(|pair| tree.branch([pair[0], pair[1]])).collect();
        }
        tree.roots = level;
        tree
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Makes a version that is `version` with one value replaced, and gives its number.
    #[track_caller]
    pub fn set(&mut self, version: usize, at: usize, value: T) -> usize {
        let at = checked(at, self.len);
        let root = self.copy_path(self.root(version), self.width(), at, value);
        self.roots.push(root);
        self.roots.len() - 1
    }

    /// One value of a version.
    #[track_caller]
    pub fn get(&self, version: usize, at: usize) -> T {
        let (at, mut node) = (checked(at, self.len), self.root(version));
        for height in (0..self.width().ilog2()).rev() {
            node = self.children(node)[at >> height & 1];
        }
        self.value(node)
    }

    /// The values of a range of a version, combined from left to right.
    #[track_caller]
    pub fn query(&self, version: usize, range: impl RangeBounds<usize>) -> T {
        let (start, end) = ends(range, self.len);
        self.gather(self.root(version), self.width(), start, end)
    }

    /// The length of the longest prefix that `fits`, given its combined values in each of `versions`.
    /// Once `fits` fails, it must keep failing. Over counts, `|[old, new]| new - old <= k` finds rank `k`.
    #[track_caller]
    pub fn longest_prefix<const N: usize>(
        &self,
        versions: [usize; N],
        mut fits: impl FnMut([T; N]) -> bool,
    ) -> usize {
        let mut nodes = [0; N];
        for at in 0..N {
            nodes[at] = self.root(versions[at]);
        }
        if fits(nodes.map(|node| self.value(node))) {
            return self.len;
        }
        let mut totals = [0; N].map(|node| self.value(node));
        let mut end = 0;
        for height in (0..self.width().ilog2()).rev() {
            let lefts = nodes.map(|node| self.children(node)[0]);
            let longer =
                std::array::from_fn(|at| (self.combine)(totals[at].clone(), self.value(lefts[at])));
            let side = fits(longer.clone()) as usize;
            if side == 1 {
                totals = longer;
                end += 1 << height;
            }
            nodes = nodes.map(|node| self.children(node)[side]);
        }
        end
    }

    #[track_caller]
    fn root(&self, version: usize) -> u32 {
        self.roots[checked(version, self.roots.len())]
    }

    fn width(&self) -> usize {
        self.len.next_power_of_two()
    }

    fn value(&self, node: u32) -> T {
        self.nodes[node as usize].0.clone()
    }

    fn children(&self, node: u32) -> [u32; 2] {
        self.nodes[node as usize].1
    }

    fn branch(&mut self, children: [u32; 2]) -> u32 {
        let value = (self.combine)(self.value(children[0]), self.value(children[1]));
        self.nodes.push((value, children));
        self.nodes.len() as u32 - 1
    }

    fn copy_path(&mut self, node: u32, width: usize, at: usize, value: T) -> u32 {
        if width == 1 {
            self.nodes.push((value, [0, 0]));
            return self.nodes.len() as u32 - 1;
        }
        let mut children = self.children(node);
        let side = (at & (width / 2) != 0) as usize;
        children[side] = self.copy_path(children[side], width / 2, at, value);
        self.branch(children)
    }

    /// `start` and `end` count from the node's first leaf.
    fn gather(&self, node: u32, width: usize, start: usize, end: usize) -> T {
        if start >= end.min(width) {
            return self.value(0);
        }
        if start == 0 && end >= width {
            return self.value(node);
        }
        let ([left, right], half) = (self.children(node), width / 2);
        let right = self.gather(right, half, start.saturating_sub(half), end.saturating_sub(half));
        (self.combine)(self.gather(left, half, start, end), right)
    }
}

impl<T: Debug, F> Debug for PersistentTree<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        (&self.roots, &self.nodes).fmt(formatter)
    }
}
