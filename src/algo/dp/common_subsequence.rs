//! The longest common subsequence. Neighbours in its table differ by 0 or 1, so a word holds 64 cells of a
//! column, and one addition moves them all to the next. Going band by band keeps the memory linear, however
//! many letters there are.

use super::alignment::{matched_pairs, numbered};

/// The length of a longest common subsequence. O(nm / 64) after sorting the items, in linear memory.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(lcs_length("ACAYKP", "CAPCAK"), 4);
/// ```
#[doc(alias("LCS", "bit-parallel LCS", "최장 공통 부분 수열 문제"))]
pub fn lcs_length<T: Ord>(a: impl AsRef<[T]>, b: impl AsRef<[T]>) -> usize {
    let (a, b, mut masks) = numbered(a.as_ref(), b.as_ref());
    last_row(&a, &b, &mut masks)[b.len()].unsigned_abs()
}

/// A longest common subsequence, as rising pairs `(i, j)` with `a[i] == b[j]`.
/// O(nm / 64 + (n + m) log(n + m)), in linear memory.
///
/// ```
/// assert_eq!(ricochet::algo::longest_common_subsequence("axb", "yab"), [(0, 1), (2, 2)]);
/// ```
#[doc(alias("LCS", "Hirschberg"))]
#[doc(alias("최장 공통 부분 수열 문제", "히르쉬버그"))]
pub fn longest_common_subsequence<T: Ord>(
    a: impl AsRef<[T]>,
    b: impl AsRef<[T]>,
) -> Vec<(usize, usize)> {
    matched_pairs(a.as_ref(), b.as_ref(), last_row)
}

/// The lengths are negated, to serve as costs.
fn last_row(a: &[u32], b: &[u32], masks: &mut [u64]) -> Vec<isize> {
    // Whether the length grows at each column, along the bottom of the bands so far.
    let mut grows = vec![false; b.len()];
    for band in a.chunks(64) {
        for (bit, &letter) in band.iter().enumerate() {
            masks[letter as usize] |= 1 << bit;
        }
        // A bit is set where the length does not grow down the column.
        let mut flat = u64::MAX;
        for (carry, &letter) in grows.iter_mut().zip(b) {
            let mask = masks[letter as usize];
            let sum = flat as u128 + (flat & mask) as u128 + *carry as u128;
            flat = sum as u64 | flat & !mask;
            *carry = sum >> 64 != 0;
        }
        for &letter in band {
            masks[letter as usize] = 0;
        }
    }
    let mut row = vec![0; b.len() + 1];
    for at in 0..b.len() {
        row[at + 1] = row[at] - grows[at] as isize;
    }
    row
}
