//! The k shortest walks.

use crate::detours::Detours;
use crate::kit::{Lines, Problem, Source, Tokens};
use crate::naive::Edge;
use crate::shapes::edges;
use std::{cmp::Reverse, collections::BinaryHeap};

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

/// The last length is a bound: all walks below it must be listed, and enough must reach it.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let [n, m, start, goal, count] = input.sizes();
    let detours = Detours::new(n, &input.edges(m, 0, true), goal);
    let lengths = claim.numbers(count);
    let last = lengths[count - 1];
    claim.require(last >= -1, "a length is negative");
    let bound = if last == -1 { i64::MAX / 2 } else { last - 1 };
    let mut expected = detours.lengths_up_to(start, bound, count);
    claim.require(expected.len() < count, "the last walk is not the one of its rank");
    expected.sort_unstable();
    expected.resize(count, last);
    claim.require(lengths == expected, "a length before the last is wrong");
    let are_enough = last == -1 || detours.lengths_up_to(start, last, count).len() == count;
    claim.require(are_enough, "too few walks are as short as the last");
}
