//! Assignment.

use crate::kit::{all_differ, Essence, Lines, Problem, Source, Tokens, Trial, BILLION};
use crate::naive::{cheapest_matching, routes, Edge};

pub fn problem() -> Problem {
    let trial = Trial {
        input: "3 1 1 5 1 1 5 5 5 1",
        right: &["3 0 1 2", "3 1 0 2"],
        wrong: &["3 0 0 2", "3 2 1 0", "11 2 1 0"],
    };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    let (n, top, shape) =
        (source.count(1, 500), source.top(BILLION), source.shape(&["random", "products"]));
    source.out.line(n);
    for row in 0..n {
        if shape == "random" {
            source.row(n, -top, top);
        } else {
            source.out.list((0..n).map(|col| row * col), " ");
        }
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let n = input.size();
    let offers: Vec<Edge> = (0..n * n).map(|cell| (cell / n, cell % n, input.number())).collect();
    let pairs = cheapest_matching(n, n, &offers);
    out.line(pairs.iter().map(|pair| pair.2).sum::<i64>());
    out.row(pairs.iter().map(|pair| pair.1));
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let (n, cost) = (input.size(), claim.number());
    let columns: Vec<usize> = (0..n).map(|_| claim.below(n)).collect();
    claim.require(all_differ(columns.iter()), "two rows share a column");
    let total: i64 = columns.iter().map(|&col| input.numbers(n)[col]).sum();
    claim.require(total == cost, "the cells do not add up to the cost");
    vec![format!("a cost of {cost}")]
}

/// An assignment is the cheapest if no ring of rows gains by passing its columns round.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let mut listed = claim.clone();
    check(&mut input.clone(), claim);
    let (n, _cost) = (input.size(), listed.number());
    let columns: Vec<usize> = (0..n).map(|_| listed.size()).collect();
    let mut changes = Vec::new();
    for (costs, &own) in input.table(n, n).iter().zip(&columns) {
        changes.extend((0..n).map(|other| (own, other, costs[other] - costs[own])));
    }
    claim.require(routes(n, &changes, 0).is_some(), "some rows gain by trading their columns");
}
