//! The k shortest walks.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::shapes::edges;
use std::{cmp::Reverse, collections::BinaryHeap};

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&["random", "cycle", "dense", "almost-path"]);
    let (m, count, top) =
        (source.count(1, 300_000), source.count(1, 300_000), source.top(10_000_000));
    let n = match shape {
        "cycle" => m,
        "dense" => (m as f64).sqrt() as usize,
        _ => m / 2 + 1,
    };
    let mut list = Vec::new();
    if shape == "almost-path" {
        list.extend((1..n).map(|to| (to - 1, to)));
        list.extend((1..n).map(|from| (from, source.random.range(from.saturating_sub(9)..=from))));
    } else {
        list = edges(source, n, m, shape, true);
    }
    let (start, goal) = (list[0].0, if shape == "almost-path" { n - 1 } else { list[m / 2].1 });
    source.out.line((n, list.len(), start, goal, count));
    for edge in list {
        source.out.line((edge, source.random.range(0..=top)));
    }
}

/// Dijkstra's search, leaving each vertex up to k times.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m, start, goal, count] = input.sizes();
    let edges = input.edges(m, 0, true);
    let (mut lengths, mut heap) = (vec![Vec::new(); n], BinaryHeap::from([(Reverse(0), start)]));
    while let Some((Reverse(length), vertex)) = heap.pop() {
        if lengths[vertex].len() < count {
            lengths[vertex].push(length);
            let onward = edges.iter().filter(|edge| edge.0 == vertex);
            heap.extend(onward.map(|edge| (Reverse(length + edge.2), edge.1)));
        }
    }
    for rank in 0..count {
        out.line(lengths[goal].get(rank).unwrap_or(&-1));
    }
}
