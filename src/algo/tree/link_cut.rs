//! Link-cut tree. Exposing a vertex makes its way to the root one path, and reversing that path moves the root.

use super::splay_paths::SplayPaths;
use super::totals::{SubtreeSums, Sums, Totals};
use crate::algo::algebra::Number;
use crate::algo::bounds::checked;
use crate::algo::graph::headroom::{narrowed, summand};
use std::fmt::{self, Debug};

/// A forest whose edges come and go, with a value on each vertex. Methods take amortised O(log n).
///
/// # Panics
/// Each method, for a vertex out of range.
///
/// ```
/// let mut forest = ricochet::algo::LinkCut::new([1, 20, 300], 0, |a, b| a + b);
/// assert!(forest.link(0, 1) && forest.link(1, 2) && !forest.link(0, 2));
/// assert_eq!(forest.query(0, 2), Some(321));
/// assert!(forest.cut(1, 2) && !forest.connected(0, 2));
/// ```
#[doc(alias("link-cut tree", "LCT", "dynamic tree", "링크/컷 트리", "링크 컷 트리"))]
#[derive(Clone)]
pub struct LinkCut<T, F: Totals<T> = fn(T, T) -> T> {
    /// Vertex `v` is node `v + 1`.
    paths: SplayPaths<T, F>,
}

impl<T: Clone, F: Fn(T, T) -> T> LinkCut<T, F> {
    /// A vertex for each value, and no edges. O(n). `combine` is associative but need not commute, and
    /// `identity` changes nothing in it.
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        let lone = |value: T| (value.clone(), [value.clone(), value]);
        LinkCut { paths: SplayPaths::new([identity].into_iter().chain(values).map(lone), combine) }
    }
}

impl<T: Clone, F: Totals<T>> LinkCut<T, F> {
    /// The number of vertices, in O(1).
    pub fn len(&self) -> usize {
        self.paths.nodes.len() - 1
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds an edge. False, with no change, if the two are connected already.
    #[track_caller]
    pub fn link(&mut self, a: usize, b: usize) -> bool {
        let is_new = !self.connected(a, b);
        if is_new {
            self.paths.attach(a + 1, b + 1);
        }
        is_new
    }

    /// Removes an edge. False if it is not there.
    #[track_caller]
    pub fn cut(&mut self, a: usize, b: usize) -> bool {
        let is_connected = self.connected(a, b);
        let (a, b) = (a + 1, b + 1);
        let is_edge = is_connected
            && self.paths.nodes[b].children[0] == a as u32
            && self.paths.nodes[a].children == [0, 0];
        is_edge && self.paths.detach(b)
    }

    /// Whether there is a path between two vertices.
    #[track_caller]
    pub fn connected(&mut self, a: usize, b: usize) -> bool {
        // This leaves `a` as its tree's root, and `b` exposed.
        let (a, b) = (self.node(a), self.node(b));
        self.paths.expose(a);
        self.paths.flip(a);
        self.paths.expose(b);
        a == b || self.paths.nodes[a].parent != 0
    }

    /// The values along the path from `from` to `to`, combined, if there is one.
    #[track_caller]
    pub fn query(&mut self, from: usize, to: usize) -> Option<T> {
        self.connected(from, to).then(|| F::path(&self.paths.nodes[to + 1].kept))
    }

    /// The lowest common ancestor under `root`, if all three are connected.
    #[track_caller]
    pub fn lca(&mut self, root: usize, a: usize, b: usize) -> Option<usize> {
        let is_connected = self.connected(root, b) & self.connected(root, a);
        is_connected.then(|| self.paths.expose(b + 1) - 1)
    }

    /// A vertex's value, in O(1).
    #[track_caller]
    pub fn get(&self, vertex: usize) -> T {
        F::value(&self.paths.nodes[self.node(vertex)].kept).clone()
    }

    /// Replaces a vertex's value.
    #[track_caller]
    pub fn set(&mut self, vertex: usize, value: T) {
        let node = self.node(vertex);
        self.paths.expose(node);
        F::set(&mut self.paths.nodes[node].kept, value);
        self.paths.pull(node);
    }

    /// The root of a vertex's tree. After `link(child, parent)` that is the one that `parent` had; the
    /// other methods that take two vertices make the first one the root.
    ///
    /// ```
    /// let mut forest = ricochet::algo::LinkCut::plain(3);
    /// forest.link(0, 1);
    /// forest.link(1, 2);
    /// assert_eq!(forest.root(0), 2);
    /// assert!(forest.cut_from_parent(1));
    /// assert_eq!(forest.root(0), 1);
    /// ```
    #[track_caller]
    pub fn root(&mut self, vertex: usize) -> usize {
        let mut node = self.node(vertex);
        self.paths.expose(node);
        while self.paths.nodes[node].children[0] != 0 {
            node = self.paths.nodes[node].children[0] as usize;
            self.paths.settle(node);
        }
        self.paths.splay(node);
        node - 1
    }

    /// Makes a vertex the root of its own subtree, and says whether it had a parent.
    #[track_caller]
    pub fn cut_from_parent(&mut self, vertex: usize) -> bool {
        let node = self.node(vertex);
        self.paths.expose(node);
        self.paths.detach(node)
    }

    #[track_caller]
    fn node(&self, vertex: usize) -> usize {
        checked(vertex, self.paths.nodes.len() - 1) + 1
    }
}

impl<T: Number<Wide = i128>> LinkCut<T, SubtreeSums> {
    /// Makes a forest of integers whose paths are summed, and its subtrees too, in O(n). Only a sum that is asked
    /// for has to fit `T`; the query panics if it does not.
    ///
    /// ```
    /// let mut forest = ricochet::algo::LinkCut::sums([1, 20, 300]);
    /// forest.link(0, 1);
    /// forest.link(1, 2);
    /// assert_eq!((forest.subtree_sum(0, 1), forest.subtree_sum(2, 2)), (Some(320), Some(321)));
    /// ```
    pub fn sums(values: impl IntoIterator<Item = T>) -> Self {
        let lone = |value| Sums { value, path: summand(value), whole: summand(value) };
        let kept = [T::default()].into_iter().chain(values).map(lone);
        LinkCut { paths: SplayPaths::new(kept, SubtreeSums) }
    }

    /// Sums `vertex` and all below it, under `root`, if the two are connected.
    #[track_caller]
    pub fn subtree_sum(&mut self, root: usize, vertex: usize) -> Option<T> {
        if !self.connected(root, vertex) {
            return None;
        }
        let above = self.paths.nodes[vertex + 1].children[0] as usize;
        Some(narrowed(self.paths.whole(vertex + 1) - self.paths.whole(above)))
    }
}

impl LinkCut<()> {
    /// `n` lone vertices with no values, in O(n).
    pub fn plain(n: usize) -> Self {
        Self::new(vec![(); n], (), |(), ()| ())
    }
}

impl<T: Debug, F: Totals<T>> Debug for LinkCut<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_list()
            .entries(self.paths.nodes[1..].iter().map(|node| F::value(&node.kept)))
            .finish()
    }
}
