//! The Walsh-Hadamard transform: a Fourier transform in n dimensions of two cells each. Under it, a convolution
//! by xor is a product cell by cell, and doing it twice multiplies by the length.

use super::set_products::transformed_product;
use super::subsets::each_pair;
use super::widened::{in_i128, narrowed, product_spread, spread, widened};
use crate::algo::algebra::{Additive, Semiring};
use std::ops::Div;

/// Replaces the value of each mask by the sum of all values, with those negated whose mask shares an odd number of
/// bits with it. O(n 2ⁿ) for n bits.
///
/// # Panics
/// Unless the length is a power of two, or if a result does not fit its type.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// // The ways to make each xor from three picks of 0, 1 and 2.
/// let mut ways = [1i64, 1, 1, 0];
/// walsh_hadamard(&mut ways);
/// ways = ways.map(|value| value.pow(3));
/// undo_walsh_hadamard(&mut ways);
/// assert_eq!(ways, [7, 7, 7, 6]);
/// ```
#[doc(alias("Walsh-Hadamard transform", "FWHT", "월시-아다마르 변환"))]
#[track_caller]
pub fn walsh_hadamard<T: Additive + Semiring>(values: &mut [T]) {
    if spread(values).is_some_and(needs_room::<T>) {
        return in_i128(values, walsh_hadamard);
    }
    each_pair(values, 1, |x, y| (*x, *y) = (*x + *y, *x - *y));
}

/// Undoes [`walsh_hadamard`], in O(n 2ⁿ) for n bits.
///
/// # Panics
/// Unless the length is a power of two, under an even modulus, or if a result of integers is not whole.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let mut values = [4, -2];
/// undo_walsh_hadamard(&mut values);
/// assert_eq!(values, [1, 3]);
/// ```
#[doc(alias("inverse Walsh-Hadamard transform"))]
#[track_caller]
pub fn undo_walsh_hadamard<T: Additive + Semiring + Div<Output = T>>(values: &mut [T]) {
    let Some(spread) = spread(values) else {
        walsh_hadamard(values);
        let reciprocal = T::one() / T::from_count(values.len());
        for value in values {
            *value = *value * reciprocal;
        }
        return;
    };
    if needs_room::<T>(spread.max(values.len() as i128)) {
        return in_i128(values, undo_walsh_hadamard);
    }
    walsh_hadamard(values);
    let bits = values.len().ilog2();
    for value in values {
        let sum = value.to_integer().unwrap();
        assert!(sum.trailing_zeros() >= bits, "these are not the transform of any integers");
        *value = T::from_integer(sum >> bits).unwrap();
    }
}

/// For each mask, the sum of `a[i] * b[j]` where `i ^ j` is that mask. O(n 2ⁿ) for n bits.
///
/// # Panics
/// Unless both have one length, a power of two; under an even modulus; or if a term does not fit its type.
///
/// ```
/// assert_eq!(ricochet::algo::xor_convolve(&[1, 2], &[10, 100]), [210, 120]);
/// ```
#[doc(alias("XOR convolution", "XOR 합성곱"))]
#[track_caller]
pub fn xor_convolve<T: Additive + Semiring + Div<Output = T>>(a: &[T], b: &[T]) -> Vec<T> {
    if product_spread(a, b).is_some_and(needs_room::<T>) {
        return narrowed(xor_convolve(&widened(a), &widened(b)));
    }
    let mut product = transformed_product(a, b, walsh_hadamard);
    undo_walsh_hadamard(&mut product);
    product
}

/// Whether sums of this size, and of either sign, are beyond an integer type.
fn needs_room<T: Semiring>(spread: i128) -> bool {
    T::from_integer(spread).is_none() || T::from_integer(-spread).is_none()
}
