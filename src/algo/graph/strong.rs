//! Strong components, by one depth-first search. A vertex from which nothing earlier can be reached
//! closes a component: itself, and all that was entered after it and is still open.

use super::{Components, Graph};

/// The strong components, numbered so that no edge leads to a lower number. O(n + m).
///
/// ```
/// use ricochet::algo::{strong_components, Graph};
///
/// let parts = strong_components(&Graph::directed(3, [(0, 1), (1, 0), (1, 2)]));
/// assert_eq!(parts.groups(), [vec![0, 1], vec![2]]);
/// ```
#[doc(alias("SCC", "Tarjan", "Kosaraju", "strongly connected components"))]
#[doc(alias("강한 연결 요소"))]
pub fn strong_components<W: Copy>(graph: &Graph<W>) -> Components {
    // 0: unvisited. While open: its low-link. Once closed: its component, counted down from `u32::MAX`.
    let mut marks = vec![0; graph.vertex_count()];
    let mut open: Vec<u32> = Vec::new();
    let mut stack = Vec::new();
    let mut next_label = u32::MAX;
    for root in 0..marks.len() {
        let mut entered = (marks[root] == 0).then_some(root);
        loop {
            if let Some(vertex) = entered.take() {
                open.push(vertex as u32);
                marks[vertex] = open.len() as u32;
                stack.push((vertex, marks[vertex], graph.starts[vertex]));
            }
            let Some((vertex, place, cursor)) = stack.last_mut() else { break };
            let vertex = *vertex;
            if let Some((to, _)) = graph.advance(vertex, cursor) {
                match marks[to] {
                    0 => entered = Some(to),
                    mark => marks[vertex] = marks[vertex].min(mark),
                }
                continue;
            }
            if marks[vertex] == *place {
                for member in open.drain(*place as usize - 1..) {
                    marks[member as usize] = next_label;
                }
                next_label -= 1;
            }
            stack.pop();
            if let Some(&(parent, ..)) = stack.last() {
                marks[parent] = marks[parent].min(marks[vertex]);
            }
        }
    }
    let labels = marks.into_iter().map(|mark| mark - next_label - 1).collect();
    Components { labels, total: (u32::MAX - next_label) as usize }
}
