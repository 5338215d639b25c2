//! Euler paths, by Hierholzer's walk. Go on until stuck; the edges, read as the walk backs out of
//! them, join every detour in at its place.

use super::{checked_edge, Edge, NONE};
use crate::algo::bounds::checked;

/// A walk that takes no edge twice. An Euler path is closed if one can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail {
    /// One more than there are edges, or none if n is 0.
    pub vertices: Vec<usize>,
    /// The edges' indices, in the order taken.
    pub edges: Vec<usize>,
}

impl Trail {
    /// Whether it ends where it starts. If a graph has an Euler circuit, each of its Euler paths is one.
    #[doc(alias("Eulerian circuit"))]
    pub fn is_circuit(&self) -> bool {
        self.vertices.first() == self.vertices.last()
    }
}

/// Finds a walk along every directed edge once, if there is one, in O(n + m).
///
/// # Panics
/// For a vertex out of range.
///
/// ```
/// let trail = ricochet::algo::directed_euler_path(3, [(1, 2), (0, 1)]).unwrap();
/// assert_eq!((trail.vertices, trail.edges), (vec![0, 1, 2], vec![1, 0]));
/// ```
#[doc(alias("Eulerian path", "Hierholzer", "오일러 경로"))]
#[track_caller]
pub fn directed_euler_path(n: usize, edges: impl IntoIterator<Item = impl Edge>) -> Option<Trail> {
    directed(n, edges, None)
}

/// Finds a [`directed_euler_path`] that starts at a given vertex, in O(n + m).
///
/// ```
/// let trail = ricochet::algo::directed_euler_path_from(2, [(0, 1), (1, 0)], 1).unwrap();
/// assert!(trail.vertices == [1, 0, 1] && trail.is_circuit());
/// ```
#[doc(alias("오일러 경로"))]
#[track_caller]
pub fn directed_euler_path_from(
    n: usize,
    edges: impl IntoIterator<Item = impl Edge>,
    start: usize,
) -> Option<Trail> {
    directed(n, edges, Some(checked(start, n)))
}

#[track_caller]
fn directed(
    n: usize,
    edges: impl IntoIterator<Item = impl Edge>,
    start: Option<usize>,
) -> Option<Trail> {
    let arcs = arcs_of(n, edges);
    let mut surplus = vec![0i32; n];
    for [forward, backward] in &arcs {
        surplus[backward.to as usize] += 1;
        surplus[forward.to as usize] -= 1;
    }
    if surplus.iter().map(|count| count.unsigned_abs()).sum::<u32>() > 2 {
        return None;
    }
    let forced = surplus.iter().position(|&count| count > 0);
    if start.zip(forced).is_some_and(|(start, forced)| start != forced) {
        return None;
    }
    walk(n, arcs, 1, start.or(forced))
}

/// Finds a walk along every edge once, where an edge may be taken either way, in O(n + m).
///
/// ```
/// assert!(ricochet::algo::undirected_euler_path(4, [(0, 1), (0, 2), (0, 3)]).is_none());
/// ```
#[doc(alias("Eulerian path", "오일러 경로", "한붓그리기"))]
#[track_caller]
pub fn undirected_euler_path(
    n: usize,
    edges: impl IntoIterator<Item = impl Edge>,
) -> Option<Trail> {
    undirected(n, edges, None)
}

/// Finds an [`undirected_euler_path`] that starts at a given vertex, in O(n + m).
///
/// ```
/// assert_eq!(ricochet::algo::undirected_euler_path_from(3, [(0, 1), (1, 2)], 1), None);
/// ```
#[doc(alias("오일러 경로"))]
#[track_caller]
pub fn undirected_euler_path_from(
    n: usize,
    edges: impl IntoIterator<Item = impl Edge>,
    start: usize,
) -> Option<Trail> {
    undirected(n, edges, Some(checked(start, n)))
}

#[track_caller]
fn undirected(
    n: usize,
    edges: impl IntoIterator<Item = impl Edge>,
    start: Option<usize>,
) -> Option<Trail> {
    let arcs = arcs_of(n, edges);
    let mut is_odd = vec![false; n];
    for arc in arcs.iter().flatten() {
        is_odd[arc.to as usize] ^= true;
    }
    let odd: Vec<usize> = (0..n).filter(|&vertex| is_odd[vertex]).collect();
    if odd.len() > 2 || start.is_some_and(|start| !odd.is_empty() && !odd.contains(&start)) {
        return None;
    }
    walk(n, arcs, 2, start.or(odd.first().copied()))
}

/// One way along an edge. Its number is twice the edge's index, plus 1 for the way back.
#[derive(Clone, Copy)]
struct Arc {
    /// `NONE` once the edge is taken.
    to: u32,
    /// The next arc from the same vertex.
    next: u32,
}

#[track_caller]
fn arcs_of(n: usize, edges: impl IntoIterator<Item = impl Edge>) -> Vec<[Arc; 2]> {
    let edges = edges.into_iter();
    let mut arcs = Vec::with_capacity(edges.size_hint().0);
    for edge in edges {
        let (from, to, _) = checked_edge(edge, n);
        arcs.push([to, from].map(|end| Arc { to: end as u32, next: NONE }));
    }
    arcs
}

/// Uses the first `ways` arcs of each edge. Each is read once, so linked lists are quicker than sorting them.
fn walk(n: usize, mut arcs: Vec<[Arc; 2]>, ways: usize, start: Option<usize>) -> Option<Trail> {
    let mut first = vec![NONE; n];
    for (edge, pair) in arcs.iter_mut().enumerate().rev() {
        for way in (0..ways).rev() {
            let from = pair[1 - way].to as usize;
            pair[way].next = std::mem::replace(&mut first[from], (2 * edge + way) as u32);
        }
    }
    let start = start.or(arcs.first().map(|pair| pair[1].to as usize)).or((0..n).next());
    let mut stack = Vec::from_iter(start.map(|vertex| (vertex as u32, NONE)));
    let room = || Vec::with_capacity(arcs.len() + 1);
    let mut trail = Trail { vertices: room(), edges: room() };
    while let Some(&(vertex, arrival)) = stack.last() {
        let number = first[vertex as usize];
        if number == NONE {
            stack.pop();
            trail.vertices.push(vertex as usize);
            trail.edges.push(arrival as usize);
            continue;
        }
        let (pair, way) = (&mut arcs[number as usize / 2], number as usize % 2);
        first[vertex as usize] = pair[way].next;
        if pair[way].to != NONE {
            stack.push((pair[way].to, number / 2));
            pair[1 - way].to = NONE;
        }
    }
    trail.edges.pop();
    trail.vertices.reverse();
    trail.edges.reverse();
    (trail.edges.len() == arcs.len()).then_some(trail)
}
