//! Filling a network's negative cycles, by capacity scaling. Each round looks only at arcs with much
//! room. It fills the negative ones, and then moves what that leaves over along cheapest paths, in
//! large amounts; so a round takes O(m) paths, whatever the capacities.

use super::network::{Network, Place};
use std::{cmp::Reverse, collections::BinaryHeap};

struct Scaling<'n> {
    network: &'n mut Network<i64, i64>,
    potentials: Vec<i64>,
    /// How much more flows into each vertex than out of it.
    excess: Vec<i128>,
    cost: i128,
}

/// Returns what that costs, and potentials under which no open arc is negative.
pub fn fill_negative_cycles(network: &mut Network<i64, i64>) -> (i128, Vec<i64>) {
    let n = network.arcs.len();
    let mut scaling = Scaling { network, potentials: vec![0; n], excess: vec![0; n], cost: 0 };
    for unit in (0..63).rev().map(|bit| 1 << bit) {
        for from in 0..n {
            for index in 0..scaling.network.arcs[from].len() {
                let room = scaling.network.arcs[from][index].room;
                if room >= unit && scaling.reduced_cost((from, index)) < 0 {
                    scaling.push((from, index), room);
                }
            }
        }
        while let Some(path) = scaling.cheapest_path(unit) {
            for place in path {
                scaling.push(place, unit);
            }
        }
    }
    (scaling.cost, scaling.potentials)
}

impl Scaling<'_> {
    fn reduced_cost(&self, (from, index): Place) -> i64 {
        let arc = &self.network.arcs[from][index];
        arc.cost + self.potentials[from] - self.potentials[arc.to as usize]
    }

    fn push(&mut self, (from, index): Place, amount: i64) {
        let arc = self.network.arcs[from][index];
        self.network.push((from, index), amount);
        self.excess[from] -= amount as i128;
        self.excess[arc.to as usize] += amount as i128;
        self.cost += amount as i128 * arc.cost as i128;
    }

    /// From any vertex with a `unit` to spare to any that lacks one.
    fn cheapest_path(&mut self, unit: i64) -> Option<Vec<Place>> {
        let n = self.excess.len();
        let (mut distances, mut arrivals) = (vec![i64::MAX; n], vec![None; n]);
        let mut heap = BinaryHeap::new();
        for source in (0..n).filter(|&vertex| self.excess[vertex] >= unit as i128) {
            distances[source] = 0;
            heap.push((Reverse(0), source));
        }
        let end = loop {
            let (Reverse(distance), from) = heap.pop()?;
            if distance > distances[from] {
                continue;
            }
            if self.excess[from] <= -unit as i128 {
                break from;
            }
            for (index, arc) in self.network.arcs[from].iter().enumerate() {
                let (to, further) = (arc.to as usize, distance + self.reduced_cost((from, index)));
                if arc.room >= unit && further < distances[to] {
                    (distances[to], arrivals[to]) = (further, Some((from, index)));
                    heap.push((Reverse(further), to));
                }
            }
        };
        for (potential, &distance) in self.potentials.iter_mut().zip(&distances) {
            *potential += distance.min(distances[end]);
        }
        Some(std::iter::successors(arrivals[end], |&(from, _)| arrivals[from]).collect())
    }
}
