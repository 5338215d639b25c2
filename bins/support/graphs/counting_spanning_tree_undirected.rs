//! Counting spanning trees.

use crate::kit::field::reduce;
use crate::kit::{Lines, Problem, Source, Tokens, P};
use crate::naive::{audit_by, both_ways};
use crate::shapes::{edges, write_graph};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(|input, claim| audit_by(solve, input, claim))
}

fn generate(source: &mut Source) {
    let (n, m) = (source.small_count(1, 12, 500), source.count(0, 500_000));
    let list = edges(source, n, m, "random", true);
    write_graph(source, n, &list);
}

/// Kirchhoff's theorem, by textbook elimination.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let mut rows = vec![vec![0; n]; n];
    for (a, b, _) in both_ways(input.edges(m, 0, false)) {
        rows[a][a] = (rows[a][a] + 1) % P;
        rows[a][b] = (rows[a][b] + P - 1) % P;
    }
    let (pivots, product) = reduce(&mut rows[..n - 1], n - 1);
    out.line(if pivots.len() == n - 1 { product } else { 0 });
}
