//! Time machine: shortest paths with negative weights.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::naive::{audit_by, routes};
use crate::shapes::write_weighted;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(|input, claim| audit_by(solve, input, claim))
}

fn generate(source: &mut Source) {
    let (n, m) = (source.count(2, 500), source.count(1, 6000));
    source.out.line((n, m));
    write_weighted(source, n, m, (-2000, 10_000));
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let Some(best) = routes(n, &input.edges(m, 1, true), 0) else { return out.line(-1) };
    for route in &best[1..] {
        out.line(route.map_or(-1, |route| route.0));
    }
}
