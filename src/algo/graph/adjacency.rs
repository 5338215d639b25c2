//! A graph in compressed rows: all edges in one array, sorted by where they start, so that a vertex's
//! edges are neighbours in memory.

use super::{checked_edge, Edge};
use crate::algo::bounds::checked;
use std::fmt::{self, Debug};

/// A graph on `0..n` that does not change, with weights `W`. A vertex's edges keep their given order.
///
/// # Panics
/// Each method, for a vertex out of range.
///
/// ```
/// let roads = ricochet::algo::Graph::undirected(3, [(0, 1, 'a'), (2, 0, 'b')]);
/// assert!(roads.neighbours(0).eq([1, 2]));
/// assert!(roads.edges(2).eq([(0, 'b')]));
/// ```
#[doc(alias("adjacency list", "그래프 이론", "인접 리스트"))]
#[derive(Clone)]
pub struct Graph<W = ()> {
    pub(super) starts: Vec<u32>,
    pub(super) arcs: Vec<(u32, W)>,
    is_undirected: bool,
}

impl<W: Copy> Graph<W> {
    /// Builds a graph in which each edge leads one way, in O(n + m).
    #[track_caller]
    pub fn directed(n: usize, edges: impl IntoIterator<Item = impl Edge<Weight = W>>) -> Self {
        Self::build::<false>(n, edges)
    }

    /// Builds a graph in which each edge leads both ways, in O(n + m). A loop is listed twice.
    #[track_caller]
    pub fn undirected(n: usize, edges: impl IntoIterator<Item = impl Edge<Weight = W>>) -> Self {
        Self::build::<true>(n, edges)
    }

    #[track_caller]
    fn build<const BOTH_WAYS: bool>(
        n: usize,
        edges: impl IntoIterator<Item = impl Edge<Weight = W>>,
    ) -> Self {
        let edges = edges.into_iter();
        let mut list = Vec::with_capacity(edges.size_hint().0);
        for edge in edges {
            let (from, to, weight) = checked_edge(edge, n);
            list.push((from as u32, to as u32, weight));
        }
        Self::from_list::<BOTH_WAYS>(n, list)
    }

    fn from_list<const BOTH_WAYS: bool>(n: usize, list: Vec<(u32, u32, W)>) -> Self {
        let mut starts = vec![0; n + 1];
        for edge in &list {
            starts[edge.0 as usize] += 1;
            if BOTH_WAYS {
                starts[edge.1 as usize] += 1;
            }
        }
        for vertex in 0..n {
            starts[vertex + 1] += starts[vertex];
        }
        let mut arcs =
            list.first().map_or(Vec::new(), |edge| vec![(0, edge.2); starts[n] as usize]);
        let mut place = |from: u32, to, weight| {
            starts[from as usize] -= 1;
            arcs[starts[from as usize] as usize] = (to, weight);
        };
        for (from, to, weight) in list.into_iter().rev() {
            if BOTH_WAYS {
                place(to, from, weight);
            }
            place(from, to, weight);
        }
        Graph { starts, arcs, is_undirected: BOTH_WAYS }
    }

    /// The same graph, with each vertex's edges sorted by where they lead. O(m log m).
    pub fn sorted(mut self) -> Self {
        for row in self.starts.windows(2) {
            self.arcs[row[0] as usize..row[1] as usize].sort_by_key(|arc| arc.0);
        }
        self
    }

    /// The graph with every edge turned round. O(n + m).
    pub fn reversed(&self) -> Self {
        let mut turned = Vec::with_capacity(self.arcs.len());
        for from in 0..self.vertex_count() {
            turned.extend(self.arcs_of(from).iter().map(|&(to, weight)| (to, from as u32, weight)));
        }
        Graph {
            is_undirected: self.is_undirected,
            ..Self::from_list::<false>(self.vertex_count(), turned)
        }
    }

    /// The graph in which each edge also leads back.
    pub(super) fn both_ways(&self) -> std::borrow::Cow<'_, Self> {
        if self.is_undirected {
            return std::borrow::Cow::Borrowed(self);
        }
        let edges = |from| self.edges(from).map(move |(to, weight)| (from, to, weight));
        std::borrow::Cow::Owned(Self::undirected(
            self.vertex_count(),
            (0..self.vertex_count()).flat_map(edges),
        ))
    }

    /// Gives the number of vertices, in O(1).
    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// Where each edge from `vertex` leads, and its weight. O(1) each.
    #[track_caller]
    pub fn edges(&self, vertex: usize) -> impl ExactSizeIterator<Item = (usize, W)> + '_ {
        self.arcs_of(vertex).iter().map(|&(to, weight)| (to as usize, weight))
    }

    #[track_caller]
    #[inline(always)]
    pub(in crate::algo) fn arcs_of(&self, vertex: usize) -> &[(u32, W)] {
        let row = &self.starts[checked(vertex, self.vertex_count())..];
        &self.arcs[row[0] as usize..row[1] as usize]
    }

    /// Where each edge from `vertex` leads. O(1) each.
    #[track_caller]
    pub fn neighbours(&self, vertex: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.edges(vertex).map(|(to, _)| to)
    }

    /// The same graph, where vertex `k` is `order[k]`. `numbers` is the inverse of `order`.
    pub(in crate::algo) fn renumbered(&self, order: &[u32], numbers: &[u32]) -> Self {
        let mut graph =
            Graph { starts: vec![0], arcs: Vec::with_capacity(self.arcs.len()), ..*self };
        for &vertex in order {
            graph
                .arcs
                .extend(self.edges(vertex as usize).map(|(to, weight)| (numbers[to], weight)));
            graph.starts.push(graph.arcs.len() as u32);
        }
        graph
    }

    /// For a search that pauses: the edge of `vertex` at `cursor`, which starts at `starts[vertex]`.
    pub(super) fn advance(&self, vertex: usize, cursor: &mut u32) -> Option<(usize, W)> {
        let &(to, weight) = self.arcs[..self.starts[vertex + 1] as usize].get(*cursor as usize)?;
        *cursor += 1;
        Some((to as usize, weight))
    }
}

/// Each vertex, with the ends and weights of its edges.
impl<W: Debug> Debug for Graph<W> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.starts.windows(2).map(|row| &self.arcs[row[0] as usize..row[1] as usize]);
        formatter.debug_map().entries(rows.enumerate()).finish()
    }
}
