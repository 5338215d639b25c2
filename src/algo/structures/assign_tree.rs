//! Range assignment under any operation. An assignment squares its value once for each height of a
//! segment tree, so a node that it fills needs only an index into those powers.

use super::cover::cover;
use crate::algo::bounds::{checked, ends};
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// Combines any range while ranges are filled with one value. Methods take amortised O(log n). A
/// [`LazyTree`](super::LazyTree) would need a power at each node, and so O(log² n).
///
/// # Panics
/// Each method, out of range.
///
/// ```
/// let mut products = ricochet::algo::AssignTree::new([5, 1, 1, 7], 1, |a, b| a * b);
/// products.assign(..3, 2);
/// assert_eq!(products.query(1..), 28);
/// ```
#[doc(alias("range set", "range assignment", "구간 대입"))]
#[derive(Clone)]
pub struct AssignTree<T, F = fn(T, T) -> T> {
    /// Node `i` has the children `2i` and `2i + 1`. Node 0 is the identity.
    nodes: Vec<Node<T>>,
    /// For each recent assignment, its value combined 1, 2, 4 and more times. Entry 0 is unused.
    powers: Vec<T>,
    len: usize,
    combine: F,
}

#[derive(Clone)]
struct Node<T> {
    total: T,
    /// If the children have yet to be filled, where `total` is in `powers`. Otherwise 0.
    fill: u32,
}

impl<T: Clone, F: Fn(T, T) -> T> AssignTree<T, F> {
    /// Builds the tree in O(n). `combine` is associative but need not commute, and `identity` changes
    /// nothing in it.
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        let (len, leaves) = (values.len(), values.len().next_power_of_two());
        let nodes = vec![Node { total: identity.clone(), fill: 0 }; 2 * leaves];
        let mut tree = AssignTree { nodes, powers: vec![identity], len, combine };
        for (node, value) in tree.nodes[leaves..].iter_mut().zip(values) {
            node.total = value;
        }
        for node in (1..leaves).rev() {
            tree.pull(node);
        }
        tree
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The value at `at`.
    #[track_caller]
    pub fn get(&self, at: usize) -> T {
        let leaf = self.nodes.len() / 2 + checked(at, self.len);
        match self.filled_above(leaf) {
            Some((node, height)) => self.powers[(self.nodes[node].fill - height) as usize].clone(),
            None => self.nodes[leaf].total.clone(),
        }
    }

    /// Fills a range with `value`.
    #[track_caller]
    pub fn assign(&mut self, range: impl RangeBounds<usize>, value: T) {
        let Some((start, end)) = self.leaf_ends(range) else { return };
        if self.powers.len() > self.nodes.len() {
            for node in 1..self.nodes.len() / 2 {
                self.push_down(node);
            }
            self.powers.truncate(1);
        }
        let first = self.powers.len();
        self.powers.push(value);
        for at in first..first + (end - start).ilog2() as usize {
            self.powers.push((self.combine)(self.powers[at].clone(), self.powers[at].clone()));
        }
        for height in (1..=self.height()).rev() {
            each_cut((start, end), height, |node| self.push_down(node));
        }
        for (node, height) in cover(start, end) {
            self.fill(node, first as u32 + height);
        }
        for height in 1..=self.height() {
            each_cut((start, end), height, |node| self.pull(node));
        }
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn query(&self, range: impl RangeBounds<usize>) -> T {
        let mut total = self.nodes[0].total.clone();
        let Some((start, end)) = self.leaf_ends(range) else { return total };
        let (head, tail) = (self.filled_above(start), self.filled_above(end - 1));
        let head_end = head.map_or(start, |(node, height)| end.min((node + 1) << height));
        let tail_start = tail.map_or(end, |(node, height)| head_end.max(node << height));
        total = self.with_copies(total, head, head_end - start);
        for (node, _) in cover(head_end, tail_start) {
            total = (self.combine)(total, self.nodes[node].total.clone());
        }
        self.with_copies(total, tail, end - tail_start)
    }

    /// The highest node above a leaf that has yet to fill its children, and its height.
    fn filled_above(&self, leaf: usize) -> Option<(usize, u32)> {
        let height =
            (1..=self.height()).rev().find(|height| self.nodes[leaf >> height].fill > 0)?;
        Some((leaf >> height, height))
    }

    /// Adds to a total so many copies of the value that fills a node.
    fn with_copies(&self, mut total: T, filled: Option<(usize, u32)>, mut count: usize) -> T {
        let Some((node, height)) = filled else { return total };
        let powers = &self.powers[(self.nodes[node].fill - height) as usize..];
        while count > 0 {
            total = (self.combine)(total, powers[count.trailing_zeros() as usize].clone());
            count &= count - 1;
        }
        total
    }

    #[track_caller]
    fn leaf_ends(&self, range: impl RangeBounds<usize>) -> Option<(usize, usize)> {
        let ((start, end), leaves) = (ends(range, self.len), self.nodes.len() / 2);
        (start < end).then_some((leaves + start, leaves + end))
    }

    fn height(&self) -> u32 {
        self.nodes.len().ilog2() - 1
    }

    fn fill(&mut self, node: usize, fill: u32) {
        self.nodes[node] = Node { total: self.powers[fill as usize].clone(), fill };
    }

    fn push_down(&mut self, node: usize) {
        let fill = std::mem::take(&mut self.nodes[node].fill);
        if fill > 0 {
            self.fill(2 * node, fill - 1);
            self.fill(2 * node + 1, fill - 1);
        }
    }

    fn pull(&mut self, node: usize) {
        let (left, right) = (&self.nodes[2 * node].total, &self.nodes[2 * node + 1].total);
        self.nodes[node].total = (self.combine)(left.clone(), right.clone());
    }
}

/// Visits the nodes of one height that lie partly in a range of leaves.
#[inline(always)]
fn each_cut((start, end): (usize, usize), height: u32, mut visit: impl FnMut(usize)) {
    let is_start_cut = height > start.trailing_zeros();
    if is_start_cut {
        visit(start >> height);
    }
    if height > end.trailing_zeros() && !(is_start_cut && start >> height == end >> height) {
        visit(end >> height);
    }
}

impl<T: Clone + Debug, F: Fn(T, T) -> T> Debug for AssignTree<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len).map(|at| self.get(at))).finish()
    }
}
