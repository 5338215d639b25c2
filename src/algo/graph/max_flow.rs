//! Dinic's maximum flow. Each phase fills every shortest path, and tries no dead arc twice; the next
//! phase's paths are then longer.

use super::network::Network;
use super::NONE;
use crate::algo::algebra::{lesser, Additive};
use crate::algo::bounds::checked;

/// A network with capacities `F`.
///
/// # Panics
/// Each method, for a vertex or an edge out of range.
///
/// ```
/// let mut pipes = ricochet::algo::MaxFlow::new(3);
/// let first = pipes.add_edge(0, 1, 5);
/// pipes.add_edge(1, 2, 3);
/// assert_eq!((pipes.send(0, 2), pipes.flow_on(first)), (3, 3));
/// assert_eq!(pipes.min_cut(0), [true, true, false]);
/// ```
#[doc(alias("max flow", "Dinic", "min cut"))]
#[derive(Clone, Debug)]
pub struct MaxFlow<F = i64>(Network<F, ()>);

/// An arc of the path that is being searched.
struct Step<F> {
    from: usize,
    /// Of what was offered to its end, how much is still there, and how much has reached the sink.
    left: F,
    sent: F,
}

impl<F: Additive + PartialOrd> MaxFlow<F> {
    /// `n` vertices and no edges. O(n).
    pub fn new(n: usize) -> Self {
        MaxFlow(Network::new(n))
    }

    /// Adds a one-way edge, and gives its number, from 0. O(1).
    ///
    /// # Panics
    /// If `capacity` is negative.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: F) -> usize {
        self.0.connect(from, to, capacity, [(), ()])
    }

    /// Sends as much more as it can, and says how much. O(n²m), or O(m√m) with capacities of 1.
    ///
    /// # Panics
    /// If the source is the sink.
    #[track_caller]
    pub fn send(&mut self, source: usize, sink: usize) -> F {
        self.0.check_ends(source, sink);
        let mut total = F::default();
        loop {
            let levels = self.levels(source);
            if levels[sink] == NONE {
                return total;
            }
            total = total + self.blocking_flow(source, sink, &levels);
        }
    }

    /// One phase. A vertex passes on all that it is offered before the search steps back, so a stretch
    /// that many paths start with is walked once.
    fn blocking_flow(&mut self, source: usize, sink: usize, levels: &[u32]) -> F {
        let zero = F::default();
        let mut cursors = vec![0; levels.len()];
        let mut path: Vec<Step<F>> = Vec::new();
        let (mut at, mut total) = (source, zero);
        loop {
            let has_more = at != sink && path.last().map_or(true, |step| step.left > zero);
            if let Some(arc) = self.0.arcs[at].get(cursors[at]).filter(|_| has_more) {
                if arc.room > zero && levels[arc.to as usize] == levels[at] + 1 {
                    let left = path.last().map_or(arc.room, |step| lesser(step.left, arc.room));
                    path.push(Step { from: at, left, sent: zero });
                    at = arc.to as usize;
                } else {
                    cursors[at] += 1;
                }
                continue;
            }
            let Some(step) = path.pop() else { return total };
            let sent = if at == sink { step.left } else { step.sent };
            at = step.from;
            self.0.push((at, cursors[at]), sent);
            // What could not pass on all that it was offered is a dead end.
            cursors[at] += has_more as usize;
            match path.last_mut() {
                Some(before) => {
                    (before.left, before.sent) = (before.left - sent, before.sent + sent)
                }
                None => total = total + sent,
            }
        }
    }

    /// What an edge carries. O(1).
    #[track_caller]
    pub fn flow_on(&self, edge: usize) -> F {
        self.0.carried(edge)
    }

    /// After [`send`](Self::send): whether each vertex is on the source's side of a least cut. O(n + m).
    #[track_caller]
    pub fn min_cut(&self, source: usize) -> Vec<bool> {
        let levels = self.levels(checked(source, self.0.arcs.len()));
        levels.into_iter().map(|level| level != NONE).collect()
    }

    fn levels(&self, source: usize) -> Vec<u32> {
        let mut levels = vec![NONE; self.0.arcs.len()];
        levels[source] = 0;
        let mut queue = std::collections::VecDeque::from([source]);
        while let Some(from) = queue.pop_front() {
            for arc in &self.0.arcs[from] {
                if arc.room > F::default() && levels[arc.to as usize] == NONE {
                    levels[arc.to as usize] = levels[from] + 1;
                    queue.push_back(arc.to as usize);
                }
            }
        }
        levels
    }
}
