//! Convolutions over bit masks. Each has a transform under which it is a product cell by cell.

use super::subsets::{add_subsets, add_supersets, each_pair};
use super::widened::wide_product;
use super::{undo_subset_sums, undo_superset_sums};
use crate::algo::algebra::{Additive, Semiring};

/// For each mask, the sum of `a[i] * b[j]` where `i | j` is that mask. O(n 2ⁿ) for n bits.
///
/// # Panics
/// Unless both have one length, a power of two, or if a term does not fit its type.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let (a, b) = ([1, 2], [10, 100]);
/// assert_eq!([or_convolve(&a, &b), and_convolve(&a, &b)], [[10, 320], [130, 200]]);
/// assert_eq!(subset_convolve(&a, &b), [10, 120]);
/// ```
#[doc(alias("OR convolution", "OR 합성곱"))]
#[track_caller]
pub fn or_convolve<T: Additive + Semiring>(a: &[T], b: &[T]) -> Vec<T> {
    if let Some(product) = wide_product(a, b, or_convolve) {
        return product;
    }
    let mut product = transformed_product(a, b, add_subsets);
    undo_subset_sums(&mut product);
    product
}

/// For each mask, the sum of `a[i] * b[j]` where `i & j` is that mask. O(n 2ⁿ) for n bits.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(and_convolve(&[1, 2], &[10, 20]), [50, 40]);
/// ```
#[doc(alias("AND convolution", "AND 합성곱"))]
#[track_caller]
pub fn and_convolve<T: Additive + Semiring>(a: &[T], b: &[T]) -> Vec<T> {
    if let Some(product) = wide_product(a, b, and_convolve) {
        return product;
    }
    let mut product = transformed_product(a, b, add_supersets);
    undo_superset_sums(&mut product);
    product
}

/// For each mask, the sum of `a[i] * b[j]` where `i` and `j` split it in two. O(n² 2ⁿ) in time and O(n 2ⁿ) in
/// space, for n bits.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(subset_convolve(&[1, 2], &[10, 20]), [10, 40]);
/// ```
#[doc(alias("subset convolution", "부분집합 합성곱"))]
#[track_caller]
pub fn subset_convolve<T: Additive + Semiring>(a: &[T], b: &[T]) -> Vec<T> {
    if let Some(product) = wide_product(a, b, subset_convolve) {
        return product;
    }
    assert!(
        a.len() == b.len() && a.len().is_power_of_two(),
        "the lengths are not one power of two"
    );
    // Each set has a sum for each size of its subsets, and two are disjoint if their sizes add up.
    let width = a.len().ilog2() as usize + 1;
    let size = |set: usize| set.count_ones() as usize;
    let [mut a, mut b] = [a, b].map(|values| {
        let mut ranked = vec![T::default(); values.len() * width];
        for (set, &value) in values.iter().enumerate() {
            ranked[set * width + size(set)] = value;
        }
        each_pair(&mut ranked, width, |without, with| *with = *with + *without);
        ranked
    });
    for (set, (a, b)) in a.chunks_mut(width).zip(b.chunks_mut(width)).enumerate() {
        // Only sizes from the set's own up will be read.
        let b = &mut b[..=size(set)];
        b.reverse();
        for total in (size(set)..width.min(2 * size(set) + 1)).rev() {
            a[total] = T::sum_of_products(&a[total - size(set)..=size(set)], b);
        }
    }
    each_pair(&mut a, width, |without, with| *with = *with - *without);
    a.chunks(width).enumerate().map(|(set, sums)| sums[size(set)]).collect()
}

#[track_caller]
pub(super) fn transformed_product<T: Additive + Semiring>(
    a: &[T],
    b: &[T],
    transform: impl Fn(&mut [T]),
) -> Vec<T> {
    assert!(
        a.len() == b.len() && a.len().is_power_of_two(),
        "the lengths are not one power of two"
    );
    let (mut a, mut b) = (a.to_vec(), b.to_vec());
    transform(&mut a);
    transform(&mut b);
    a.into_iter().zip(b).map(|(x, y)| x * y).collect()
}
