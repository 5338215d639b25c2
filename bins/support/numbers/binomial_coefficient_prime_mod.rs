//! Many binomials under one prime.

use crate::binomials::{by_triangle, is_binomial};
use crate::kit::{Lines, Problem, Source, Tokens, P};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let (count, prime) = (source.count(1, 1_000_000), source.top(P));
    let prime = if prime == P { P } else { *source.random.pick(&[2, 3, 13]) };
    let end = prime.min(source.count(1, 10_000_000) as i64);
    source.out.line((count, prime));
    for _ in 0..count {
        source.row(2, 0, end - 1);
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let (count, prime) = (input.size(), input.number());
    for _ in 0..count {
        out.line(by_triangle(input.size(), input.size(), prime));
    }
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let (count, prime) = (input.size(), input.number());
    for query in 0..count {
        let ([n, k], found) = (input.sizes(), claim.below(prime as usize) as i64);
        if query % (1 + count / 20) == 0 {
            claim.require(is_binomial(found, n, k, prime), &format!("query {query} is wrong"));
        }
    }
}
