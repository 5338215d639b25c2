//! Flows with lower bounds. Sending each edge's least amount leaves some vertices with too much and others
//! with too little, and one maximum flow between the two kinds mends that if anything can.

use super::circulation::fill_negative_cycles;
use super::network::Network;
use super::{bellman_ford, Graph, MaxFlow};
use crate::algo::bounds::{checked, open_ends};
use std::ops::RangeBounds;

/// A network whose edges each carry an amount within a range, and whose vertices may have supplies. Bounds
/// and costs may be negative. All amounts together stay below 2⁵⁹.
///
/// # Panics
/// Each method, for a vertex out of range; `greatest` and `cheapest`, if edges with no upper end leave no best flow.
///
/// ```
/// let mut pipes = ricochet::algo::prelude::BoundedFlow::new(3);
/// pipes.add_edge(0, 1, 2..=5, 1);
/// pipes.add_edge(1, 2, 0..=4, 1);
/// assert_eq!((pipes.feasible(), pipes.greatest(0, 2)), (None, Some((4, vec![4, 4]))));
/// pipes.add_edge(2, 0, 0.., 0);
/// assert_eq!(pipes.cheapest().unwrap().cost, 4);
/// ```
#[doc(alias("L-R flow", "circulation", "b-flow", "flow with demands"))]
#[derive(Clone, Debug)]
pub struct BoundedFlow {
    supplies: Vec<i64>,
    pipes: Vec<Pipe>,
}

#[derive(Clone, Copy, Debug)]
struct Pipe {
    from: usize,
    to: usize,
    least: i64,
    most: i64,
    cost: i64,
}

/// A flow of the least cost, with its proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CheapestFlow {
    /// The sum of each edge's amount times its cost.
    pub cost: i128,
    /// What each edge carries.
    pub flows: Vec<i64>,
    /// For each vertex. An edge's cost plus the potential of its start minus that of its end is not negative
    /// where it could carry more, and not positive where it could carry less.
    pub potentials: Vec<i64>,
}

const UNLIMITED: i64 = 1 << 60;

impl BoundedFlow {
    /// `n` vertices and no edges. O(n).
    pub fn new(n: usize) -> Self {
        BoundedFlow { supplies: vec![0; n], pipes: Vec::new() }
    }

    /// Adds an edge, with a cost for each unit, and gives its number, from 0. O(1).
    ///
    /// # Panics
    /// If `amounts` is empty, or has no lower end.
    #[track_caller]
    pub fn add_edge(
        &mut self,
        from: usize,
        to: usize,
        amounts: impl RangeBounds<i64>,
        cost: i64,
    ) -> usize {
        let ends = open_ends(amounts).filter(|&(least, _)| least > -UNLIMITED);
        let (least, most) = ends.expect("the range is empty, or has no lower end");
        let (from, to) = (checked(from, self.supplies.len()), checked(to, self.supplies.len()));
        self.pipes.push(Pipe { from, to, least, most: most.min(UNLIMITED), cost });
        self.pipes.len() - 1
    }

    /// Makes `amount` more leave a vertex than enter it; a demand is negative. O(1).
    #[track_caller]
    pub fn add_supply(&mut self, vertex: usize, amount: i64) {
        let vertex = checked(vertex, self.supplies.len());
        self.supplies[vertex] += amount;
    }

    /// What each edge carries in some flow that meets every bound and supply, if any does. One maximum flow.
    pub fn feasible(&self) -> Option<Vec<i64>> {
        let n = self.supplies.len();
        let (mut network, mut spare) = (MaxFlow::new(n + 2), self.supplies.clone());
        for pipe in &self.pipes {
            network.add_edge(pipe.from, pipe.to, pipe.most - pipe.least);
            spare[pipe.from] -= pipe.least;
            spare[pipe.to] += pipe.least;
        }
        for (vertex, &amount) in spare.iter().enumerate() {
            let (from, to) = if amount > 0 { (n, vertex) } else { (vertex, n + 1) };
            network.add_edge(from, to, amount.abs());
        }
        let is_met = 2 * network.send(n, n + 1) == spare.iter().map(|amount| amount.abs()).sum();
        is_met.then(|| {
            (0..self.pipes.len())
                .map(|edge| self.pipes[edge].least + network.flow_on(edge))
                .collect()
        })
    }

    /// The most that can go from `source` to `sink` besides the supplies, and what each edge then carries. With the
    /// two swapped, it is minus the least. Two maximum flows.
    #[track_caller]
    pub fn greatest(&self, source: usize, sink: usize) -> Option<(i64, Vec<i64>)> {
        let mut closed = self.clone();
        closed.add_edge(source, sink, 0.., 0);
        closed.add_edge(sink, source, 0.., 0);
        let mut flows = closed.feasible()?;
        let sent = flows.pop()? - flows.pop()?;
        let mut network = MaxFlow::new(self.supplies.len());
        for (from, to, room, _) in self.rooms(&flows) {
            network.add_edge(from, to, room);
        }
        let more = network.send(source, sink);
        Some((sent + more, shifted(flows, |arc| network.flow_on(arc))))
    }

    /// A feasible flow of the least cost, if there is any. O(m² log n log U) for amounts up to U.
    pub fn cheapest(&self) -> Option<CheapestFlow> {
        let (n, flows) = (self.supplies.len(), self.feasible()?);
        let mut network = Network::new(n);
        for (from, to, room, cost) in self.rooms(&flows) {
            network.connect(from, to, room, [cost, -cost]);
        }
        fill_negative_cycles(&mut network);
        let flows = shifted(flows, |arc| network.carried(arc));
        let open = self
            .rooms(&flows)
            .into_iter()
            .filter(|arc| arc.2 > 0)
            .map(|(from, to, _, cost)| (from, to, cost));
        let paths = bellman_ford(&Graph::directed(n, open), 0..n)?;
        let cost = self
            .pipes
            .iter()
            .zip(&flows)
            .map(|(pipe, &flow)| pipe.cost as i128 * flow as i128)
            .sum();
        Some(CheapestFlow {
            cost,
            flows,
            potentials: (0..n).filter_map(|vertex| paths.distance(vertex)).collect(),
        })
    }

    /// Two arcs for each edge, to carry more and to carry less: their ends, room and cost.
    fn rooms(&self, flows: &[i64]) -> Vec<(usize, usize, i64, i64)> {
        let mut arcs = Vec::new();
        for (&Pipe { from, to, least, most, cost }, flow) in self.pipes.iter().zip(flows) {
            arcs.extend([(from, to, most - flow, cost), (to, from, flow - least, -cost)]);
        }
        arcs
    }
}

/// The flows, once those two arcs have carried their amounts.
fn shifted(mut flows: Vec<i64>, carried: impl Fn(usize) -> i64) -> Vec<i64> {
    for (edge, flow) in flows.iter_mut().enumerate() {
        *flow += carried(2 * edge) - carried(2 * edge + 1);
        assert!(*flow < UNLIMITED / 2, "the flow can grow without end");
    }
    flows
}
