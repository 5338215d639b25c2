//! Convolutions by gcd and lcm. Sums over multiples or divisors are prefix sums with a dimension for each prime.

use super::widened::wide_product;
use crate::algo::algebra::{Additive, Semiring};
use crate::algo::math::primes_in;

/// For each `k` from 1, the sum of `a[i] * b[j]` where the gcd of `i` and `j` is `k`. The values at 0 are
/// not used. O(n log log n).
///
/// # Panics
/// If the two differ in length, or a term does not fit its type.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let ones = [0, 1, 1, 1];
/// assert_eq!([gcd_convolve(&ones, &ones), lcm_convolve(&ones, &ones)], [[0, 7, 1, 1], [0, 1, 3, 3]]);
/// ```
#[doc(alias("GCD convolution", "GCD 합성곱"))]
#[track_caller]
pub fn gcd_convolve<T: Additive + Semiring>(a: &[T], b: &[T]) -> Vec<T> {
    if let Some(product) = wide_product(a, b, gcd_convolve) {
        return product;
    }
    let (primes, [mut a, mut b]) = prepared(a, b);
    for &prime in &primes {
        for k in (1..=(a.len() - 1) / prime).rev() {
            (a[k], b[k]) = (a[k] + a[k * prime], b[k] + b[k * prime]);
        }
    }
    let mut product = cell_by_cell(a, b);
    for &prime in &primes {
        for k in 1..=(product.len() - 1) / prime {
            product[k] = product[k] - product[k * prime];
        }
    }
    product
}

/// For each `k` from 1, the sum of `a[i] * b[j]` where the lcm of `i` and `j` is `k`. Pairs whose lcm is past the
/// end are dropped. O(n log log n).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(lcm_convolve(&[0, 1, 2], &[0, 10, 20]), [0, 10, 80]);
/// ```
#[doc(alias("LCM convolution", "LCM 합성곱"))]
#[track_caller]
pub fn lcm_convolve<T: Additive + Semiring>(a: &[T], b: &[T]) -> Vec<T> {
    if let Some(product) = wide_product(a, b, lcm_convolve) {
        return product;
    }
    let (primes, [mut a, mut b]) = prepared(a, b);
    for &prime in &primes {
        for k in 1..=(a.len() - 1) / prime {
            (a[k * prime], b[k * prime]) = (a[k * prime] + a[k], b[k * prime] + b[k]);
        }
    }
    let mut product = cell_by_cell(a, b);
    for &prime in &primes {
        for k in (1..=(product.len() - 1) / prime).rev() {
            product[k * prime] = product[k * prime] - product[k];
        }
    }
    product
}

#[track_caller]
fn prepared<T: Additive + Semiring>(a: &[T], b: &[T]) -> (Vec<usize>, [Vec<T>; 2]) {
    assert!(a.len() == b.len(), "the two differ in length");
    (primes_in(0..a.len() as u64).map(|prime| prime as usize).collect(), [a.to_vec(), b.to_vec()])
}

fn cell_by_cell<T: Additive + Semiring>(mut a: Vec<T>, b: Vec<T>) -> Vec<T> {
    for k in 0..a.len() {
        a[k] = if k == 0 { T::zero() } else { a[k] * b[k] };
    }
    a
}
