//! König's theorem. Follow alternating paths from the free left vertices of a largest matching: the right
//! vertices that they reach, and the left ones that they miss, touch every edge.

use super::{bipartite_matching, Edge, Graph};

/// The left and the right vertices of a smallest set that touches every edge between `0..lefts` and `0..rights`.
/// It costs one [`bipartite_matching`].
///
/// # Panics
/// For a vertex out of range.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let edges = [(0, 0), (0, 1), (1, 2), (2, 2)];
/// assert_eq!(bipartite_vertex_cover(3, 3, edges), (vec![0], vec![2]));
/// assert_eq!(bipartite_independent_set(3, 3, edges), (vec![1, 2], vec![0, 1]));
/// ```
#[doc(alias("minimum vertex cover", "Konig", "König"))]
#[doc(alias("최소 버텍스 커버", "쾨니그의 정리"))]
#[track_caller]
pub fn bipartite_vertex_cover(
    lefts: usize,
    rights: usize,
    edges: impl IntoIterator<Item = impl Edge>,
) -> (Vec<usize>, Vec<usize>) {
    let [lefts, rights] = reached(lefts, rights, edges);
    (those(&lefts, false), those(&rights, true))
}

/// Finds the left and the right vertices of a largest set with no edge inside it: those that are not in the
/// [`bipartite_vertex_cover`]. It costs one [`bipartite_matching`].
///
/// ```
/// assert_eq!(ricochet::algo::bipartite_independent_set(1, 2, [(0, 0), (0, 1)]), (vec![], vec![0, 1]));
/// ```
#[doc(alias("maximum independent set", "최대 독립 집합"))]
#[track_caller]
pub fn bipartite_independent_set(
    lefts: usize,
    rights: usize,
    edges: impl IntoIterator<Item = impl Edge>,
) -> (Vec<usize>, Vec<usize>) {
    let [lefts, rights] = reached(lefts, rights, edges);
    (those(&lefts, true), those(&rights, false))
}

fn those(flags: &[bool], wanted: bool) -> Vec<usize> {
    (0..flags.len()).filter(|&at| flags[at] == wanted).collect()
}

#[track_caller]
fn reached(
    lefts: usize,
    rights: usize,
    edges: impl IntoIterator<Item = impl Edge>,
) -> [Vec<bool>; 2] {
    let pairs: Vec<(usize, usize)> =
        edges.into_iter().map(Edge::parts).map(|(a, b, _)| (a, b)).collect();
    let (mut is_reached, mut partners) =
        ([vec![true; lefts], vec![false; rights]], vec![0; rights]);
    for (left, right) in bipartite_matching(lefts, rights, &pairs) {
        (is_reached[0][left], partners[right]) = (false, left);
    }
    let choices = Graph::directed(lefts.max(rights), pairs);
    let mut pending = those(&is_reached[0], true);
    while let Some(left) = pending.pop() {
        for right in choices.neighbours(left) {
            if !std::mem::replace(&mut is_reached[1][right], true) {
                is_reached[0][partners[right]] = true;
                pending.push(partners[right]);
            }
        }
    }
    is_reached
}
