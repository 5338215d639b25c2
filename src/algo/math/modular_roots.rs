//! Roots under a prime, whose residues other than 0 are the powers of one of them.

use super::montgomery::Montgomery;
use super::{inverse_mod, is_prime, prime_powers};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The least number whose powers give every residue but 0. Expected O(prime^¼).
///
/// # Panics
/// Unless `prime` is one.
///
/// ```
/// assert_eq!(ricochet::algo::prelude::primitive_root(998_244_353), 3);
/// ```
#[doc(alias("generator", "원시근"))]
#[track_caller]
pub fn primitive_root(prime: u64) -> u64 {
    assert!(is_prime(prime), "{prime} is no prime");
    if prime == 2 {
        return 1;
    }
    let (field, factors) = (Montgomery::new(prime), prime_powers(prime - 1));
    let generates = |&root: &u64| {
        let is_no_power = |&(factor, _): &(u64, u32)| {
            field.pow(field.scaled(root), (prime - 1) / factor) != field.scaled(1)
        };
        // The first factor is 2.
        !is_square(root, prime) && factors[1..].iter().all(is_no_power)
    };
    (2..prime).find(generates).unwrap()
}

/// For a value that an odd prime does not divide. Jacobi's symbol takes O(log value) steps, by reciprocity.
fn is_square(value: u64, prime: u64) -> bool {
    let (mut top, mut bottom, mut is_positive) = (value, prime, true);
    while top > 0 {
        let twos = top.trailing_zeros();
        top >>= twos;
        is_positive ^= (twos % 2 == 1) & (bottom % 8 == 3 || bottom % 8 == 5);
        is_positive ^= top & bottom & 3 == 3;
        (top, bottom) = (bottom % top, top);
    }
    is_positive
}

/// The lesser square root of `value`, if it has any. Expected O(log prime).
///
/// # Panics
/// Unless `prime` is one.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!((sqrt_mod(2, 7), sqrt_mod(3, 7)), (Some(3), None));
/// ```
#[doc(alias(
    "Tonelli-Shanks",
    "Cipolla",
    "quadratic residue",
    "modular square root",
    "이산 제곱근"
))]
#[track_caller]
pub fn sqrt_mod(value: u64, prime: u64) -> Option<u64> {
    // Testing the prime takes as long as finding a root, and most programs have only one.
    static TESTED: AtomicU64 = AtomicU64::new(2);
    assert!(prime == TESTED.load(Relaxed) || is_prime(prime), "{prime} is no prime");
    TESTED.store(prime, Relaxed);
    if value % prime < 2 {
        return Some(value % prime);
    }
    let field = Montgomery::new(prime);
    let value = field.scaled(value);
    let root = if prime % 4 == 3 {
        Some(field.pow(value, prime / 4 + 1)).filter(|&root| field.times(root, root) == value)?
    } else if field.pow(value, prime / 2) == field.scaled(1) {
        lucas_root(value, field, prime)
    } else {
        return None;
    };
    let root = field.times(root, 1);
    Some(root.min(prime - root))
}

/// Müller's method, for a square under a prime of the form 4k + 1. For half of all t, term k of the Lucas
/// sequence that starts with 2 and `value` · t² − 2 is t times a root.
fn lucas_root(value: u64, field: Montgomery, prime: u64) -> u64 {
    let (two, k) = (field.scaled(2), prime / 4);
    let mut t = 0;
    loop {
        t += 1;
        let square = field.times(value, field.scaled(t * t));
        let first = field.minus(square, two);
        let (mut term, mut next) = (two, first);
        for bit in (0..=k.ilog2()).rev() {
            let is_odd = k >> bit & 1 == 1;
            let half = if is_odd { next } else { term };
            let (odd, even) =
                (field.times_minus(term, next, first), field.times_minus(half, half, two));
            (term, next) = if is_odd { (odd, even) } else { (even, odd) };
        }
        if field.times(term, term) == square {
            return field.times(term, field.scaled(inverse_mod(t, prime).unwrap()));
        }
    }
}
