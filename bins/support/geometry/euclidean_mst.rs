//! A least spanning tree under the Euclidean distance.

use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial};
use crate::points::{distance, draw, read_counted};
use crate::spanning::{least_tree, Tree};

pub fn problem() -> Problem {
    let trial = Trial {
        input: "4 0 0 1 0 1 1 0 1",
        right: &["0 1 1 2 2 3", "0 3 1 0 2 1"],
        wrong: &["0 1 0 2 0 3", "0 1 1 0 2 3", "0 1 1 2"],
    };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    let n = source.count(1, 200_000);
    source.out.line(n);
    for (x, y) in draw(source, n, 10_000) {
        source.out.line((x, y));
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for edge in least_tree(&read_counted(input), distance) {
        out.row(edge);
    }
}

/// All least trees have the same lengths.
fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let mut lengths = Tree::read(&read_counted(input), distance, claim).lengths();
    lengths.sort_unstable();
    lengths.iter().map(|length| format!("an edge of squared length {length}")).collect()
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    Tree::read(&read_counted(input), distance, claim).audit(claim);
}
