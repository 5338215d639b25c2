//! Chu-Liu and Edmonds, with Tarjan's heaps. Each vertex takes its cheapest entering edge. A cycle of those
//! becomes one vertex, whose entering edges are cheaper by what they would replace.

use super::headroom::{assert_wide_room, has_room, total};
use super::lazy_heaps::LazyHeaps;
use super::{checked_edge, Edge, NONE};
use crate::algo::algebra::Number;
use crate::algo::bounds::checked;

/// Finds a lightest tree of directed edges that leads from `root` to every vertex, if there is one, in
/// O(n + m log m). The result is its weight and its edges' indices, in rising order.
///
/// # Panics
/// For a vertex out of range, or if the total does not fit `W`.
///
/// ```
/// let edges = [(0, 1, 9), (0, 2, 5), (1, 2, 1), (2, 1, 2)];
/// assert_eq!(ricochet::algo::arborescence(3, 0, edges), Some((7, vec![1, 3])));
/// ```
#[doc(alias("directed MST", "Chu-Liu", "Edmonds", "minimum arborescence"))]
#[doc(alias("유향 최소 스패닝 트리"))]
#[track_caller]
pub fn arborescence<W: Number>(
    n: usize,
    root: usize,
    edges: impl IntoIterator<Item = impl Edge<Weight = W>>,
) -> Option<(W, Vec<usize>)> {
    let edges = edges.into_iter();
    let mut list = Vec::with_capacity(edges.size_hint().0);
    for edge in edges {
        let (from, to, weight) = checked_edge(edge, n);
        list.push((from as u32, to as u32, weight));
    }
    // A discounted weight is at most the difference of two weights.
    let (root, weights) = (checked(root, n), list.iter().map(|edge| edge.2));
    let chosen = if has_room(weights.clone(), 2) {
        choose(n, root, &list, |weight| weight)?
    } else {
        assert_wide_room(weights, 2);
        choose(n, root, &list, W::to_wide)?
    };
    Some((total(chosen.iter().map(|&edge| list[edge].2)), chosen))
}

fn choose<W: Copy, D: Number>(
    n: usize,
    root: usize,
    list: &[(u32, u32, W)],
    cost: impl Fn(W) -> D,
) -> Option<Vec<usize>> {
    let mut heaps = LazyHeaps::new(list.iter().map(|edge| cost(edge.2)));
    let mut groups: Vec<Group> = (0..n as u32).map(Group::new).collect();
    for (&(_, to, _), edge) in list.iter().zip(0..) {
        groups[to as usize].heap = heaps.merge(groups[to as usize].heap, edge);
    }
    groups[root].met_from = root as u32;
    let mut path = Vec::new();
    for start in 0..n as u32 {
        let mut at = start as usize;
        path.clear();
        while groups[at].met_from == NONE {
            let from = loop {
                let edge = groups[at].heap;
                let from = leader(&mut groups, list.get(edge as usize)?.0);
                if from != at {
                    break from;
                }
                groups[at].heap = heaps.pop(edge);
            };
            groups[at].met_from = start;
            path.push(at);
            at = from;
            if groups[from].met_from == start {
                at = groups.len();
                groups.push(Group::new(at as u32));
                while groups[from].container != at as u32 {
                    let member = &mut groups[path.pop()?];
                    (member.container, member.leader) = (at as u32, at as u32);
                    let rest = heaps.pop_and_discount(member.heap);
                    groups[at].heap = heaps.merge(groups[at].heap, rest);
                }
            }
        }
    }
    // A cycle keeps its edges, but for that of the member at which it is entered.
    let (mut is_entered, mut is_chosen) = (vec![false; groups.len()], vec![false; list.len()]);
    for group in (0..groups.len()).rev() {
        if group != root && !is_entered[group] {
            let edge = groups[group].heap as usize;
            is_chosen[edge] = true;
            let mut inner = list[edge].1 as usize;
            while inner != group {
                is_entered[inner] = true;
                inner = groups[inner].container as usize;
            }
        }
    }
    Some((0..list.len()).filter(|&edge| is_chosen[edge]).collect())
}

/// A vertex, or a cycle of groups.
struct Group {
    container: u32,
    /// A shortcut toward the outermost container.
    leader: u32,
    /// The top of the heap of its entering edges. Once it is met, that is the edge that it takes.
    heap: u32,
    /// The vertex from which the walk started that met it, or `NONE`.
    met_from: u32,
}

impl Group {
    fn new(index: u32) -> Self {
        Group { container: index, leader: index, heap: NONE, met_from: NONE }
    }
}

fn leader(groups: &mut [Group], mut at: u32) -> usize {
    while groups[at as usize].leader != at {
        let above = groups[groups[at as usize].leader as usize].leader;
        groups[at as usize].leader = above;
        at = above;
    }
    at as usize
}
