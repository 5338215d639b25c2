//! A segment tree over every `i64`. Only the leaves that were set exist, and the nodes where their
//! paths part, so each key costs two nodes however wide the range is.

use crate::algo::bounds::open_ends;
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// A [`SegmentTree`](super::SegmentTree) indexed by any `i64`, where every value starts as the identity. Methods take
/// O(log W) for keys within a width of W, and O(log n) for random ones.
///
/// ```
/// let mut sums = ricochet::algo::WideTree::new(0, |a, b| a + b);
/// sums.set(-5, 2);
/// sums.set(1_000_000_000_000, 30);
/// assert_eq!((sums.query(..), sums.query(0..), sums.get(7)), (32, 30, 0));
/// ```
#[doc(alias("dynamic segment tree", "sparse segment tree", "다이나믹 세그먼트 트리"))]
#[derive(Clone)]
pub struct WideTree<T, F = fn(T, T) -> T> {
    /// The root comes first.
    nodes: Vec<Node<T>>,
    identity: T,
    combine: F,
}

#[derive(Clone)]
struct Node<T> {
    /// The least and the greatest key below it, which are equal in a leaf.
    first: i64,
    last: i64,
    /// The right child follows it, so that one cache miss brings both.
    left: u32,
    total: T,
}

/// How many bits are left of two keys once their common leading bits are dropped.
fn gap(a: i64, b: i64) -> u32 {
    64 - (a ^ b).leading_zeros()
}

impl<T: Clone, F: Fn(T, T) -> T> WideTree<T, F> {
    /// Makes the tree in O(1). `combine` is associative but need not commute, and `identity` changes nothing in it.
    pub fn new(identity: T, combine: F) -> Self {
        WideTree { nodes: Vec::new(), identity, combine }
    }

    /// The value at one position.
    pub fn get(&self, key: i64) -> T {
        self.query(key..=key)
    }

    /// Replaces one value.
    pub fn set(&mut self, key: i64, value: T) {
        let leaf = Node { first: key, last: key, left: 0, total: value };
        if self.nodes.is_empty() {
            self.nodes.push(leaf);
        } else {
            self.insert(0, leaf);
        }
    }

    /// The values of a range of keys, combined from left to right.
    ///
    /// # Panics
    /// If the range is reversed.
    #[track_caller]
    pub fn query(&self, range: impl RangeBounds<i64>) -> T {
        match open_ends(range) {
            Some(keys) if !self.nodes.is_empty() => self.gather(self.identity.clone(), 0, keys),
            _ => self.identity.clone(),
        }
    }

    fn gather(&self, so_far: T, node: usize, keys: (i64, i64)) -> T {
        let node = &self.nodes[node];
        if node.last < keys.0 || keys.1 < node.first {
            return so_far;
        }
        if keys.0 <= node.first && node.last <= keys.1 {
            return (self.combine)(so_far, node.total.clone());
        }
        let so_far = self.gather(so_far, node.left as usize, keys);
        self.gather(so_far, node.left as usize + 1, keys)
    }

    fn insert(&mut self, at: usize, leaf: Node<T>) {
        let Node { first, last, mut left, .. } = self.nodes[at];
        let key = leaf.first;
        if gap(first, key) > gap(first, last) {
            left = self.nodes.len() as u32;
            let old = self.nodes[at].clone();
            self.nodes.extend(if key < first { [leaf, old] } else { [old, leaf] });
        } else if first == last {
            self.nodes[at] = leaf;
            return;
        } else {
            let is_right = gap(key, last) < gap(key, first);
            self.insert(left as usize + is_right as usize, leaf);
        }
        let (lower, upper) = (&self.nodes[left as usize], &self.nodes[left as usize + 1]);
        let total = (self.combine)(lower.total.clone(), upper.total.clone());
        self.nodes[at] = Node { first: lower.first, last: upper.last, left, total };
    }
}

impl<T: Debug, F> Debug for WideTree<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let leaves = self.nodes.iter().filter(|node| node.first == node.last);
        std::collections::BTreeMap::from_iter(leaves.map(|leaf| (leaf.first, &leaf.total)))
            .fmt(formatter)
    }
}
