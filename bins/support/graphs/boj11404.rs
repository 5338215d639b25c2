//! Shortest paths between all pairs.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::naive::{audit_by, routes};
use crate::shapes::write_weighted;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(|input, claim| audit_by(solve, input, claim))
}

fn generate(source: &mut Source) {
    let (n, m) = (source.count(2, 100), source.count(1, 100_000));
    source.out.list([n, m], "\n");
    write_weighted(source, n, m, (1, 100_000));
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let edges = input.edges(m, 1, true);
    for from in 0..n {
        let best = routes(n, &edges, from).unwrap();
        out.row(best.iter().map(|route| route.map_or(0, |route| route.0)));
    }
}
