//! Strongly connected components.

use crate::groups::{as_sets, mutual_groups, read_groups, write_groups};
use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial};
use crate::shapes::write_plain;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "3 2 0 1 0 2",
        right: &["3 1 0 1 1 1 2", "3 1 0 1 2 1 1"],
        wrong: &["3 1 1 1 0 1 2", "2 1 0 2 1 2"],
    };
    Problem::new(generate, solve).with_check(check, trial)
}

fn generate(source: &mut Source) {
    write_plain(source, 500_000, true);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    write_groups(mutual_groups(n, &input.edges(m, 0, false)), out);
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [n, m] = input.sizes();
    let (groups, mut lines) = (read_groups(n, claim), vec![0; n]);
    for (line, group) in groups.iter().enumerate() {
        for &vertex in group {
            lines[vertex] = line;
        }
    }
    let leads_on = input.edges(m, 0, false).iter().all(|edge| lines[edge.0] <= lines[edge.1]);
    claim.require(leads_on, "an edge leads to an earlier group");
    as_sets(groups)
}
