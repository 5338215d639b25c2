//! Minimum-cost maximum flow.

use super::cheapest_paths::{send_cheapest, Progress};
use super::headroom::{has_room, narrowed};
use super::network::Network;
use super::NONE;

/// A network that finds the cheapest maximum flow. Costs may be negative, and may form negative cycles.
///
/// # Panics
/// Each method, for a vertex or an edge out of range, or a negative capacity.
///
/// ```
/// let mut roads = ricochet::algo::MinCostFlow::new(2);
/// roads.add_edge(0, 1, 2, 10);
/// let cheap = roads.add_edge(0, 1, 1, -3);
/// assert_eq!(roads.clone().slope(0, 1, i64::MAX), [(0, 0), (1, -3), (3, 17)]);
/// assert_eq!((roads.send_up_to(0, 1, 2), roads.flow_on(cheap)), ((2, 7), 1));
/// ```
#[doc(alias("MCMF", "min-cost max-flow", "minimum cost flow", "최소 비용 최대 유량"))]
#[derive(Clone, Debug)]
pub struct MinCostFlow(Network<i64, i64>);

impl MinCostFlow {
    /// Makes a network of `n` vertices and no edges, in O(n).
    pub fn new(n: usize) -> Self {
        MinCostFlow(Network::new(n))
    }

    /// Adds a one-way edge with a cost for each unit in O(1), and gives its number, from 0.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: i64, cost: i64) -> usize {
        let refund = cost.checked_neg().expect("a cost is i64::MIN");
        self.0.connect(from, to, capacity, [cost, refund])
    }

    /// Adds an edge that costs nothing, as [`add_edge`](Self::add_edge) does.
    #[track_caller]
    pub fn add_free_edge(&mut self, from: usize, to: usize, capacity: i64) -> usize {
        self.add_edge(from, to, capacity, 0)
    }

    /// Lets at most `capacity` flow through a vertex, even if it is the source or the sink. The limit counts as
    /// an edge, whose number is given. O(the vertex's edges).
    ///
    /// # Panics
    /// Once some flow has been sent.
    #[doc(alias("vertex capacity", "vertex splitting", "정점 분할"))]
    #[track_caller]
    pub fn limit_vertex(&mut self, vertex: usize, capacity: i64) -> usize {
        self.0.limit_vertex(vertex, capacity)
    }

    /// Gives the flow on an edge, in O(1).
    #[track_caller]
    pub fn flow_on(&self, edge: usize) -> i64 {
        self.0.carried(edge)
    }

    /// Sends as much more as it can at the least cost, and gives that amount and cost. O(nm + amount · m
    /// log n). With negative cycles and capacities up to U, O(m² log n log U) more.
    ///
    /// # Panics
    /// If the source is the sink, or the amount or the cost does not fit `i64`.
    #[track_caller]
    pub fn send(&mut self, source: usize, sink: usize) -> (i64, i64) {
        let sent = self.send_up_to(source, sink, i64::MAX);
        let is_all =
            sent.0 < i64::MAX || self.0.levels(source)[self.0.exits[sink] as usize] == NONE;
        assert!(is_all, "a sum does not fit its type");
        sent
    }

    /// Does as [`send`](Self::send), but sends no more than `limit`.
    #[track_caller]
    pub fn send_up_to(&mut self, source: usize, sink: usize, limit: i64) -> (i64, i64) {
        let (amount, cost) = self.progress(source, sink, limit).pop().unwrap();
        (amount, narrowed(cost))
    }

    /// Does as [`send_up_to`](Self::send_up_to), and gives the amount and the cost before the first path and
    /// after each. Between two of these points the least cost is linear.
    #[track_caller]
    pub fn slope(&mut self, source: usize, sink: usize, limit: i64) -> Vec<(i64, i64)> {
        let points = self.progress(source, sink, limit);
        points.into_iter().map(|(amount, cost)| (amount, narrowed(cost))).collect()
    }

    #[track_caller]
    fn progress(&mut self, source: usize, sink: usize, limit: i64) -> Progress {
        assert!(limit >= 0, "the limit is negative");
        let sink = self.0.start_flow(source, sink);
        // Potentials and distances stay within a few times the cost of the longest path.
        if has_room(self.0.arcs.iter().flatten().map(|arc| arc.cost), 16 * self.0.arcs.len()) {
            send_cheapest::<i64>(&mut self.0, source, sink, limit)
        } else {
            send_cheapest::<i128>(&mut self.0, source, sink, limit)
        }
    }
}
