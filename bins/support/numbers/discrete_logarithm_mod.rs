//! The least exponent that gives a value, under any modulus.

use crate::factors::prime_up_to;
use crate::kit::{Lines, Problem, Source, Tokens, BILLION};
use crate::modular::power;
use std::collections::HashMap;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let count = source.count(1, 100);
    let shape = source.shape(&["random", "primes", "shared-factors"]);
    source.out.line(count);
    for _ in 0..count {
        let top = if source.is_largest() { BILLION } else { source.count(1, 100).pow(2) as i64 };
        let mut modulus = source.random.range((top + 1) / 2..=top);
        let mut base = source.random.range(0..modulus);
        if shape == "primes" {
            modulus = prime_up_to(modulus);
        } else if shape == "shared-factors" {
            // The first powers are then not on the cycle.
            let factor = *source.random.pick(&[2, 8, 12, 81, 1024]);
            modulus = (modulus - modulus % factor).max(1);
            base -= base % 6;
        }
        base %= modulus;
        let target = match source.random.range(0..8) {
            0 => power(base, source.random.range(0..12), modulus),
            1 | 2 => source.random.range(0..modulus),
            _ => power(base, source.random.range(0..modulus), modulus),
        };
        source.out.line((base, target, modulus));
    }
}

fn by_walking(base: i64, target: i64, modulus: i64, steps: i64) -> Option<i64> {
    let mut value = 1 % modulus;
    for exponent in 0..steps {
        if value == target {
            return Some(exponent);
        }
        value = value * base % modulus;
    }
    None
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        let (base, target, modulus) = (input.number(), input.number(), input.number());
        out.line(by_walking(base, target, modulus, modulus).unwrap_or(-1));
    }
}

/// Shanks's method. The first walk settles every cycle that is shorter than a stride.
fn by_strides(base: i64, target: i64, modulus: i64) -> Option<i64> {
    let stride = (modulus as f64).sqrt() as i64 + 32;
    if let Some(exponent) = by_walking(base, target, modulus, 2 * stride) {
        return Some(exponent);
    }
    let (mut steps_past_target, mut value) = (HashMap::new(), target);
    for steps in 0..stride {
        steps_past_target.insert(value, steps);
        value = value * base % modulus;
    }
    let (leap, mut value) = (power(base, stride, modulus), 1);
    for leaps in 1..=stride {
        value = value * leap % modulus;
        if let Some(steps) = steps_past_target.get(&value) {
            // A base that shares a factor with the modulus gives false meetings.
            if power(base, leaps * stride - steps, modulus) == target {
                return Some(leaps * stride - steps);
            }
        }
    }
    None
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let count = input.size();
    for query in 0..count {
        let (base, target, modulus) = (input.number(), input.number(), input.number());
        claim.sampled(query, count, || by_strides(base, target, modulus).unwrap_or(-1));
    }
}
