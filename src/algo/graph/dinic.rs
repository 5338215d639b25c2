//! Dinic's maximum flow. Each phase fills every shortest path, and tries no dead arc twice; the next
//! phase's paths are then longer.

use super::network::Network;
use super::NONE;
use crate::algo::algebra::{lesser, Additive, Weight};

/// An arc of the path that is being searched.
struct Step<F> {
    from: usize,
    /// Of what was offered to its end, how much is still there, and how much has reached the sink.
    left: F,
    sent: F,
}

/// Sends as much more as it can between two vertices, and says how much.
#[track_caller]
pub fn send<F: Additive + Weight, C: Copy + Default>(
    network: &mut Network<F, C>,
    source: usize,
    sink: usize,
) -> F {
    let (sink, mut total) = (network.start_flow(source, sink), F::default());
    loop {
        let levels = network.levels(source);
        if levels[sink] == NONE {
            return total;
        }
        total = total.plus(blocking_flow(network, source, sink, &levels));
    }
}

/// One phase. A node passes on all that it is offered before the search steps back, so a stretch
/// that many paths start with is walked once.
#[track_caller]
fn blocking_flow<F: Additive + Weight, C: Copy + Default>(
    network: &mut Network<F, C>,
    source: usize,
    sink: usize,
    levels: &[u32],
) -> F {
    let zero = F::default();
    let mut cursors = vec![0; levels.len()];
    let mut path: Vec<Step<F>> = Vec::new();
    let (mut at, mut total) = (source, zero);
    loop {
        let has_more = at != sink && path.last().map_or(true, |step| step.left > zero);
        if let Some(arc) = network.arcs[at].get(cursors[at]).filter(|_| has_more) {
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
        network.push((at, cursors[at]), sent);
        // What could not pass on all that it was offered is a dead end.
        cursors[at] += has_more as usize;
        match path.last_mut() {
            Some(before) => (before.left, before.sent) = (before.left - sent, before.sent + sent),
            None => total = total.plus(sent),
        }
    }
}
