//! Listing cliques of a sparse graph. With each edge pointing to its end of greater degree, no vertex has
//! more than √(2m) edges out.

use super::Graph;

/// Passes on the three vertices of each triangle once. Directions, loops and repeats are ignored. O(n + m√m).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let mut sums = Vec::new();
/// each_triangle(&Graph::undirected(4, [(0, 1), (1, 2), (2, 3), (3, 1)]), |[a, b, c]| sums.push(a + b + c));
/// assert_eq!(sums, [6]);
/// ```
#[doc(alias("enumerate triangles", "3-cycles", "삼각형 세기"))]
pub fn each_triangle<W: Copy>(graph: &Graph<W>, mut take: impl FnMut([usize; 3])) {
    let upward = upward(graph);
    let mut reached_from = vec![u32::MAX; graph.vertex_count()];
    for a in 0..graph.vertex_count() {
        for c in upward.neighbours(a) {
            reached_from[c] = a as u32;
        }
        for b in upward.neighbours(a) {
            for c in upward.neighbours(b).filter(|&c| reached_from[c] == a as u32) {
                take([a, b, c]);
            }
        }
    }
}

/// Passes on each clique that is not empty once, in O(√m log m) for each. Directions, loops and repeats are
/// ignored.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let mut count = 0;
/// each_clique(&Graph::undirected(3, [(0, 1), (1, 2)]), |_clique| count += 1);
/// assert_eq!(count, 5);
/// ```
#[doc(alias("enumerate cliques", "클리크"))]
pub fn each_clique<W: Copy>(graph: &Graph<W>, mut take: impl FnMut(&[usize])) {
    let upward = upward(graph);
    for first in 0..graph.vertex_count() {
        grow(&upward, &mut vec![first], upward.neighbours(first).collect(), &mut take);
    }
}

fn grow(
    upward: &Graph,
    clique: &mut Vec<usize>,
    candidates: Vec<usize>,
    take: &mut impl FnMut(&[usize]),
) {
    take(clique);
    for &next in &candidates {
        clique.push(next);
        let common =
            upward.neighbours(next).filter(|other| candidates.binary_search(other).is_ok());
        grow(upward, clique, common.collect(), take);
        clique.pop();
    }
}

/// Each vertex's edges are sorted.
fn upward<W: Copy>(graph: &Graph<W>) -> Graph {
    let mut pairs = Vec::new();
    for a in 0..graph.vertex_count() {
        pairs.extend(
            graph
                .neighbours(a)
                .filter(|&b| a != b)
                .map(|b| (a.min(b) as u64) << 32 | a.max(b) as u64),
        );
    }
    pairs.sort_unstable();
    pairs.dedup();
    let pairs = pairs.iter().map(|&pair| ((pair >> 32) as usize, pair as u32 as usize));
    let mut degrees = vec![0u32; graph.vertex_count()];
    for (a, b) in pairs.clone() {
        degrees[a] += 1;
        degrees[b] += 1;
    }
    let pointed = pairs.map(|(a, b)| if degrees[a] <= degrees[b] { (a, b) } else { (b, a) });
    Graph::directed(graph.vertex_count(), pointed).sorted()
}
