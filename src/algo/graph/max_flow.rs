//! Maximum flow and minimum cut.

use super::network::Network;
use super::{dinic, NONE};
use crate::algo::algebra::{Additive, Weight};
use crate::algo::bounds::checked;

/// A network that finds a maximum flow and a minimum cut, with capacities of type `F`. For an edge with no
/// limit, use the type's greatest value.
///
/// # Panics
/// Each method, for a vertex or an edge out of range, or a negative capacity.
///
/// ```
/// let mut pipes = ricochet::algo::MaxFlow::new(3);
/// let first = pipes.add_edge(0, 1, 5);
/// pipes.add_edge(1, 2, 3);
/// assert_eq!((pipes.send(0, 2), pipes.flow_on(first)), (3, 3));
/// assert_eq!(pipes.min_cut(0), [true, true, false]);
/// ```
#[doc(alias("max flow", "network flow", "Dinic", "min cut"))]
#[doc(alias("최대 유량", "최대 유량 최소 컷 정리", "디닉"))]
#[derive(Clone, Debug)]
pub struct MaxFlow<F = i64>(Network<F, ()>);

impl<F: Additive + Weight> MaxFlow<F> {
    /// Makes a network of `n` vertices and no edges, in O(n).
    pub fn new(n: usize) -> Self {
        MaxFlow(Network::new(n))
    }

    /// Adds a one-way edge in O(1), and gives its number, from 0.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: F) -> usize {
        self.0.connect(from, to, capacity, [(), ()])
    }

    /// Lets at most `capacity` flow through a vertex, even if it is the source or the sink. The limit counts as
    /// an edge, whose number is given. O(the vertex's edges).
    ///
    /// # Panics
    /// After a [`send`](Self::send).
    ///
    /// ```
    /// let mut roads = ricochet::algo::MaxFlow::new(3);
    /// roads.add_edge(0, 1, 5);
    /// roads.add_edge(1, 2, 5);
    /// let town = roads.limit_vertex(1, 2);
    /// assert_eq!((roads.send(0, 2), roads.cut_edges(0)), (2, vec![town]));
    /// ```
    #[doc(alias("vertex capacity", "vertex splitting", "vertex-disjoint paths", "정점 분할"))]
    #[track_caller]
    pub fn limit_vertex(&mut self, vertex: usize, capacity: F) -> usize {
        self.0.limit_vertex(vertex, capacity)
    }

    /// Sends as much more as it can, and says how much. O(n²m), or O(m√m) with capacities of 1.
    ///
    /// # Panics
    /// If the source is the sink, or the amount does not fit `F`.
    #[track_caller]
    pub fn send(&mut self, source: usize, sink: usize) -> F {
        dinic::send(&mut self.0, source, sink)
    }

    /// Gives the flow on an edge, in O(1).
    #[track_caller]
    pub fn flow_on(&self, edge: usize) -> F {
        self.0.carried(edge)
    }

    /// Tells whether each vertex is on the source's side of a minimum cut, after [`send`](Self::send). A vertex
    /// whose own limit is cut counts as on that side. O(n + m).
    ///
    /// # Panics
    /// If no flow was sent, or more could now go from `source` to its sink.
    #[track_caller]
    pub fn min_cut(&self, source: usize) -> Vec<bool> {
        self.final_levels(source)[..self.0.exits.len()].iter().map(|&level| level != NONE).collect()
    }

    /// Lists the edges that cross the [`min_cut`](Self::min_cut), but for those of capacity 0. O(n + m).
    #[track_caller]
    pub fn cut_edges(&self, source: usize) -> Vec<usize> {
        let levels = self.final_levels(source);
        let crosses = |&edge: &usize| {
            let (to, index) = self.0.backward[edge];
            let back = &self.0.arcs[to][index];
            back.room > F::default() && levels[back.to as usize] != NONE && levels[to] == NONE
        };
        (0..self.0.backward.len()).filter(crosses).collect()
    }

    #[track_caller]
    fn final_levels(&self, source: usize) -> Vec<u32> {
        let levels = self.0.levels(checked(source, self.0.exits.len()));
        let is_full = self.0.sink.is_some_and(|sink| levels[sink] == NONE);
        assert!(is_full, "a minimum cut needs a maximum flow from this source: call send first");
        levels
    }
}
