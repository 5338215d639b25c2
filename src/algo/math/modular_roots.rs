//! Roots under a prime, whose residues other than 0 are the powers of one of them.

use super::montgomery::Montgomery;
use super::{is_prime, pow_mod, prime_powers};
use crate::algo::algebra::power;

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
    let factors = prime_powers(prime - 1);
    let generates = |&root: &u64| {
        factors.iter().all(|(factor, _)| pow_mod(root, (prime - 1) / factor, prime) != 1)
    };
    (1..prime).find(generates).unwrap()
}

/// The lesser square root of `value`, if it has any. O(log² prime).
///
/// # Panics
/// Unless `prime` is one.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!((sqrt_mod(2, 7), sqrt_mod(3, 7)), (Some(3), None));
/// ```
#[doc(alias("Tonelli-Shanks", "quadratic residue", "modular square root", "이산 제곱근"))]
#[track_caller]
pub fn sqrt_mod(value: u64, prime: u64) -> Option<u64> {
    assert!(is_prime(prime), "{prime} is no prime");
    if value % prime < 2 {
        return Some(value % prime);
    }
    let field = Montgomery::new(prime);
    let (one, value) = (field.scaled(1), field.scaled(value));
    let raised = |base: u64, exponent: u64| power(&base, exponent, one, |&a, &b| field.times(a, b));
    // How often an element whose order is a power of two must be squared to give 1.
    let depth = |element| {
        let squares = std::iter::successors(Some(element), |&x| Some(field.times(x, x)));
        squares.take_while(|&x| x != one).count() as u32
    };
    let twos = (prime - 1).trailing_zeros();
    let odd = (prime - 1) >> twos;
    // The root's square is the value times the error, and each round makes the error less deep.
    let half = raised(value, odd / 2);
    let mut root = field.times(half, value);
    let mut error = field.times(root, half);
    if depth(error) == twos {
        return None;
    }
    if error != one {
        let deepest =
            (2..).map(|base| raised(field.scaled(base), odd)).find(|&x| depth(x) == twos)?;
        while error != one {
            let mend = raised(deepest, 1 << (twos - depth(error) - 1));
            (root, error) = (field.times(root, mend), field.times(error, field.times(mend, mend)));
        }
    }
    let root = field.times(root, 1);
    Some(root.min(prime - root))
}
