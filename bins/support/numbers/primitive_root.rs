//! A generator of the non-zero values under a prime.

use crate::factors::{prime_factors, prime_up_to};
use crate::kit::{Lines, Problem, Source, Tokens, Trial, BILLION};
use crate::modular::power;
use crate::primes::is_large_prime;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "2 2 7",
        right: &["1 3", "1 5"],
        wrong: &["1 2", "1 6", "1 0", "0 3", "1 10", "1"],
    };
    Problem::new(generate, solve).with_certificate(verify, trial)
}

fn generate(source: &mut Source) {
    let count = source.small_count(1, 20, 100);
    let shape = source.shape(&["random", "two-large-factors", "many-factors"]);
    source.out.line(count);
    for _ in 0..count {
        let bits = if source.is_largest() { 60 } else { source.count(1, 44) };
        let top = (1 << bits).min(BILLION * BILLION);
        let near = source.random.range(top / 2..=top);
        let prime = match shape {
            "two-large-factors" if bits > 20 => with_two_large_factors(near),
            "many-factors" if bits > 40 => one_above_a_multiple(223_092_870, near),
            "many-factors" if bits > 12 => one_above_a_multiple(210, near),
            _ => prime_up_to(near),
        };
        source.out.line(prime);
    }
}

/// A prime 2qr + 1 below `top`, where q and r are primes of about the same size.
fn with_two_large_factors(top: i64) -> i64 {
    let q = prime_up_to(((top / 2) as f64).sqrt() as i64);
    for r in (2..q).rev() {
        let pair = [r, 2 * q * r + 1];
        // Small divisors rule out most pairs, and far sooner than the full test.
        let has_small_divisor = (2..30).any(|divisor| pair.iter().any(|n| n % divisor == 0));
        if !has_small_divisor && pair.into_iter().all(is_large_prime) {
            return pair[1];
        }
    }
    q
}

fn one_above_a_multiple(step: i64, top: i64) -> i64 {
    (1..top / step).rev().map(|k| k * step + 1).find(|&n| is_large_prime(n)).unwrap()
}

/// `factors` are the primes that divide `prime - 1`.
fn is_root(root: i64, prime: i64, factors: &[i64]) -> bool {
    root != 0 && factors.iter().all(|factor| power(root, (prime - 1) / factor, prime) != 1)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        let prime = input.number();
        let factors = prime_factors(prime - 1);
        out.line((1..prime).find(|&root| is_root(root, prime, &factors)).unwrap());
    }
}

fn verify(input: &mut Tokens, claim: &mut Tokens) {
    for _ in 0..input.size() {
        let prime = input.number();
        let root = claim.below(prime as usize) as i64;
        let holds = is_root(root, prime, &prime_factors(prime - 1));
        claim.require(holds, &format!("{root} is no primitive root of {prime}"));
    }
}
