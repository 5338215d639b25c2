//! Floyd-Warshall. Step `k` lets paths pass through vertex `k` too: each is the old one, or two old
//! ones that meet there.

use super::Graph;
use crate::algo::algebra::{greater, lesser, Number};

/// The distance from each vertex to each, or `None` if there is a negative cycle. O(n³).
///
/// # Panics
/// If a shortest distance does not fit `W`.
///
/// ```
/// use ricochet::algo::{floyd_warshall, Graph};
///
/// let table = floyd_warshall(&Graph::directed(3, [(0, 1, 4), (1, 2, -1)])).unwrap();
/// assert_eq!((table[0][2], table[2][0]), (Some(3), None));
/// ```
#[doc(alias("Floyd-Warshall", "APSP"))]
#[track_caller]
pub fn floyd_warshall<W: Number>(graph: &Graph<W>) -> Option<Vec<Vec<Option<W>>>> {
    let n = graph.vertices();
    let mut table = vec![vec![W::GREATEST; n]; n];
    for (from, row) in table.iter_mut().enumerate() {
        row[from] = W::default();
        for (to, weight) in graph.edges(from) {
            row[to] = lesser(row[to], weight);
        }
    }
    for via in 0..n {
        let onward = table[via].clone();
        if onward[via] < W::default() {
            return None;
        }
        for row in table.iter_mut().filter(|row| row[via] != W::GREATEST) {
            let first = row[via];
            // A detour that would not fit is longer than any distance that does.
            let room = W::GREATEST - greater(first, W::default());
            for (best, &second) in row.iter_mut().zip(&onward) {
                *best = lesser(*best, if second < room { first + second } else { W::GREATEST });
            }
        }
    }
    for row in table.iter().filter(|row| row.contains(&W::GREATEST)) {
        for from in (0..n).filter(|&from| row[from] != W::GREATEST) {
            let is_reached = graph.neighbours(from).all(|to| row[to] != W::GREATEST);
            assert!(is_reached, "a distance does not fit its type");
        }
    }
    let known = |distance| (distance != W::GREATEST).then_some(distance);
    Some(table.into_iter().map(|row| row.into_iter().map(known).collect()).collect())
}
