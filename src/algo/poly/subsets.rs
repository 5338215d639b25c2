//! Sums over subsets. They are prefix sums in n dimensions of two cells each, taken a dimension at a time.

use super::widened::{in_i128, spread};
use crate::algo::algebra::{Additive, Semiring};

/// Replaces the value of each bit mask by the sum over its subsets. O(n 2ⁿ) for n bits.
///
/// # Panics
/// Unless the length is a power of two, or if a sum does not fit its type.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let mut values = [1, 20, 300, 4000];
/// subset_sums(&mut values);
/// assert_eq!(values, [1, 21, 301, 4321]);
/// ```
#[doc(alias(
    "SOS DP",
    "zeta transform",
    "sum over subsets",
    "부분집합의 합 다이나믹 프로그래밍",
    "Möbius transform"
))]
#[track_caller]
pub fn subset_sums<T: Additive + Semiring>(values: &mut [T]) {
    if may_overflow(values) {
        return in_i128(values, subset_sums);
    }
    add_subsets(values);
}

/// Undoes [`subset_sums`], in O(n 2ⁿ) for n bits.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let mut values = [1, 21, 301, 4321];
/// undo_subset_sums(&mut values);
/// assert_eq!(values, [1, 20, 300, 4000]);
/// ```
#[doc(alias("Moebius transform", "inclusion-exclusion", "포함 배제의 원리"))]
#[track_caller]
pub fn undo_subset_sums<T: Additive>(values: &mut [T]) {
    each_pair(values, 1, |without, with| *with = *with - *without);
}

/// Replaces the value of each bit mask by the sum over its supersets. O(n 2ⁿ) for n bits.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let mut values = [1, 20, 300, 4000];
/// superset_sums(&mut values);
/// assert_eq!(values, [4321, 4020, 4300, 4000]);
/// ```
#[doc(alias("SOS DP", "sum over supersets"))]
#[track_caller]
pub fn superset_sums<T: Additive + Semiring>(values: &mut [T]) {
    if may_overflow(values) {
        return in_i128(values, superset_sums);
    }
    add_supersets(values);
}

/// Undoes [`superset_sums`], in O(n 2ⁿ) for n bits.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let mut values = [4321, 4020, 4300, 4000];
/// undo_superset_sums(&mut values);
/// assert_eq!(values, [1, 20, 300, 4000]);
/// ```
#[track_caller]
pub fn undo_superset_sums<T: Additive>(values: &mut [T]) {
    each_pair(values, 1, |without, with| *without = *without - *with);
}

#[track_caller]
pub(super) fn add_subsets<T: Additive>(values: &mut [T]) {
    each_pair(values, 1, |without, with| *with = *with + *without);
}

#[track_caller]
pub(super) fn add_supersets<T: Additive>(values: &mut [T]) {
    each_pair(values, 1, |without, with| *without = *without + *with);
}

#[track_caller]
fn may_overflow<T: Semiring>(values: &[T]) -> bool {
    spread(values).is_some_and(|spread| T::from_integer(spread).is_none())
}

/// For each bit, mixes each set without it and the same set with it. A set has `width` values.
#[track_caller]
pub(super) fn each_pair<T>(values: &mut [T], width: usize, mix: impl Fn(&mut T, &mut T) + Copy) {
    assert!((values.len() / width).is_power_of_two(), "the length is no power of two");
    // Halves are finished first, once they fit the cache.
    let mut half = width;
    if values.len() > 256 * width {
        half = values.len() / 2;
        for part in values.chunks_mut(half) {
            each_pair(part, width, mix);
        }
    }
    while half < values.len() {
        for part in values.chunks_exact_mut(2 * half) {
            let (without, with) = part.split_at_mut(half);
            for (without, with) in without.iter_mut().zip(with) {
                mix(without, with);
            }
        }
        half *= 2;
    }
}
