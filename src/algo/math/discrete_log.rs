//! Baby steps and giant steps. An exponent is so many giant steps less a few baby ones, and the two kinds
//! meet in a table.

use super::gcd;
use std::collections::HashMap;

/// The least `k` from 0 with `base`ᵏ ≡ `target`, if there is one. The modulus need not be prime, and 0⁰ is 1.
/// O(√modulus) in time and space.
///
/// # Panics
/// If `modulus` is 0.
///
/// ```
/// assert_eq!(ricochet::algo::prelude::discrete_log(2, 8, 24), Some(3));
/// ```
#[doc(alias("BSGS", "baby-step giant-step", "discrete logarithm", "이산 로그"))]
#[track_caller]
pub fn discrete_log(base: u64, target: u64, mut modulus: u64) -> Option<u64> {
    assert!(modulus > 0, "the modulus is 0");
    let (mut reached, mut target, mut done) = (1 % modulus, target % modulus, 0);
    // What the base shares with the modulus is divided out, a step at a time.
    while reached != target {
        let common = gcd(base, modulus);
        if common == 1 {
            return Some(done + coprime_log(base, reached, target, modulus)?);
        }
        if target % common != 0 {
            return None;
        }
        (modulus, target, done) = (modulus / common, target / common, done + 1);
        reached = times(reached, base / common, modulus);
    }
    Some(done)
}

/// The least `k` from 1 with `reached` · `base`ᵏ ≡ `target`.
fn coprime_log(base: u64, mut reached: u64, mut target: u64, modulus: u64) -> Option<u64> {
    let steps = (modulus as f64).sqrt() as u64 + 1;
    let (mut babies, mut giant) = (HashMap::with_capacity(steps as usize), 1);
    for step in 0..steps {
        babies.insert(target, step);
        (target, giant) = (times(target, base, modulus), times(giant, base, modulus));
    }
    (1..=steps).find_map(|giants| {
        reached = times(reached, giant, modulus);
        babies.get(&reached).map(|step| giants * steps - step)
    })
}

fn times(a: u64, b: u64, modulus: u64) -> u64 {
    (a as u128 * b as u128 % modulus as u128) as u64
}
