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
    nodes: Vec<Node<T>>,
    root: Option<usize>,
    identity: T,
    combine: F,
}

#[derive(Clone)]
struct Node<T> {
    /// The least and the greatest key below it, which are equal in a leaf.
    first: i64,
    last: i64,
    children: [u32; 2],
    total: T,
}

/// How many bits are left of two keys once their common leading bits are dropped.
fn gap(a: i64, b: i64) -> u32 {
    64 - (a ^ b).leading_zeros()
}

impl<T: Clone, F: Fn(T, T) -> T> WideTree<T, F> {
    /// Makes the tree in O(1). `combine` is associative but need not commute, and `identity` changes nothing in it.
    pub fn new(identity: T, combine: F) -> Self {
        WideTree { nodes: Vec::new(), root: None, identity, combine }
    }

    /// The value at one position.
    pub fn get(&self, key: i64) -> T {
        self.query(key..=key)
    }

    /// Replaces one value.
    pub fn set(&mut self, key: i64, value: T) {
        let leaf = Node { first: key, last: key, children: [0, 0], total: value };
        self.root = Some(match self.root {
            Some(root) => self.insert(root, leaf),
            None => self.store(leaf),
        });
    }

    /// The values of a range of keys, combined from left to right.
    ///
    /// # Panics
    /// If the range is reversed.
    #[track_caller]
    pub fn query(&self, range: impl RangeBounds<i64>) -> T {
        match (self.root, open_ends(range)) {
            (Some(root), Some(keys)) => self.gather(self.identity.clone(), root, keys),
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
        let so_far = self.gather(so_far, node.children[0] as usize, keys);
        self.gather(so_far, node.children[1] as usize, keys)
    }

    /// Gives the node that takes the place of `at`.
    fn insert(&mut self, at: usize, leaf: Node<T>) -> usize {
        let (Node { first, last, mut children, .. }, key) = (self.nodes[at].clone(), leaf.first);
        if gap(first, key) > gap(first, last) {
            let (old, new) = (at as u32, self.store(leaf) as u32);
            return self.store(self.branch(if key < first { [new, old] } else { [old, new] }));
        }
        self.nodes[at] = if first == last {
            leaf
        } else {
            let side = (gap(key, last) < gap(key, first)) as usize;
            children[side] = self.insert(children[side] as usize, leaf) as u32;
            self.branch(children)
        };
        at
    }

    fn branch(&self, children: [u32; 2]) -> Node<T> {
        let (left, right) = (&self.nodes[children[0] as usize], &self.nodes[children[1] as usize]);
        let total = (self.combine)(left.total.clone(), right.total.clone());
        Node { first: left.first, last: right.last, children, total }
    }

    fn store(&mut self, node: Node<T>) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }
}

impl<T: Debug, F> Debug for WideTree<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let leaves = self.nodes.iter().filter(|node| node.first == node.last);
        std::collections::BTreeMap::from_iter(leaves.map(|leaf| (leaf.first, &leaf.total)))
            .fmt(formatter)
    }
}
