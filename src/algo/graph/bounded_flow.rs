//! Flows with lower bounds. Sending each edge's least amount leaves some vertices with too much and others
//! with too little, and one flow between the two kinds mends that if anything can.

use super::balance::balance;
use super::circulation::fill_negative_cycles;
use super::headroom::narrowed;
use super::network::Network;
use super::{bellman_ford, dinic, Graph};
use crate::algo::algebra::Weight;
use crate::algo::bounds::{checked, open_ends};
use std::ops::{Bound::Unbounded, RangeBounds};

/// A network whose edges each carry an amount within a range, and whose vertices may have supplies. Bounds
/// and costs may be negative.
///
/// # Panics
/// Each method, for a vertex out of range, or if a number of its answer does not fit `i64`.
///
/// ```
/// let mut pipes = ricochet::algo::BoundedFlow::new(3);
/// pipes.add_edge(0, 1, 2..=5, 1);
/// pipes.add_edge(1, 2, 0..=4, 1);
/// assert_eq!((pipes.feasible(), pipes.greatest(0, 2)), (None, Some((4, vec![4, 4]))));
/// pipes.add_free_edge(2, 0, 0..);
/// assert_eq!(pipes.cheapest().unwrap().cost, 4);
/// ```
#[doc(alias("L-R flow", "circulation", "b-flow", "flow with demands", "서큘레이션", "LR 플로우"))]
#[derive(Clone, Debug)]
pub struct BoundedFlow {
    supplies: Vec<i128>,
    pipes: Vec<Pipe>,
}

#[derive(Clone, Copy, Debug)]
struct Pipe {
    from: usize,
    to: usize,
    least: i64,
    most: Option<i64>,
    cost: i64,
}

/// A flow of the least cost, with its proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CheapestFlow {
    /// The sum of each edge's flow times its cost.
    pub cost: i128,
    /// The flow on each edge.
    pub flows: Vec<i64>,
    /// A potential for each vertex. An edge's cost plus the potential of its start minus that of its end is not
    /// negative where it could carry more, and not positive where it could carry less.
    pub potentials: Vec<i64>,
}

/// The room on an edge with no upper end: more than twice that of all other edges together.
const UNLIMITED: i128 = 1 << 96;

impl BoundedFlow {
    /// Makes a network of `n` vertices and no edges, in O(n).
    pub fn new(n: usize) -> Self {
        BoundedFlow { supplies: vec![0; n], pipes: Vec::new() }
    }

    /// Adds an edge with a cost for each unit in O(1), and gives its number, from 0.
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
        assert!(amounts.start_bound() != Unbounded, "the range has no lower end");
        assert!(cost != i64::MIN, "a cost is i64::MIN");
        let is_limited = amounts.end_bound() != Unbounded;
        let (least, most) = open_ends(amounts).expect("the range is empty");
        let (from, to) = (checked(from, self.supplies.len()), checked(to, self.supplies.len()));
        self.pipes.push(Pipe { from, to, least, most: is_limited.then_some(most), cost });
        self.pipes.len() - 1
    }

    /// Adds an edge that costs nothing, as [`add_edge`](Self::add_edge) does.
    #[track_caller]
    pub fn add_free_edge(
        &mut self,
        from: usize,
        to: usize,
        amounts: impl RangeBounds<i64>,
    ) -> usize {
        self.add_edge(from, to, amounts, 0)
    }

    /// Makes `amount` more leave a vertex than enter it, in O(1). A demand is a negative supply.
    #[track_caller]
    pub fn add_supply(&mut self, vertex: usize, amount: i64) {
        let vertex = checked(vertex, self.supplies.len());
        self.supplies[vertex] += amount as i128;
    }

    /// Finds a flow on each edge that meets every bound and supply, if there is one. O(n²√m log n) at worst, and
    /// close to linear in practice.
    pub fn feasible(&self) -> Option<Vec<i64>> {
        Some(self.flows(&self.balanced(&[])?))
    }

    /// Finds the most that can go from `source` to `sink` besides the supplies, and the flow on each edge. With
    /// the two swapped, it gives minus the least. O(n²m).
    ///
    /// # Panics
    /// If the source is the sink, or edges with no upper end join them.
    #[track_caller]
    pub fn greatest(&self, source: usize, sink: usize) -> Option<(i64, Vec<i64>)> {
        let mut network = self.balanced(&[(source, sink), (sink, source)])?;
        let returned = close_last_edge(&mut network) - close_last_edge(&mut network);
        let more = dinic::send(&mut network, source, sink);
        assert!(more < UNLIMITED / 2, "the flow can grow without end");
        Some((narrowed(returned + more), self.flows(&network)))
    }

    /// Finds a feasible flow of the least cost, if there is any. O(m² log n log U) for amounts up to U.
    ///
    /// # Panics
    /// If edges with no upper end form a cycle of negative cost.
    #[track_caller]
    pub fn cheapest(&self) -> Option<CheapestFlow> {
        let mut network = self.balanced(&[])?;
        // These potentials keep the edges with no upper end from ever being filled.
        let first = potentials(&network, UNLIMITED / 2).expect("the cost can fall without end");
        fill_negative_cycles(&mut network, first);
        let flows = self.flows(&network);
        let costs =
            self.pipes.iter().zip(&flows).map(|(pipe, &flow)| pipe.cost as i128 * flow as i128);
        let cost = costs.fold(0, Weight::plus);
        let potentials = potentials(&network, 1).unwrap().into_iter().map(narrowed).collect();
        Some(CheapestFlow { cost, flows, potentials })
    }

    /// A network whose edges carry what a feasible flow has above their least amounts. The `extra` edges come
    /// last, and have no bounds.
    #[track_caller]
    fn balanced(&self, extra: &[(usize, usize)]) -> Option<Network<i128, i64>> {
        let (mut network, mut excess) = (Network::new(self.supplies.len()), self.supplies.clone());
        for &Pipe { from, to, least, most, cost } in &self.pipes {
            let room = most.map_or(UNLIMITED, |most| most as i128 - least as i128);
            network.connect(from, to, room, [cost, -cost]);
            excess[from] -= least as i128;
            excess[to] += least as i128;
        }
        for &(from, to) in extra {
            network.connect(from, to, UNLIMITED, [0, 0]);
        }
        balance(&mut network, excess).then_some(network)
    }

    fn flows(&self, network: &Network<i128, i64>) -> Vec<i64> {
        let flow = |(edge, pipe): (usize, &Pipe)| pipe.least as i128 + network.carried(edge);
        self.pipes.iter().enumerate().map(flow).map(narrowed).collect()
    }
}

/// Takes away all room from the last edge, forgets it, and gives what it carried.
fn close_last_edge(network: &mut Network<i128, i64>) -> i128 {
    let (to, index) = network.backward.pop().unwrap();
    let back = network.arcs[to][index];
    network.arcs[to][index].room = 0;
    network.arcs[back.to as usize][back.twin as usize].room = 0;
    back.room
}

/// Potentials under which no arc with at least that much room is negative, unless those have a negative cycle.
fn potentials(network: &Network<i128, i64>, room: i128) -> Option<Vec<i128>> {
    let (n, mut open) = (network.arcs.len(), Vec::new());
    for (from, arcs) in network.arcs.iter().enumerate() {
        let roomy = arcs.iter().filter(|arc| arc.room >= room);
        open.extend(roomy.map(|arc| (from as u32, arc.to, arc.cost as i128)));
    }
    let paths = bellman_ford(&Graph::directed(n, open), 0..n)?;
    (0..n).map(|vertex| paths.distance(vertex)).collect()
}
