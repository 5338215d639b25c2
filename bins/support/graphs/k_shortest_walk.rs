//! The k shortest walks.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::naive::Edge;
use crate::shapes::edges;
use std::{cmp::Reverse, collections::BinaryHeap};

/// How many edges an audit follows.
const AUDIT_WORK: usize = 1_000_000;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&["random", "cycle", "dense", "almost-path"]);
    let (m, count, top) =
        (source.count(1, 300_000), source.count(1, 300_000), source.top(10_000_000));
    let n = match shape {
        "cycle" => m,
        "dense" => (m as f64).sqrt() as usize,
        "almost-path" => m.max(2) / 2 + 1,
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

/// Dijkstra's search, leaving each vertex up to `count` times. A missing walk has length -1.
fn shortest(n: usize, edges: &[Edge], [start, goal]: [usize; 2], count: usize) -> Vec<i64> {
    let mut onward = vec![Vec::new(); n];
    for &(from, to, weight) in edges {
        onward[from].push((to, weight));
    }
    let (mut visits, mut lengths) = (vec![0; n], Vec::new());
    let mut heap = BinaryHeap::from([(Reverse(0), start)]);
    while let Some((Reverse(length), vertex)) = heap.pop() {
        if visits[vertex] == count || visits[goal] == count {
            continue;
        }
        visits[vertex] += 1;
        if vertex == goal {
            lengths.push(length);
        }
        let open = onward[vertex].iter().filter(|&&(to, _)| visits[to] < count);
        heap.extend(open.map(|&(to, weight)| (Reverse(length + weight), to)));
    }
    lengths.resize(count, -1);
    lengths
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m, start, goal, count] = input.sizes();
    for length in shortest(n, &input.edges(m, 0, true), [start, goal], count) {
        out.line(length);
    }
}

/// The lengths are in order, and the first few are right.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let [n, m, start, goal, count] = input.sizes();
    let first = shortest(n, &input.edges(m, 0, true), [start, goal], count.min(AUDIT_WORK / m));
    let lengths = claim.numbers(count);
    claim.require(lengths.starts_with(&first), "one of the first lengths is wrong");
    let is_in_order = |two: &[i64]| two[1] == -1 || (0..=two[1]).contains(&two[0]);
    claim.require(lengths.windows(2).all(is_in_order), "the lengths are out of order");
}
