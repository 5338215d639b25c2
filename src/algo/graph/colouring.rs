//! The chromatic number. A set takes k + 1 colours if it is the union of one that takes k and an
//! independent one, and all such unions are one OR convolution.

use super::Graph;
use crate::algo::poly::{subset_sums, undo_subset_sums};

/// A colour for each vertex, from 0, so that neighbours differ and the fewest are used. Directions and loops
/// are ignored. O(2ⁿ · n · colours) in time, and 17 · 2ⁿ bytes.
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
#[doc(alias("chromatic number", "graph coloring"))]
#[track_caller]
pub fn least_colouring<W: Copy>(graph: &Graph<W>) -> Vec<usize> {
    let n = graph.vertices();
    assert!(n <= 24, "there are over 24 vertices");
    let mut neighbours = vec![0; n];
    for from in 0..n {
        for to in graph.neighbours(from) {
            neighbours[from.max(to)] |= 1 << from.min(to);
        }
    }
    // How many colours each set needs, where that is known.
    let mut needs = vec![0; 1 << n];
    for set in 1..needs.len() {
        let last = set.ilog2() as usize;
        let rest = set - (1 << last);
        needs[set] = if needs[rest] <= 1 && neighbours[last] & rest == 0 { 1 } else { u8::MAX };
    }
    let subsets_within = |needs: &[u8], most: u8| {
        let mut counts: Vec<u64> = needs.iter().map(|&need| (need <= most) as u64).collect();
        subset_sums(&mut counts);
        counts
    };
    let (independent, mut left, mut colours) = (subsets_within(&needs, 1), needs.len() - 1, 1);
    while needs[left] == u8::MAX {
        let mut unions = subsets_within(&needs, colours);
        for (count, &other) in unions.iter_mut().zip(&independent) {
            *count *= other;
        }
        undo_subset_sums(&mut unions);
        colours += 1;
        for (need, count) in needs.iter_mut().zip(unions) {
            if count > 0 {
                *need = colours.min(*need);
            }
        }
    }
    let mut colouring = vec![0; n];
    while left > 0 {
        let helps =
            |&set: &usize| set & !left == 0 && needs[set] == 1 && needs[left - set] < needs[left];
        let class = (1..=left).find(helps).unwrap();
        left -= class;
        for vertex in (0..n).filter(|vertex| class >> vertex & 1 == 1) {
            colouring[vertex] = needs[left] as usize;
        }
    }
    colouring
}
