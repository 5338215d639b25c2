//! Every so-many-th prime up to a bound.

use crate::kit::{Lines, Problem, Source, Tokens};

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    let max = 10 * source.count(1, 50_000_000);
    let step = source.random.range(1..=3) + max / 10_000_000;
    source.out.line((max - source.random.range(0..8), step, source.random.range(0..step)));
}

/// By the plain sieve of Eratosthenes.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let [max, step, skipped] = input.sizes();
    let (mut is_composite, mut primes) = (vec![false; max + 1], Vec::new());
    for n in 2..=max {
        if !is_composite[n] {
            primes.push(n);
            for multiple in (n * n..=max).step_by(n) {
                is_composite[multiple] = true;
            }
        }
    }
    let chosen = primes.iter().skip(skipped).step_by(step);
    out.row([primes.len(), chosen.len()]);
    out.row(chosen);
}
