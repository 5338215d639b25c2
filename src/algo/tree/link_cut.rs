//! Link-cut tree. The forest is split into paths, each a splay tree in order of depth. Exposing a
//! vertex makes its way to the root one such path, and reversing that path moves the root.

use crate::algo::bounds::checked;
use crate::algo::Additive;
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
    /// Vertex `v` is node `v + 1`. Node 0 stands for none, and holds the identity.
    nodes: Vec<Node<T>>,
    combine: F,
    subtrees: Option<Subtrees<T>>,
}

/// What a forest of sums keeps besides. A subtree that stops hanging from a vertex is subtracted.
#[derive(Clone)]
struct Subtrees<T> {
    /// For each node, the sum of the subtrees that hang from it off its path.
    hanging: Vec<T>,
    /// For each node, its splay subtree with all that hangs from that.
    wholes: Vec<T>,
    subtract: fn(T, T) -> T,
}

#[derive(Clone, Debug)]
struct Node<T> {
    value: T,
    /// The splay subtree combined downward, and upward.
    totals: [T; 2],
    /// For a splay tree's root, the vertex above its path.
    parent: usize,
    children: [usize; 2],
    owes_reversal: bool,
}

impl<T: Clone, F: Fn(T, T) -> T> LinkCut<T, F> {
    /// A vertex for each value, and no edges. O(n). `combine` is associative but need not commute, and
    /// `identity` changes nothing in it.
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        let node = |value: T| {
            let totals = [value.clone(), value.clone()];
            Node { value, totals, parent: 0, children: [0, 0], owes_reversal: false }
        };
        LinkCut {
            nodes: [identity].into_iter().chain(values).map(node).collect(),
            combine,
            subtrees: None,
        }
    }

    /// The number of vertices, in O(1).
    pub fn len(&self) -> usize {
        self.nodes.len() - 1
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
            self.nodes[a + 1].parent = b + 1;
            self.rehang(b + 1, a + 1, 0);
            self.pull(b + 1);
        }
        is_new
    }

    /// Removes an edge. False if it is not there.
    #[track_caller]
    pub fn cut(&mut self, a: usize, b: usize) -> bool {
        let is_connected = self.connected(a, b);
        let (a, b) = (a + 1, b + 1);
        let is_edge =
            is_connected && self.nodes[b].children[0] == a && self.nodes[a].children == [0, 0];
        if is_edge {
            self.nodes[b].children[0] = 0;
            self.nodes[a].parent = 0;
            self.pull(b);
        }
        is_edge
    }

    /// Whether there is a path between two vertices.
    #[track_caller]
    pub fn connected(&mut self, a: usize, b: usize) -> bool {
        // This leaves `a` as its tree's root, and `b` exposed.
        let (a, b) = (self.node(a), self.node(b));
        self.expose(a);
        self.flip(a);
        self.expose(b);
        a == b || self.nodes[a].parent != 0
    }

    /// The values along the path from `from` to `to`, combined, if there is one.
    #[track_caller]
    pub fn query(&mut self, from: usize, to: usize) -> Option<T> {
        self.connected(from, to).then(|| self.nodes[to + 1].totals[0].clone())
    }

    /// The lowest common ancestor under `root`, if all three are connected.
    #[track_caller]
    pub fn lca(&mut self, root: usize, a: usize, b: usize) -> Option<usize> {
        let is_connected = self.connected(root, b) & self.connected(root, a);
        is_connected.then(|| self.expose(b + 1) - 1)
    }

    /// A vertex's value, in O(1).
    #[track_caller]
    pub fn get(&self, vertex: usize) -> T {
        self.nodes[self.node(vertex)].value.clone()
    }

    /// Replaces a vertex's value.
    #[track_caller]
    pub fn set(&mut self, vertex: usize, value: T) {
        let node = self.node(vertex);
        self.expose(node);
        self.nodes[node].value = value;
        self.pull(node);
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
        self.expose(node);
        while self.nodes[node].children[0] != 0 {
            node = self.nodes[node].children[0];
            self.settle(node);
        }
        self.splay(node);
        node - 1
    }

    /// Makes a vertex the root of its own subtree, and says whether it had a parent.
    #[track_caller]
    pub fn cut_from_parent(&mut self, vertex: usize) -> bool {
        let node = self.node(vertex);
        self.expose(node);
        let above = std::mem::take(&mut self.nodes[node].children[0]);
        self.nodes[above].parent = 0;
        self.pull(node);
        above != 0
    }

    #[track_caller]
    fn node(&self, vertex: usize) -> usize {
        checked(vertex, self.nodes.len() - 1) + 1
    }

    /// Gives the node at which the climb met the root's path.
    fn expose(&mut self, node: usize) -> usize {
        let (mut at, mut below) = (node, 0);
        while at != 0 {
            self.splay(at);
            let dropped = std::mem::replace(&mut self.nodes[at].children[1], below);
            self.rehang(at, dropped, below);
            self.pull(at);
            (at, below) = (self.nodes[at].parent, at);
        }
        self.splay(node);
        below
    }

    /// Notes that one splay tree starts to hang from `node`, and that another stops.
    fn rehang(&mut self, node: usize, added: usize, removed: usize) {
        if let Some(Subtrees { hanging, wholes, subtract }) = &mut self.subtrees {
            let rest = subtract(hanging[node].clone(), wholes[removed].clone());
            hanging[node] = (self.combine)(rest, wholes[added].clone());
        }
    }

    fn splay(&mut self, node: usize) {
        self.settle(node);
        while self.side(node).is_some() {
            let parent = self.nodes[node].parent;
            let has_grandparent = self.side(parent).is_some();
            if has_grandparent {
                self.settle(self.nodes[parent].parent);
            }
            self.settle(parent);
            self.settle(node);
            if has_grandparent {
                self.rotate(if self.side(node) == self.side(parent) { parent } else { node });
            }
            self.rotate(node);
        }
        self.pull(node);
    }

    fn rotate(&mut self, node: usize) {
        let (parent, side) = (self.nodes[node].parent, self.side(node).unwrap());
        let above = self.nodes[parent].parent;
        if let Some(parent_side) = self.side(parent) {
            self.nodes[above].children[parent_side] = node;
        }
        let moved = std::mem::replace(&mut self.nodes[node].children[1 - side], parent);
        self.nodes[parent].children[side] = moved;
        self.nodes[moved].parent = parent;
        self.nodes[parent].parent = node;
        self.nodes[node].parent = above;
        self.pull(parent);
    }

    /// Which child `node` is, unless it is the root of a splay tree.
    fn side(&self, node: usize) -> Option<usize> {
        self.nodes[self.nodes[node].parent].children.iter().position(|&child| child == node)
    }

    fn flip(&mut self, node: usize) {
        let node = &mut self.nodes[node];
        node.children.reverse();
        node.totals.reverse();
        node.owes_reversal ^= true;
    }

    fn settle(&mut self, node: usize) {
        if std::mem::take(&mut self.nodes[node].owes_reversal) {
            for child in self.nodes[node].children {
                self.flip(child);
            }
        }
    }

    fn pull(&mut self, node: usize) {
        for way in 0..2 {
            let Node { value, children, .. } = &self.nodes[node];
            let total = |side: usize| self.nodes[children[side]].totals[way].clone();
            let first = (self.combine)(total(way), value.clone());
            self.nodes[node].totals[way] = (self.combine)(first, total(1 - way));
        }
        if let Some(Subtrees { hanging, wholes, .. }) = &mut self.subtrees {
            let Node { value, children: [left, right], .. } = &self.nodes[node];
            let below = (self.combine)(wholes[*left].clone(), wholes[*right].clone());
            wholes[node] =
                (self.combine)((self.combine)(value.clone(), hanging[node].clone()), below);
        }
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
        let forest = Self::new(values, T::default(), T::add);
        let wholes: Vec<T> = forest.nodes.iter().map(|node| node.value).collect();
        let hanging = vec![T::default(); wholes.len()];
        LinkCut { subtrees: Some(Subtrees { hanging, wholes, subtract: T::sub }), ..forest }
    }

    /// The sum of `vertex` and all below it, under `root`, if the two are connected.
    ///
    /// # Panics
    /// Unless the forest was made by [`sums`](Self::sums).
    #[track_caller]
    pub fn subtree_sum(&mut self, root: usize, vertex: usize) -> Option<T> {
        let is_connected = self.connected(root, vertex);
        let subtrees = self.subtrees.as_ref().expect("only a forest of sums knows its subtrees");
        is_connected.then(|| self.nodes[vertex + 1].value + subtrees.hanging[vertex + 1])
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
        self.nodes[1..].fmt(formatter)
    }
}
