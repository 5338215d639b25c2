//! Moving excesses to deficits, by push-relabel. A node's label is at most its distance to a deficit, and the
//! excess with the highest label moves first. So excesses merge on their way, and a long path is walked once,
//! where Dinic's method would take a phase for each distance.

use super::network::Network;
use super::NONE;
use std::collections::{BinaryHeap, VecDeque};

/// Sends each node's excess to those whose excess is negative, and says whether all were met. O(n²√m) steps
/// of a heap.
pub fn balance(network: &mut Network<i128, i64>, mut excess: Vec<i128>) -> bool {
    let n = excess.len();
    loop {
        let (mut labels, mut cursors) = (distances(network, &excess), vec![0; n]);
        let mut active: BinaryHeap<(u32, usize)> =
            (0..n).filter(|&node| excess[node] > 0).map(|node| (labels[node], node)).collect();
        // Labels fall behind, so they are measured again once raising them has cost as much as that does.
        let mut work = 0;
        while work <= n + 2 * network.backward.len() {
            let Some((label, from)) = active.pop() else {
                return excess.iter().all(|&left| left == 0);
            };
            if label as usize >= n {
                return false;
            }
            while let Some(&arc) = network.arcs[from].get(cursors[from]) {
                let (to, amount) = (arc.to as usize, arc.room.min(excess[from]));
                if amount > 0 && labels[to] < label {
                    network.push((from, cursors[from]), amount);
                    if excess[to] <= 0 && excess[to] + amount > 0 {
                        active.push((labels[to], to));
                    }
                    excess[to] += amount;
                    excess[from] -= amount;
                    if excess[from] == 0 {
                        break;
                    }
                }
                cursors[from] += 1;
            }
            if excess[from] > 0 {
                let open = network.arcs[from].iter().filter(|arc| arc.room > 0);
                let lowest = open.map(|arc| labels[arc.to as usize]).min().unwrap_or(NONE);
                (labels[from], cursors[from]) = (lowest.saturating_add(1), 0);
                active.push((labels[from], from));
                work += network.arcs[from].len();
            }
        }
    }
}

/// How many arcs with room lead from each node to a deficit, or `NONE`.
fn distances(network: &Network<i128, i64>, excess: &[i128]) -> Vec<u32> {
    let mut labels: Vec<u32> = excess.iter().map(|&left| if left < 0 { 0 } else { NONE }).collect();
    let mut queue: VecDeque<usize> = (0..excess.len()).filter(|&node| excess[node] < 0).collect();
    while let Some(to) = queue.pop_front() {
        for back in &network.arcs[to] {
            let from = back.to as usize;
            if labels[from] == NONE && network.arcs[from][back.twin as usize].room > 0 {
                labels[from] = labels[to] + 1;
                queue.push_back(from);
            }
        }
    }
    labels
}
