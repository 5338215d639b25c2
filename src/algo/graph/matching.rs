//! Bipartite matching, by push-relabel. A free left vertex takes the right one that is nearest to
//! being free, and evicts its partner. A search from the free right vertices corrects those distances
//! now and then. Unlike Hopcroft-Karp, this is not slowed by long augmenting paths.

use super::{Edge, Graph, NONE};
use crate::algo::bounds::checked;
use std::collections::VecDeque;

/// The pairs of a largest matching between `0..lefts` and `0..rights`, in order of the right vertex. O(nm)
/// at worst, and close to linear in practice.
///
/// # Panics
/// For a vertex out of range.
///
/// ```
/// assert_eq!(ricochet::algo::bipartite_matching(2, 2, [(0, 0), (0, 1), (1, 0)]), [(1, 0), (0, 1)]);
/// ```
#[doc(alias("bipartite matching", "Hopcroft-Karp", "Kuhn", "이분 매칭"))]
#[track_caller]
pub fn bipartite_matching(
    lefts: usize,
    rights: usize,
    edges: impl IntoIterator<Item = impl Edge>,
) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for (left, right, _) in edges.into_iter().map(Edge::parts) {
        pairs.push((checked(left, lefts) as u32, checked(right, rights) as u32));
    }
    let choices = Graph::directed(lefts.max(rights), &pairs);
    let lefts_of =
        Graph::directed(lefts.max(rights), pairs.iter().map(|&(left, right)| (right, left)));
    let mut partners = vec![NONE; rights];
    let mut distances = vec![0; rights];
    let mut free: VecDeque<u32> = (0..lefts as u32).collect();
    let period = lefts + rights + pairs.len() / 2;
    let mut work = 0;
    while let Some(left) = free.pop_front() {
        if work > period {
            distances = measure(&lefts_of, &partners);
            work = 0;
        }
        let (mut best, mut second) = ((NONE, 0), NONE);
        for right in choices.neighbours(left as usize) {
            second = second.min(distances[right].max(best.0));
            best = best.min((distances[right], right));
            work += 1;
        }
        if best.0 < rights as u32 {
            distances[best.1] = second.saturating_add(1);
            let evicted = std::mem::replace(&mut partners[best.1], left);
            if evicted != NONE {
                free.push_back(evicted);
            }
        }
    }
    let matched = partners.into_iter().zip(0..).filter(|&(left, _)| left != NONE);
    matched.map(|(left, right)| (left as usize, right)).collect()
}

/// For each right vertex, how many partners must move before it is free.
fn measure(lefts_of: &Graph, partners: &[u32]) -> Vec<u32> {
    let mut distances = vec![NONE; partners.len()];
    let mut held = vec![NONE; lefts_of.vertex_count()];
    let mut queue = Vec::new();
    for (right, &left) in partners.iter().enumerate() {
        if left == NONE {
            distances[right] = 0;
            queue.push(right);
        } else {
            held[left as usize] = right as u32;
        }
    }
    let mut next = 0;
    while let Some(&right) = queue.get(next) {
        next += 1;
        for left in lefts_of.neighbours(right) {
            let other = std::mem::replace(&mut held[left], NONE);
            if other != NONE {
                distances[other as usize] = distances[right] + 1;
                queue.push(other as usize);
            }
        }
    }
    distances
}
