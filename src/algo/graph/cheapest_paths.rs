//! Minimum-cost flow, by successive cheapest paths. A potential on each node makes every arc's cost
//! non-negative, so that Dijkstra's search serves. Bellman-Ford finds the first potentials, once any
//! cycles of negative cost are filled.

use super::circulation::{fill_negative_cycles, flow_cost};
use super::network::{Network, Place};
use crate::algo::algebra::{Number, Weight};
use std::{cmp::Reverse, collections::BinaryHeap};

/// The amount and the cost, before the first path and after each.
pub type Progress = Vec<(i64, i128)>;

/// Sends up to `limit` between two nodes, with potentials of type `P`.
pub fn send_cheapest<P: Number + Ord + From<i64>>(
    network: &mut Network<i64, i64>,
    source: usize,
    sink: usize,
    limit: i64,
) -> Progress {
    let (mut amount, mut cost) = (0, 0);
    let mut potentials: Vec<P> = first_potentials(network).unwrap_or_else(|| {
        let before = flow_cost(network);
        fill_negative_cycles(network, vec![0; network.arcs.len()]);
        cost = flow_cost(network).plus(-before);
        first_potentials(network).unwrap()
    });
    let mut points = vec![(amount, cost)];
    while amount < limit {
        let Some(path) = cheapest_path(network, source, sink, &mut potentials) else { break };
        let arcs = path.iter().map(|&(node, index)| &network.arcs[node][index]);
        let more = arcs.clone().fold(limit - amount, |least, arc| least.min(arc.room));
        let price: i128 = arcs.map(|arc| arc.cost as i128).sum();
        for place in path {
            network.push(place, more);
        }
        amount += more;
        cost = cost.plus(price.checked_mul(more as i128).expect("a sum does not fit its type"));
        points.push((amount, cost));
    }
    points
}

/// Potentials under which no open arc is negative, unless there is a negative cycle.
fn first_potentials<P: Number + From<i64>>(network: &Network<i64, i64>) -> Option<Vec<P>> {
    let mut potentials = vec![P::default(); network.arcs.len()];
    for _ in 0..=potentials.len() {
        let mut has_lowered = false;
        for (from, arcs) in network.arcs.iter().enumerate() {
            for arc in arcs.iter().filter(|arc| arc.room > 0) {
                // Any path fits, so a walk that does not has gone round a negative cycle.
                let further = potentials[from].checked_plus(arc.cost.into())?;
                if further < potentials[arc.to as usize] {
                    potentials[arc.to as usize] = further;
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
fn cheapest_path<P: Number + Ord + From<i64>>(
    network: &Network<i64, i64>,
    source: usize,
    sink: usize,
    potentials: &mut [P],
) -> Option<Vec<Place>> {
    let mut distances = vec![P::GREATEST; potentials.len()];
    let mut arrivals = vec![(0, 0); potentials.len()];
    let mut is_listed = vec![false; potentials.len()];
    let (mut nearest, mut improved, mut heap) = (vec![source], Vec::new(), BinaryHeap::new());
    distances[source] = P::default();
    loop {
        let Some(from) = nearest.pop() else {
            for node in improved.drain(..) {
                is_listed[node] = false;
                heap.push((Reverse(distances[node]), node));
            }
            let (Reverse(distance), node) = heap.pop()?;
            nearest.extend((distance == distances[node]).then_some(node));
            continue;
        };
        let distance = distances[from];
        if distance >= distances[sink] {
            break;
        }
        let start = distance + potentials[from];
        for (index, arc) in network.arcs[from].iter().enumerate() {
            let to = arc.to as usize;
            let further = start + arc.cost.into() - potentials[to];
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
    for (potential, &distance) in potentials.iter_mut().zip(&distances) {
        *potential = *potential + distances[sink].min(distance);
    }
    let before = |&(from, _): &Place| (from != source).then(|| arrivals[from]);
    Some(std::iter::successors(Some(arrivals[sink]), before).collect())
}
