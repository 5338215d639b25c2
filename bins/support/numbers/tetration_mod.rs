//! Towers of powers under any modulus.

use crate::factors::totient;
use crate::kit::{Lines, Problem, Source, Tokens, BILLION};
use crate::modular::power;

/// From this exponent on, the powers of any base are on their cycle.
const SETTLED: i64 = 32;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let count = source.count(1, 1000);
    let shape = source.shape(&["random", "long-chains"]);
    source.out.line(count);
    for _ in 0..count {
        let [base, height] = [0; 2].map(|_| {
            let top = source.top(BILLION);
            source.random.range(0..=top)
        });
        // The totient of 2p + 1 has the large factor p, so each level is slow to factor.
        let modulus = match shape {
            "long-chains" if source.is_largest() => {
                *source.random.pick(&[686_918_159, 343_459_079, 999_999_937])
            }
            "long-chains" => *source.random.pick(&[1, 32, 729, 1024, 1296, 2879]),
            _ if source.is_largest() => source.random.range(1..=BILLION),
            _ => {
                let top = source.count(1, 100).pow(2) as i64;
                source.random.range(1..=top)
            }
        };
        source.out.line((base, height, modulus));
    }
}

/// The tower's value, if that is below `SETTLED`.
fn low_tower(base: i64, height: i64) -> Option<i64> {
    if base <= 1 {
        return Some(if height % 2 == 0 { 1 } else { base });
    }
    let mut value = 1;
    for _ in 0..height {
        value = base.checked_pow(value as u32).filter(|&next| next < SETTLED)?;
    }
    Some(value)
}

/// `period(base, modulus)` is a number of steps, below the modulus, after which the powers repeat.
fn tower(base: i64, height: i64, modulus: i64, period: fn(i64, i64) -> i64) -> i64 {
    if height == 0 || modulus == 1 {
        return 1 % modulus;
    }
    let exponent = low_tower(base, height - 1).unwrap_or_else(|| {
        let steps = period(base, modulus);
        tower(base, height - 1, steps, period) + SETTLED * steps
    });
    power(base, exponent, modulus)
}

fn period_by_walking(base: i64, modulus: i64) -> i64 {
    let start = power(base, SETTLED, modulus);
    let (mut value, mut steps) = (start * base % modulus, 1);
    while value != start {
        value = value * base % modulus;
        steps += 1;
    }
    steps
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        out.line(tower(input.number(), input.number(), input.number(), period_by_walking));
    }
}

/// Euler's theorem gives a period without the walk.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let count = input.size();
    for query in 0..count {
        let (base, height, modulus) = (input.number(), input.number(), input.number());
        claim.sampled(query, count, || tower(base, height, modulus, |_, modulus| totient(modulus)));
    }
}
