//! Finding a cycle. In a depth-first search, it is an edge back to a vertex of the current path.

use super::{numbered, Edge, Graph, Trail, NONE};

/// Finds a cycle along directed edges, if there is one, in O(n + m). It ends where it starts, and has no other
/// vertex twice.
///
/// # Panics
/// For a vertex out of range.
///
/// ```
/// let cycle = ricochet::algo::directed_cycle(3, [(0, 1), (1, 2), (2, 1)]).unwrap();
/// assert_eq!((cycle.vertices, cycle.edges), (vec![1, 2, 1], vec![1, 2]));
/// ```
#[doc(alias("cycle detection", "사이클 찾기"))]
#[track_caller]
pub fn directed_cycle(n: usize, edges: impl IntoIterator<Item = impl Edge>) -> Option<Trail> {
    search(&Graph::directed(n, numbered(n, edges)))
}

/// Finds a cycle where an edge may be taken either way, in O(n + m). A loop is a cycle, and so is a doubled
/// edge.
///
/// ```
/// assert_eq!(ricochet::algo::undirected_cycle(3, [(0, 1), (2, 1)]), None);
/// ```
#[doc(alias("cycle detection", "사이클 찾기"))]
#[track_caller]
pub fn undirected_cycle(n: usize, edges: impl IntoIterator<Item = impl Edge>) -> Option<Trail> {
    search(&Graph::undirected(n, numbered(n, edges)))
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    OnPath,
    Done,
}

fn search(graph: &Graph<u32>) -> Option<Trail> {
    let mut marks = vec![Mark::Unseen; graph.vertex_count()];
    let mut cursors = graph.starts.clone();
    // Each vertex, and the edge that led to it.
    let mut path = Vec::new();
    for root in 0..marks.len() {
        if marks[root] == Mark::Unseen {
            path.push((root, NONE));
        }
        while let Some(&(vertex, arrival)) = path.last() {
            marks[vertex] = Mark::OnPath;
            let Some((to, edge)) = graph.advance(vertex, &mut cursors[vertex]) else {
                marks[vertex] = Mark::Done;
                path.pop();
                continue;
            };
            if marks[to] == Mark::Done || edge == arrival {
                continue;
            }
            path.push((to, edge));
            if marks[to] == Mark::OnPath {
                let cycle = &path[path.iter().position(|step| step.0 == to)?..];
                let edges = cycle[1..].iter().map(|step| step.1 as usize).collect();
                return Some(Trail { vertices: cycle.iter().map(|step| step.0).collect(), edges });
            }
        }
    }
    None
}
