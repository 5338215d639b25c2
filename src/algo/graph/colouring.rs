//! The chromatic number, by backtracking in Brélaz's order: the next vertex is the one whose neighbours have the
//! most colours already, so a dead end shows early.

use super::Graph;

const MOST_VERTICES: usize = 24;

/// Colours the vertices with the fewest colours, from 0, so that neighbours differ. Directions and loops
/// are ignored. It takes exponential time, and O(n) memory.
///
/// # Panics
/// Past 24 vertices.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let pentagon = Graph::undirected(5, (0..5).map(|at| (at, (at + 1) % 5)));
/// assert_eq!(least_colouring(&pentagon).into_iter().max(), Some(2));
/// ```
#[doc(alias("chromatic number", "graph coloring", "DSATUR", "채색수", "그래프 색칠"))]
#[track_caller]
pub fn least_colouring<W: Copy>(graph: &Graph<W>) -> Vec<usize> {
    let n = graph.vertex_count();
    assert!(n <= MOST_VERTICES, "there are over {MOST_VERTICES} vertices");
    let mut neighbours = vec![0; n];
    for from in 0..n {
        for to in graph.neighbours(from).filter(|&to| to != from) {
            neighbours[from] |= 1 << to;
            neighbours[to] |= 1 << from;
        }
    }
    let mut search =
        Search { neighbours, colours: vec![0; n], best: Vec::new(), best_count: n + 1 };
    search.extend((1 << n) - 1, 0, [0; MOST_VERTICES]);
    search.best
}

/// A set of vertices or of colours is a bit mask.
struct Search {
    neighbours: Vec<u32>,
    colours: Vec<usize>,
    best: Vec<usize>,
    best_count: usize,
}

impl Search {
    /// Colours the vertices that are `left`. `barred` has the colours of each vertex's neighbours.
    fn extend(&mut self, left: u32, used: usize, barred: [u32; MOST_VERTICES]) {
        let urgency = |&vertex: &usize| {
            (barred[vertex].count_ones(), (self.neighbours[vertex] & left).count_ones())
        };
        let Some(vertex) = members(left).max_by_key(urgency) else {
            (self.best, self.best_count) = (self.colours.clone(), used);
            return;
        };
        for colour in members(!barred[vertex]).take_while(|&colour| colour <= used) {
            let used = used.max(colour + 1);
            if used >= self.best_count {
                return;
            }
            let mut next = barred;
            for other in members(self.neighbours[vertex] & left) {
                next[other] |= 1 << colour;
            }
            self.colours[vertex] = colour;
            self.extend(left - (1 << vertex), used, next);
            // A colour that bars nothing new from its neighbours is as good as any.
            if next == barred {
                return;
            }
        }
    }
}

fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
