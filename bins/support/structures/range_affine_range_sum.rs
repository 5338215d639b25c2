//! Sums of ranges, while ranges go through affine maps.

use crate::kit::{Lines, Problem, Source, Tokens, P};

/// A change walks its whole range, so an audit can follow only the first queries.
const AUDITED: usize = 2000;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let (n, queries) = (source.count(1, 500_000), source.count(1, 500_000));
    source.out.line((n, queries));
    source.row(n, 0, P - 1);
    for _ in 0..queries {
        let range = source.pair(n + 1);
        if source.random.chance(0.5) {
            source.out.line((0, range, source.random.range(1..P), source.random.range(0..P)));
        } else {
            source.out.line((1, range));
        }
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for sum in sums(input, usize::MAX).into_iter().flatten() {
        out.line(sum);
    }
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    for sum in sums(input, AUDITED) {
        let found = claim.below(P as usize) as i64;
        claim.require(sum.map_or(true, |sum| sum == found), "a sum is wrong");
    }
}

/// The answers, of which those after the first `followed` queries are unknown.
fn sums(input: &mut Tokens, followed: usize) -> Vec<Option<i64>> {
    let [n, queries] = input.sizes();
    let (mut values, mut sums) = (input.numbers(n), Vec::new());
    for query in 0..queries {
        let [kind, start, end] = input.sizes();
        if kind == 1 {
            sums.push((query < followed).then(|| values[start..end].iter().sum::<i64>() % P));
            continue;
        }
        let (b, c) = (input.number(), input.number());
        if query < followed {
            for value in &mut values[start..end] {
                *value = (b * *value + c) % P;
            }
        }
    }
    sums
}
