//! Filling a network's negative cycles, by capacity scaling. Each round looks only at arcs with much
//! room. It fills the negative ones, and then moves what that leaves over along cheapest paths, in
//! large amounts; so a round takes O(m) paths, whatever the capacities.

use super::headroom::narrowed;
use super::network::{Network, Place};
use crate::algo::algebra::{Number, Weight};
use std::{cmp::Reverse, collections::BinaryHeap};

struct Scaling<'n, F> {
    network: &'n mut Network<F, i64>,
    potentials: Vec<i128>,
    /// How much more flows into each node than out of it.
    excess: Vec<i128>,
}

/// What all that the edges carry costs.
pub fn flow_cost(network: &Network<i64, i64>) -> i128 {
    let backward = network.backward.iter().map(|&(node, index)| network.arcs[node][index]);
    backward.fold(0, |total, arc| total.plus(-arc.cost as i128 * arc.room as i128))
}

/// Leaves no negative cycle with room. An arc with far more room than any that is negative under the given
/// potentials is never filled.
pub fn fill_negative_cycles<F: Number<Wide = i128>>(
    network: &mut Network<F, i64>,
    potentials: Vec<i128>,
) {
    let n = network.arcs.len();
    let mut scaling = Scaling { network, potentials, excess: vec![0; n] };
    let mut widest = 1;
    for from in 0..n {
        for index in 0..scaling.network.arcs[from].len() {
            if scaling.reduced_cost((from, index)) < 0 {
                widest = scaling.room((from, index)).max(widest);
            }
        }
    }
    for unit in (0..=widest.ilog2()).rev().map(|bit| 1 << bit) {
        for from in 0..n {
            for index in 0..scaling.network.arcs[from].len() {
                let room = scaling.room((from, index));
                if room >= unit && scaling.reduced_cost((from, index)) < 0 {
                    scaling.push((from, index), room);
                }
            }
        }
        while let Some((end, path)) = scaling.cheapest_path(unit) {
            let most = scaling.excess[path[path.len() - 1].0].min(-scaling.excess[end]);
            let amount = path.iter().fold(most, |least, &place| least.min(scaling.room(place)));
            for place in path {
                scaling.push(place, amount);
            }
        }
    }
}

impl<F: Number<Wide = i128>> Scaling<'_, F> {
    fn room(&self, (from, index): Place) -> i128 {
        self.network.arcs[from][index].room.to_wide()
    }

    fn reduced_cost(&self, (from, index): Place) -> i128 {
        let arc = &self.network.arcs[from][index];
        arc.cost as i128 + self.potentials[from] - self.potentials[arc.to as usize]
    }

    fn push(&mut self, (from, index): Place, amount: i128) {
        self.network.push((from, index), narrowed(amount));
        self.excess[from] -= amount;
        self.excess[self.network.arcs[from][index].to as usize] += amount;
    }

    /// A node that lacks a `unit`, and the arcs back from it to one with a `unit` to spare.
    fn cheapest_path(&mut self, unit: i128) -> Option<(usize, Vec<Place>)> {
        let n = self.excess.len();
        let (mut distances, mut arrivals) = (vec![i128::MAX; n], vec![None; n]);
        let mut heap = BinaryHeap::new();
        for source in (0..n).filter(|&node| self.excess[node] >= unit) {
            distances[source] = 0;
            heap.push((Reverse(0), source));
        }
        let end = loop {
            let (Reverse(distance), from) = heap.pop()?;
            if distance > distances[from] {
                continue;
            }
            if self.excess[from] <= -unit {
                break from;
            }
            let start = distance + self.potentials[from];
            for (index, arc) in self.network.arcs[from].iter().enumerate() {
                let to = arc.to as usize;
                let further = start + arc.cost as i128 - self.potentials[to];
                if further < distances[to] && arc.room.to_wide() >= unit {
                    (distances[to], arrivals[to]) = (further, Some((from, index)));
                    heap.push((Reverse(further), to));
                }
            }
        };
        for (potential, &distance) in self.potentials.iter_mut().zip(&distances) {
            *potential += distance.min(distances[end]);
        }
        Some((end, std::iter::successors(arrivals[end], |&(from, _)| arrivals[from]).collect()))
    }
}
