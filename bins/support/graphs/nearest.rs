//! The textbook's search by distance, for the audits.

use crate::naive::Edge;
use std::{cmp::Reverse, collections::BinaryHeap};

pub struct Arrival {
    pub vertex: usize,
    pub distance: i64,
    /// The index of the last edge. The start has none.
    pub edge: Option<usize>,
}

/// The vertices that `start` reaches, the nearest first. No weight may be negative.
pub fn nearest_first(n: usize, edges: &[Edge], start: usize) -> Vec<Arrival> {
    let mut onward = vec![Some(Vec::new()); n];
    for (index, edge) in edges.iter().enumerate() {
        onward[edge.0].as_mut().unwrap().push(index);
    }
    let (mut heap, mut arrivals) = (BinaryHeap::from([(Reverse(0), start, None)]), Vec::new());
    while let Some((Reverse(distance), vertex, edge)) = heap.pop() {
        let Some(leaving) = onward[vertex].take() else { continue };
        arrivals.push(Arrival { vertex, distance, edge });
        for index in leaving {
            let (_, to, weight) = edges[index];
            heap.push((Reverse(distance + weight), to, Some(index)));
        }
    }
    arrivals
}
