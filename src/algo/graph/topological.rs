//! Topological order. A vertex may go next once every edge into it has been passed.

use super::Graph;
use std::{cmp::Reverse, collections::BinaryHeap};

/// An order in which every edge leads forward, or `None` if there is a cycle. O(n + m).
///
/// ```
/// use ricochet::algo::{topological_order, Graph};
///
/// assert_eq!(topological_order(&Graph::directed(3, [(2, 0), (0, 1)])), Some(vec![2, 0, 1]));
/// ```
#[doc(alias("topological sort", "Kahn", "DAG"))]
#[doc(alias("위상 정렬", "방향 비순환 그래프"))]
pub fn topological_order<W: Copy>(graph: &Graph<W>) -> Option<Vec<usize>> {
    let mut waits = in_degrees(graph);
    let mut order: Vec<usize> = (0..waits.len()).filter(|&vertex| waits[vertex] == 0).collect();
    for next in 0..waits.len() {
        for to in graph.neighbours(*order.get(next)?) {
            waits[to] -= 1;
            if waits[to] == 0 {
                order.push(to);
            }
        }
    }
    Some(order)
}

/// The [`topological_order`] that comes first in a dictionary. O(n log n + m).
///
/// ```
/// use ricochet::algo::{least_topological_order, Graph};
///
/// assert_eq!(least_topological_order(&Graph::directed(3, [(1, 0)])), Some(vec![1, 0, 2]));
/// ```
#[doc(alias("lexicographically smallest topological sort", "위상 정렬"))]
pub fn least_topological_order<W: Copy>(graph: &Graph<W>) -> Option<Vec<usize>> {
    let mut waits = in_degrees(graph);
    let mut ready: BinaryHeap<_> =
        (0..waits.len()).filter(|&vertex| waits[vertex] == 0).map(Reverse).collect();
    let mut order = Vec::new();
    while order.len() < waits.len() {
        let Reverse(from) = ready.pop()?;
        order.push(from);
        for to in graph.neighbours(from) {
            waits[to] -= 1;
            if waits[to] == 0 {
                ready.push(Reverse(to));
            }
        }
    }
    Some(order)
}

fn in_degrees<W>(graph: &Graph<W>) -> Vec<u32> {
    let mut degrees = vec![0; graph.starts.len() - 1];
    for arc in &graph.arcs {
        degrees[arc.0 as usize] += 1;
    }
    degrees
}
