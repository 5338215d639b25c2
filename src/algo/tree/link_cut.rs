//! Link-cut tree. Exposing a vertex makes its way to the root one path, and reversing that path moves the root.

use super::splay_paths::{SplayPaths, Subtrees};
use crate::algo::algebra::Additive;
use crate::algo::bounds::checked;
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
#[doc(alias("link-cut tree", "LCT"))]
#[derive(Clone)]
pub struct LinkCut<T, F = fn(T, T) -> T> {
    /// Vertex `v` is node `v + 1`.
    paths: SplayPaths<T, F>,
}

impl<T: Clone, F: Fn(T, T) -> T> LinkCut<T, F> {
    /// A vertex for each value, and no edges. O(n). `combine` is associative but need not commute, and
    /// `identity` changes nothing in it.
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        LinkCut { paths: SplayPaths::new(values, identity, combine) }
    }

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
            self.paths.nodes[a + 1].parent = b as u32 + 1;
            self.paths.rehang(b + 1, a + 1, 0);
            self.paths.pull(b + 1);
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
        if is_edge {
            self.paths.nodes[b].children[0] = 0;
            self.paths.nodes[a].parent = 0;
            self.paths.pull(b);
        }
        is_edge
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
        self.connected(from, to).then(|| self.paths.nodes[to + 1].totals[0].clone())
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
        self.paths.nodes[self.node(vertex)].value.clone()
    }

    /// Replaces a vertex's value.
    #[track_caller]
    pub fn set(&mut self, vertex: usize, value: T) {
        let node = self.node(vertex);
        self.paths.expose(node);
        self.paths.nodes[node].value = value;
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
        let above = std::mem::take(&mut self.paths.nodes[node].children[0]);
        self.paths.nodes[above as usize].parent = 0;
        self.paths.pull(node);
        above != 0
    }

    #[track_caller]
    fn node(&self, vertex: usize) -> usize {
        checked(vertex, self.paths.nodes.len() - 1) + 1
    }
}

impl<T: Additive> LinkCut<T> {
    /// A forest whose paths are summed, and its subtrees too. O(n).
    ///
    /// ```
    /// let mut forest = ricochet::algo::LinkCut::sums([1, 20, 300]);
    /// forest.link(0, 1);
    /// forest.link(1, 2);
    /// assert_eq!((forest.subtree_sum(0, 1), forest.subtree_sum(2, 2)), (Some(320), Some(321)));
    /// ```
    pub fn sums(values: impl IntoIterator<Item = T>) -> Self {
        let mut forest = Self::new(values, T::default(), T::add);
        forest.paths.subtrees =
            Some(Subtrees::new(forest.paths.nodes.iter().map(|node| node.value)));
        forest
    }

    /// The sum of `vertex` and all below it, under `root`, if the two are connected.
    ///
    /// # Panics
    /// Unless the forest was made by [`sums`](Self::sums).
    #[track_caller]
    pub fn subtree_sum(&mut self, root: usize, vertex: usize) -> Option<T> {
        let is_connected = self.connected(root, vertex);
        let subtrees =
            self.paths.subtrees.as_ref().expect("only a forest of sums knows its subtrees");
        is_connected.then(|| self.paths.nodes[vertex + 1].value + subtrees.sums[vertex + 1].hanging)
    }
}

impl LinkCut<()> {
    /// `n` lone vertices with no values, in O(n).
    pub fn plain(n: usize) -> Self {
        Self::new(vec![(); n], (), |(), ()| ())
    }
}

impl<T: Debug, F> Debug for LinkCut<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_list()
            .entries(self.paths.nodes[1..].iter().map(|node| &node.value))
            .finish()
    }
}
