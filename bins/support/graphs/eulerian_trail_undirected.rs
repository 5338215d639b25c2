//! An Euler trail in an undirected graph.

use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial};
use crate::trails::{audit_tests, check_tests, solve_tests, write_tests};

pub fn problem() -> Problem {
    let trial = Trial {
        input: "1 2 2 0 1 1 0",
        right: &["Yes 0 1 0 0 1", "Yes 0 1 0 1 0"],
        wrong: &["No", "Yes 0 0 1 0 1", "Yes 0 1 0 0 0"],
    };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    write_tests(source, false);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    solve_tests(input, out, false);
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    check_tests(input, claim, false)
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    audit_tests(input, claim, false);
}
