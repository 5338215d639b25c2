//! The problems that add up a product over cliques.

use crate::kit::{Source, Tokens, P};
use crate::shapes::{simple, write_edges};
use std::ops::RangeInclusive;

pub fn write_valued_graph(source: &mut Source, most: usize) {
    let shape = source.shape(&["random", "complete", "star", "dense"]);
    let (n, m) = (source.count(2, most), source.count(1, most));
    let edges = if shape == "dense" {
        simple(source, (2 * (m as f64).sqrt() as usize).min(n), m, "random")
    } else {
        simple(source, n, m, shape)
    };
    source.out.line((n, edges.len()));
    source.row(n, 0, P - 1);
    write_edges(source, &edges);
}

/// The total, over the cliques of these sizes, of the product of their values.
pub fn total_over_cliques(input: &mut Tokens, sizes: RangeInclusive<usize>) -> i64 {
    let [n, m] = input.sizes();
    let (values, mut higher) = (input.numbers(n), vec![Vec::new(); n]);
    let (edges, mut degrees) = (input.edges(m, 0, false), vec![0; n]);
    for &(a, b, _) in &edges {
        degrees[a] += 1;
        degrees[b] += 1;
    }
    // Higher means of greater degree, which keeps the list of a star's centre short.
    for (a, b, _) in edges {
        if (degrees[a], a) < (degrees[b], b) {
            higher[a].push(b);
        } else {
            higher[b].push(a);
        }
    }
    for row in &mut higher {
        row.sort_unstable();
    }
    // A clique's size, its product, and the higher vertices that could join it.
    let mut pending = Vec::from_iter((0..n).map(|first| (1, values[first], higher[first].clone())));
    let mut total = 0;
    while let Some((size, product, candidates)) = pending.pop() {
        if sizes.contains(&size) {
            total = (total + product) % P;
        }
        if size + 1 == *sizes.end() {
            let last: i64 = candidates.iter().map(|&next| values[next]).sum();
            total = (total + last % P * product) % P;
            continue;
        }
        for &next in &candidates {
            let fits = |other: &&usize| candidates.binary_search(other).is_ok();
            let rest = higher[next].iter().filter(fits).copied().collect();
            pending.push((size + 1, product * values[next] % P, rest));
        }
    }
    total
}
