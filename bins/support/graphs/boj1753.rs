//! Shortest paths from one vertex.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::naive::{audit_by, routes};
use crate::shapes::write_weighted;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(|input, claim| audit_by(solve, input, claim))
}

fn generate(source: &mut Source) {
    let (n, m) = (source.count(2, 20_000), source.count(1, 300_000));
    source.out.line((n, m));
    source.row(1, 1, n as i64);
    write_weighted(source, n, m, (1, 10));
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m, start] = input.sizes();
    for route in routes(n, &input.edges(m, 1, true), start - 1).unwrap() {
        out.line(route.map_or("INF".into(), |route| route.0.to_string()));
    }
}
