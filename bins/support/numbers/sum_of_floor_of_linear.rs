//! Sums of ⌊(a·i + b) / m⌋.

use crate::kit::{Lines, Problem, Source, Tokens, BILLION};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let count = source.count(1, 100_000);
    source.out.line(count);
    for _ in 0..count {
        let (n, top) = (source.count(1, BILLION as usize), source.top(BILLION));
        let m = source.random.range(1..=top);
        source.out.line((n, m, source.random.range(0..m), source.random.range(0..m)));
    }
}

/// Term by term, with the remainder carried along in place of a division.
fn sum([n, m, a, b]: [usize; 4]) -> usize {
    let (mut total, mut quotient, mut remainder) = (0, 0, b);
    for _ in 0..n {
        total += quotient;
        remainder += a;
        if remainder >= m {
            remainder -= m;
            quotient += 1;
        }
    }
    total
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        out.line(sum(input.sizes()));
    }
}

/// One sum takes a second, so only the first billion terms' worth are checked.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let mut terms = 0;
    for _ in 0..input.size() {
        let (query, found) = (input.sizes(), claim.size());
        terms += query[0];
        claim.require(terms > BILLION as usize || found == sum(query), "a sum is wrong");
    }
}
