//! Two-edge-connected components.

use crate::cycles::Cycles;
use crate::groups::{check_groups, require_groups, mutual_groups, write_groups};
use crate::kit::{Lines, Problem, Source, Tokens, Trial};
use crate::naive::{both_ways, picked, reached};
use crate::shapes::write_plain;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "3 3 0 1 1 0 1 2",
        right: &["2 2 0 1 1 2", "2 1 2 2 1 0"],
        wrong: &["1 3 0 1 2"],
    };
    Problem::new(generate, solve).with_check(check_groups, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    write_plain(source, 200_000, true);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let edges = input.edges(m, 0, false);
    let is_on_cycle = |gone: usize| {
        let rest = both_ways(picked(&edges, |index| index != gone));
        reached(n, &rest, edges[gone].0)[edges[gone].1]
    };
    write_groups(mutual_groups(n, &both_ways(picked(&edges, is_on_cycle))), out);
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let [n, m] = input.sizes();
    require_groups(n, Cycles::new(n, &input.edges(m, 0, false)).bridgeless_parts(), claim);
}
