//! A sum over all triangles.

use crate::cliques::{total_over_cliques, write_valued_graph};
use crate::kit::{Lines, Problem, Source, Tokens};
use crate::naive::audit_by;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(|input, claim| audit_by(solve, input, claim))
}

fn generate(source: &mut Source) {
    write_valued_graph(source, 100_000);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    out.line(total_over_cliques(input, 3..=3));
}
