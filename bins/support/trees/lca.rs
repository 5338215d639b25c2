//! Lowest common ancestor.

use crate::kit::{Lines, Problem, Source, Tokens};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&["random", "line", "star", "binary", "deep"]);
    let (n, queries) = (source.count(2, 500_000), source.count(1, 500_000));
    let parents = source.parents(n, shape);
    source.out.line((n, queries));
    source.out.line(parents);
    for _ in 0..queries {
        let pair = source.pair(n);
        source.out.line(pair);
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, queries] = input.sizes();
    let parents = input.numbers(n - 1);
    for _ in 0..queries {
        out.line(meeting(&parents, input.sizes()));
    }
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let [n, queries] = input.sizes();
    let parents = input.numbers(n - 1);
    for query in 0..queries {
        let pair = input.sizes();
        claim.sampled(query, queries, || meeting(&parents, pair));
    }
}

/// A parent is less than its child, so the greater of two vertices is no ancestor of the other.
fn meeting(parents: &[i64], [mut a, mut b]: [usize; 2]) -> usize {
    while a != b {
        (a, b) = (a.min(b), parents[a.max(b) - 1] as usize);
    }
    a
}
