//! A permutation's place in dictionary order. Each item's count of lesser ones after it is a digit in the
//! factorial base.

/// How many orders of these different items come before this one. O(n²).
///
/// # Panics
/// If an item repeats, or if the rank does not fit, as it may not past 34 items.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!((permutation_rank(b"cab"), nth_permutation(3, 4)), (4, Some(vec![2, 0, 1])));
/// ```
#[doc(alias("Lehmer code", "Cantor expansion", "순열의 순서"))]
#[track_caller]
pub fn permutation_rank<T: Ord>(items: &[T]) -> u128 {
    let mut rank = 0u128;
    for (at, item) in items.iter().enumerate() {
        assert!(!items[..at].contains(item), "an item repeats");
        let digit = items[at..].iter().filter(|&later| later < item).count() as u128;
        let shifted = rank.checked_mul((items.len() - at) as u128);
        rank =
            shifted.and_then(|rank| rank.checked_add(digit)).expect("the rank does not fit u128");
    }
    rank
}

/// The order of `0..n` that has this rank, if there are so many. O(n).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(nth_permutation(3, 4), Some(vec![2, 0, 1]));
/// ```
#[doc(alias("k-th permutation", "순열의 순서"))]
pub fn nth_permutation(n: usize, mut rank: u128) -> Option<Vec<usize>> {
    let mut items = Vec::from_iter(0..n);
    let mut digits = Vec::new();
    while rank > 0 && digits.len() < n {
        let base = digits.len() as u128 + 1;
        digits.push((rank % base) as usize);
        rank /= base;
    }
    for (from_end, digit) in digits.into_iter().enumerate().rev() {
        items[n - 1 - from_end..][..=digit].rotate_right(1);
    }
    (rank == 0).then_some(items)
}
