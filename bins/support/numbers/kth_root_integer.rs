//! Integer roots of 64-bit numbers.

use crate::kit::{Lines, Problem, Source, Tokens};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let count = source.count(1, 500_000);
    let shape = source.shape(&["random", "near-powers", "near-squares-and-cubes"]);
    let greatest_roots: Vec<u64> = (1..=64).map(|k| root(u64::MAX, k)).collect();
    source.out.line(count);
    for _ in 0..count {
        let k: u32 = source.random.range(if shape == "near-squares-and-cubes" { 2..=3 } else { 1..=64 });
        let value = if source.random.chance(0.05) {
            *source.random.pick(&[0, 1, u64::MAX])
        } else if shape == "random" {
            source.random.bits() >> source.random.range(0..64u32)
        } else {
            // A root in floating point is off by one here.
            let power = source.random.range(1..=greatest_roots[k as usize - 1]).pow(k);
            (power - 1).saturating_add(source.random.range(0..=2))
        };
        source.out.line((value, k));
    }
}

fn fits(base: u64, k: u32, value: u64) -> bool {
    base.checked_pow(k).is_some_and(|power| power <= value)
}

fn root(value: u64, k: u32) -> u64 {
    let mut root = 0;
    for bit in (0..64).rev() {
        if fits(root | (1 << bit), k, value) {
            root |= 1 << bit;
        }
    }
    root
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        out.line(root(input.parsed(), input.parsed()));
    }
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    for _ in 0..input.size() {
        let (value, k, found): (u64, u32, u64) = (input.parsed(), input.parsed(), claim.parsed());
        claim.require(fits(found, k, value), "a root is too great");
        claim.require(found == u64::MAX || !fits(found + 1, k, value), "a root is too small");
    }
}
