//! Euler paths, by Hierholzer's walk. Go on until stuck; the edges, read as the walk backs out of
//! them, join every detour in at its place.

use super::{numbered, Edge, Graph, NONE};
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
    directed(n, numbered(n, edges), None)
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
    directed(n, numbered(n, edges), Some(checked(start, n)))
}

fn directed(n: usize, edges: Vec<(usize, usize, u32)>, start: Option<usize>) -> Option<Trail> {
    let mut surplus = vec![0i32; n];
    for &(from, to, _) in &edges {
        surplus[from] += 1;
        surplus[to] -= 1;
    }
    if surplus.iter().map(|count| count.unsigned_abs()).sum::<u32>() > 2 {
        return None;
    }
    let forced = surplus.iter().position(|&count| count > 0);
    if start.zip(forced).is_some_and(|(start, forced)| start != forced) {
        return None;
    }
    walk(&Graph::directed(n, &edges), &edges, start.or(forced))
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
    undirected(n, numbered(n, edges), None)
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
    undirected(n, numbered(n, edges), Some(checked(start, n)))
}

fn undirected(n: usize, edges: Vec<(usize, usize, u32)>, start: Option<usize>) -> Option<Trail> {
    let graph = Graph::undirected(n, &edges);
    let odd: Vec<usize> = (0..n).filter(|&vertex| graph.edges(vertex).len() % 2 == 1).collect();
    if odd.len() > 2 || start.is_some_and(|start| !odd.is_empty() && !odd.contains(&start)) {
        return None;
    }
    walk(&graph, &edges, start.or(odd.first().copied()))
}

fn walk(graph: &Graph<u32>, edges: &[(usize, usize, u32)], start: Option<usize>) -> Option<Trail> {
    let start = start.or(edges.first().map(|edge| edge.0)).or((0..graph.vertex_count()).next());
    let mut stack = Vec::from_iter(start.map(|vertex| (vertex, NONE)));
    let mut cursors = graph.starts.clone();
    let mut is_taken = vec![false; edges.len()];
    let mut trail = Trail { vertices: Vec::new(), edges: Vec::new() };
    while let Some(&(vertex, arrival)) = stack.last() {
        if let Some((to, edge)) = graph.advance(vertex, &mut cursors[vertex]) {
            if !std::mem::replace(&mut is_taken[edge as usize], true) {
                stack.push((to, edge));
            }
        } else {
            stack.pop();
            trail.vertices.push(vertex);
            trail.edges.push(arrival as usize);
        }
    }
    trail.edges.pop();
    trail.vertices.reverse();
    trail.edges.reverse();
    (trail.edges.len() == edges.len()).then_some(trail)
}
