//! A rooted tree, laid out in an Euler tour that enters each vertex's largest child first. A subtree
//! is then one range of positions, and so is each heavy path.
//!
//! No adjacency list is built. A vertex keeps the xor of its neighbours, which for a leaf is its
//! parent; peeling leaves thus meets every vertex before its parent.

use crate::algo::algebra::Weight;
use crate::algo::bounds::checked;
use crate::algo::graph::{checked_edge, Edge};
use crate::algo::structures::Blocks;
use std::ops::Range;
use std::sync::OnceLock;

/// A tree on `0..n`, with edge weights `W`. Methods take O(1) unless they say otherwise, and panic
/// for a vertex out of range.
///
/// ```
/// let tree = ricochet::algo::Tree::new(5, 0, [(0, 1), (1, 2), (3, 1), (0, 4)]);
/// assert_eq!((tree.parent(3), tree.depth(3), tree.lca(2, 3)), (Some(1), 2, 1));
/// assert_eq!(tree.subtree(1).len(), 3);
/// assert_eq!(tree.path(2, 4), [2, 1, 0, 4]);
/// ```
#[doc(alias("LCA", "HLD", "Euler tour", "rooted tree", "트리"))]
#[derive(Clone, Debug)]
pub struct Tree<W = ()> {
    pub(super) nodes: Vec<Node>,
    pub(super) places: Vec<Place>,
    pub(super) tour: Vec<usize>,
    pub(super) weights: Vec<W>,
    /// Made when a common ancestor is first asked for.
    pub(super) parent_positions: OnceLock<Blocks<u32>>,
    /// Each edge's weight and index, made when a path's best edge is first asked for.
    pub(super) heaviest_edges: OnceLock<Blocks<(W, u32)>>,
    pub(super) lightest_edges: OnceLock<Blocks<(W, u32)>>,
}

/// The root is its own parent.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    pub parent: u32,
    pub edge: u32,
    size: u32,
    pub depth: u32,
}

/// A vertex's position; the position where its heavy path starts, and the vertex above that.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub position: u32,
    pub top: u32,
    pub exit: u32,
}

impl<W: Copy> Tree<W> {
    /// Builds the tree on `0..n` from undirected edges, in O(n).
    ///
    /// # Panics
    /// Unless they form one tree.
    #[track_caller]
    pub fn new(
        n: usize,
        root: usize,
        edges: impl IntoIterator<Item = impl Edge<Weight = W>>,
    ) -> Self {
        let mut nodes = vec![Node { size: 1, ..Node::default() }; n];
        // Until the depths are known, their field counts each vertex's edges that are not yet peeled.
        let mut weights = Vec::new();
        for edge in edges {
            let (a, b, weight) = checked_edge(edge, n);
            for (vertex, other) in [(a, b), (b, a)] {
                nodes[vertex].parent ^= other as u32;
                nodes[vertex].edge ^= weights.len() as u32;
                nodes[vertex].depth += 1;
            }
            weights.push(weight);
        }
        nodes[checked(root, n)].depth += 2;
        let mut peeled = Vec::with_capacity(n);
        // For each vertex, the size and the number of its largest child.
        let mut heavy = vec![(0, 0); n];
        for reached in (0..n).rev() {
            // A new leaf that is still ahead waits for its turn, so that most reads are in order.
            let mut leaf = reached;
            while leaf >= reached && nodes[leaf].depth == 1 {
                let Node { parent, edge, size, .. } = nodes[leaf];
                let parent = parent as usize;
                nodes[parent].parent ^= leaf as u32;
                nodes[parent].edge ^= edge;
                nodes[parent].size += size;
                heavy[parent] = heavy[parent].max((size, leaf as u32));
                nodes[leaf].depth = 0;
                nodes[parent].depth -= 1;
                peeled.push(leaf as u32);
                leaf = parent;
            }
        }
        assert!(peeled.len() + 1 == n && weights.len() + 1 == n, "the edges do not form a tree");
        (nodes[root].parent, nodes[root].depth) = (root as u32, 0);
        let mut places = vec![Place::default(); n];
        let mut tour = vec![root; n];
        for vertex in peeled.into_iter().rev() {
            let Node { parent, size, .. } = nodes[vertex as usize];
            let (above, (taken, heaviest)) = (places[parent as usize], &mut heavy[parent as usize]);
            let mut place = Place { position: above.position + 1, ..above };
            if vertex != *heaviest {
                let position = place.position + *taken;
                place = Place { position, top: position, exit: parent };
                *taken += size;
            }
            places[vertex as usize] = place;
            tour[place.position as usize] = vertex as usize;
            nodes[vertex as usize].depth = nodes[parent as usize].depth + 1;
        }
        Tree {
            nodes,
            places,
            tour,
            weights,
            parent_positions: OnceLock::new(),
            heaviest_edges: OnceLock::new(),
            lightest_edges: OnceLock::new(),
        }
    }

    /// The number of vertices, in O(1).
    pub fn len(&self) -> usize {
        self.tour.len()
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Gives a vertex's parent, or `None` for the root.
    #[track_caller]
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        Some(self.node(vertex).parent as usize).filter(|&parent| parent != vertex)
    }

    /// The index and the weight of the edge to the parent.
    #[track_caller]
    pub fn parent_edge(&self, vertex: usize) -> Option<(usize, W)> {
        self.parent(vertex)?;
        let edge = self.node(vertex).edge as usize;
        Some((edge, self.weights[edge]))
    }

    /// The children: one of the largest, and then the others in no order. O(1) each.
    #[track_caller]
    pub fn children(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        let Range { start, end } = self.subtree(vertex);
        let at = move |position| self.tour[..end].get(position).copied();
        std::iter::successors(at(start + 1), move |&child| at(self.subtree(child).end))
    }

    /// The number of edges up to the root.
    #[track_caller]
    pub fn depth(&self, vertex: usize) -> usize {
        self.node(vertex).depth as usize
    }

    /// The vertices in the Euler tour's order: each before its children. Walk it backward for a DP.
    #[doc(alias("tree DP", "preorder", "트리에서의 다이나믹 프로그래밍"))]
    pub fn order(&self) -> &[usize] {
        &self.tour
    }

    /// A vertex's index in [`order`](Self::order). Keep its value there in a Fenwick or segment tree.
    #[track_caller]
    pub fn position_of(&self, vertex: usize) -> usize {
        self.place(vertex).position as usize
    }

    /// The positions of `vertex` and all below it.
    #[doc(alias("Euler tour", "오일러 경로 테크닉"))]
    #[track_caller]
    pub fn subtree(&self, vertex: usize) -> Range<usize> {
        let start = self.position_of(vertex);
        start..start + self.nodes[vertex].size as usize
    }

    /// For each edge in the order given, the position of its lower end, as `edge_ranges` has it. O(n).
    pub fn edge_positions(&self) -> Vec<usize> {
        let mut positions = vec![0; self.weights.len()];
        for (position, &vertex) in self.tour.iter().enumerate().skip(1) {
            positions[self.nodes[vertex].edge as usize] = position;
        }
        positions
    }

    #[track_caller]
    fn node(&self, vertex: usize) -> Node {
        self.nodes[checked(vertex, self.nodes.len())]
    }

    #[track_caller]
    pub(super) fn place(&self, vertex: usize) -> Place {
        self.places[checked(vertex, self.places.len())]
    }
}

impl<W: Weight> Tree<W> {
    /// Each vertex's distance from the root, by weight. O(n).
    ///
    /// # Panics
    /// If one does not fit `W`.
    #[track_caller]
    pub fn weighted_depths(&self) -> Vec<W> {
        let mut depths = vec![W::default(); self.tour.len()];
        for &vertex in &self.tour[1..] {
            let Node { parent, edge, .. } = self.nodes[vertex];
            depths[vertex] = depths[parent as usize].plus(self.weights[edge as usize]);
        }
        depths
    }
}
