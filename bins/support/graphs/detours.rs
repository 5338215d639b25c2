//! Lists all walks to a goal up to a given length, with no heap of walks, for an audit.
//!
//! A walk follows the tree of shortest paths, but for its detours: the edges that it takes off that
//! tree. Each detour adds a fixed amount to its length.

use crate::naive::Edge;
use crate::nearest::nearest_first;

/// A vertex that reaches the goal.
#[derive(Clone, Default)]
struct Stop {
    distance: i64,
    /// What each adds and where it leads, the cheapest first.
    detours: Vec<(i64, usize)>,
    /// The next stop on the way to the goal. After the goal comes the end, which is numbered n.
    next: usize,
    /// How many stops are left.
    depth: usize,
    /// A stop further on, chosen so that any stop is a logarithmic number of skips and steps away.
    skip: usize,
    /// The cheapest detour from here up to `skip`, which is left out.
    cheapest: i64,
}

pub struct Detours(Vec<Stop>);

impl Detours {
    pub fn new(n: usize, edges: &[Edge], goal: usize) -> Self {
        let turned: Vec<Edge> = edges.iter().map(|&(a, b, weight)| (b, a, weight)).collect();
        let arrivals = nearest_first(n, &turned, goal);
        let mut stops = vec![Stop { next: n, skip: n, ..Stop::default() }; n + 1];
        let mut is_in_tree = vec![false; edges.len()];
        for arrival in &arrivals {
            if let Some(index) = arrival.edge {
                is_in_tree[index] = true;
                stops[arrival.vertex].next = edges[index].1;
            }
            stops[arrival.vertex].distance = arrival.distance;
            stops[arrival.vertex].depth = stops[stops[arrival.vertex].next].depth + 1;
        }
        for (&(from, to, weight), is_in_tree) in edges.iter().zip(is_in_tree) {
            if !is_in_tree && stops[to].depth > 0 {
                let added = weight + stops[to].distance - stops[from].distance;
                stops[from].detours.push((added, to));
            }
        }
        for vertex in arrivals.iter().map(|arrival| arrival.vertex) {
            stops[vertex].detours.sort_unstable();
            let mut cheapest = stops[vertex].detours.first().map_or(i64::MAX, |detour| detour.0);
            let mut skip = stops[vertex].next;
            let (near, far) = (&stops[skip], &stops[stops[skip].skip]);
            // Two skips of one length make a longer one.
            if skip != n && near.depth - far.depth == far.depth - stops[far.skip].depth {
                (skip, cheapest) = (far.skip, cheapest.min(near.cheapest).min(far.cheapest));
            }
            (stops[vertex].skip, stops[vertex].cheapest) = (skip, cheapest);
        }
        Detours(stops)
    }

    /// The lengths of the walks from `start` that are at most `bound` long, or of `most` of them.
    pub fn lengths_up_to(&self, start: usize, bound: i64, most: usize) -> Vec<i64> {
        let first = &self.0[start];
        if first.depth == 0 || first.distance > bound {
            return Vec::new();
        }
        // Each walk's length, and where its last detour leads.
        let (mut walks, mut done) = (vec![(first.distance, start)], 0);
        while done < walks.len() && walks.len() < most {
            let (length, from) = walks[done];
            done += 1;
            let (spare, mut stop) = (bound - length, &self.0[from]);
            while stop.depth > 0 {
                if stop.cheapest > spare {
                    stop = &self.0[stop.skip];
                } else {
                    let affordable = stop.detours.iter().take_while(|detour| detour.0 <= spare);
                    walks.extend(affordable.map(|&(added, to)| (length + added, to)));
                    stop = &self.0[stop.next];
                }
            }
        }
        walks.iter().take(most).map(|walk| walk.0).collect()
    }
}
