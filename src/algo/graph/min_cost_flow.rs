//! Minimum-cost flow, by successive cheapest paths. A potential on each vertex makes every arc's cost
//! non-negative, so that Dijkstra's search serves. Bellman-Ford finds the first potentials, unless
//! there are cycles of negative cost to fill first.

use super::circulation::fill_negative_cycles;
use super::network::{Network, Place};
use std::{cmp::Reverse, collections::BinaryHeap};

/// A network with capacities and costs, which may be negative.
///
/// # Panics
/// Each method, for a vertex or an edge out of range.
///
/// ```
/// let mut roads = ricochet::algo::MinCostFlow::new(2);
/// roads.add_edge(0, 1, 2, 10);
/// let cheap = roads.add_edge(0, 1, 1, -3);
/// assert_eq!(roads.clone().slope(0, 1, i64::MAX), [(0, 0), (1, -3), (3, 17)]);
/// assert_eq!((roads.send_up_to(0, 1, 2), roads.flow_on(cheap)), ((2, 7), 1));
/// ```
#[doc(alias("MCMF", "min-cost max-flow"))]
#[derive(Clone, Debug)]
pub struct MinCostFlow(Network<i64, i64>);

impl MinCostFlow {
    /// `n` vertices and no edges. O(n).
    pub fn new(n: usize) -> Self {
        MinCostFlow(Network::new(n))
    }

    /// Adds a one-way edge with a cost for each unit, and gives its number, from 0. O(1).
    ///
    /// # Panics
    /// If `capacity` is negative.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: i64, cost: i64) -> usize {
        self.0.connect(from, to, capacity, [cost, -cost])
    }

    /// What an edge carries. O(1).
    #[track_caller]
    pub fn flow_on(&self, edge: usize) -> i64 {
        self.0.carried(edge)
    }

    /// Sends as much more as it can, at the least cost, and gives that amount and cost. O(nm + amount · m
    /// log n). With negative cycles and capacities up to U, O(m² log n log U) more.
    ///
    /// # Panics
    /// If the source is the sink.
    #[track_caller]
    pub fn send(&mut self, source: usize, sink: usize) -> (i64, i64) {
        self.send_up_to(source, sink, i64::MAX)
    }

    /// As [`send`](Self::send), but no more than `limit`.
    #[track_caller]
    pub fn send_up_to(&mut self, source: usize, sink: usize, limit: i64) -> (i64, i64) {
        self.slope(source, sink, limit).pop().unwrap()
    }

    /// As [`send_up_to`](Self::send_up_to), with the amount and the cost before the first path and after
    /// each. Between two of these points the least cost is linear.
    #[track_caller]
    pub fn slope(&mut self, source: usize, sink: usize, limit: i64) -> Vec<(i64, i64)> {
        self.0.check_ends(source, sink);
        let mut amount = 0;
        let (cycles_cost, mut potentials) = match self.potentials() {
            Some(potentials) => (0, potentials),
            None => fill_negative_cycles(&mut self.0),
        };
        let mut cost = i64::try_from(cycles_cost).expect("the cost does not fit i64");
        let mut points = vec![(amount, cost)];
        while amount < limit {
            let Some(path) = self.cheapest_path(source, sink, &mut potentials) else { break };
            let (more, price) = self.fill(&path, limit - amount);
            (amount, cost) = (amount + more, cost + price);
            points.push((amount, cost));
        }
        points
    }

    fn fill(&mut self, path: &[Place], limit: i64) -> (i64, i64) {
        let arcs = path.iter().map(|&(vertex, index)| &self.0.arcs[vertex][index]);
        let amount = arcs.clone().fold(limit, |least, arc| least.min(arc.room));
        let price: i64 = arcs.map(|arc| arc.cost).sum();
        for &place in path {
            self.0.push(place, amount);
        }
        (amount, amount * price)
    }

    /// Potentials under which no open arc is negative, unless there is a negative cycle.
    fn potentials(&self) -> Option<Vec<i64>> {
        let mut potentials = vec![0; self.0.arcs.len()];
        for _ in 0..=potentials.len() {
            let mut has_lowered = false;
            for (from, arcs) in self.0.arcs.iter().enumerate() {
                for arc in arcs {
                    let to = arc.to as usize;
                    if arc.room > 0 && potentials[from] + arc.cost < potentials[to] {
                        potentials[to] = potentials[from] + arc.cost;
                        has_lowered = true;
                    }
                }
            }
            if !has_lowered {
                return Some(potentials);
            }
        }
        None
    }

    /// Most arcs cost nothing under the potentials. What they reach skips the heap, and the rest enters
    /// it only once those are done, however often it was improved meanwhile.
    fn cheapest_path(
        &self,
        source: usize,
        sink: usize,
        potentials: &mut [i64],
    ) -> Option<Vec<Place>> {
        let mut distances = vec![i64::MAX; potentials.len()];
        let mut arrivals = vec![(0, 0); potentials.len()];
        let mut is_listed = vec![false; potentials.len()];
        let (mut nearest, mut improved, mut heap) = (vec![source], Vec::new(), BinaryHeap::new());
        distances[source] = 0;
        loop {
            let Some(from) = nearest.pop() else {
                for vertex in improved.drain(..) {
                    is_listed[vertex] = false;
                    heap.push((Reverse(distances[vertex]), vertex));
                }
                let (Reverse(distance), vertex) = heap.pop()?;
                nearest.extend((distance == distances[vertex]).then_some(vertex));
                continue;
            };
            let distance = distances[from];
            if distance >= distances[sink] {
                break;
            }
            for (index, arc) in self.0.arcs[from].iter().enumerate() {
                let to = arc.to as usize;
                let further = distance + arc.cost + potentials[from] - potentials[to];
                if further < distances[to] && arc.room > 0 {
                    (distances[to], arrivals[to]) = (further, (from, index));
                    if further == distance {
                        nearest.push(to);
                    } else if !std::mem::replace(&mut is_listed[to], true) {
                        improved.push(to);
                    }
                }
            }
        }
        for (potential, distance) in potentials.iter_mut().zip(&distances) {
            *potential += distances[sink].min(*distance);
        }
        Some(trace(&arrivals, source, sink))
    }
}

/// The arcs by which `end` is reached from `start`: one at least.
fn trace(arrivals: &[Place], start: usize, end: usize) -> Vec<Place> {
    std::iter::successors(Some(arrivals[end]), |&(from, _)| (from != start).then(|| arrivals[from]))
        .collect()
}
