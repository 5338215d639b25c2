//! Longest increasing subsequence. For each length, only the least value that ends one matters, and
//! those values are sorted.

/// The positions of a longest strictly rising subsequence, in O(n log n).
///
/// ```
/// assert_eq!(ricochet::algo::longest_increasing(&[3, 1, 1, 5, 2, 4]), [2, 4, 5]);
/// ```
#[doc(alias("LIS", "가장 긴 증가하는 부분 수열"))]
pub fn longest_increasing<T: PartialOrd>(values: &[T]) -> Vec<usize> {
    longest(values, T::lt)
}

/// The positions of a longest subsequence that never falls, in O(n log n).
///
/// ```
/// assert_eq!(ricochet::algo::longest_non_decreasing(&[3, 1, 1, 5, 2, 4]), [1, 2, 4, 5]);
/// ```
#[doc(alias("LIS", "가장 긴 증가하는 부분 수열 문제"))]
pub fn longest_non_decreasing<T: PartialOrd>(values: &[T]) -> Vec<usize> {
    longest(values, T::le)
}

fn longest<T>(values: &[T], precedes: impl Fn(&T, &T) -> bool) -> Vec<usize> {
    let mut tails: Vec<&T> = Vec::new();
    let mut places = Vec::with_capacity(values.len());
    for value in values {
        // A long result makes the searches slow, but then most values just extend it.
        if tails.last().map_or(true, |last| precedes(last, value)) {
            places.push(tails.len() as u32);
            tails.push(value);
        } else {
            let place = tails.partition_point(|tail| precedes(tail, value));
            places.push(place as u32);
            tails[place] = value;
        }
    }
    let mut positions = vec![0; tails.len()];
    let mut missing = tails.len();
    for (at, &place) in places.iter().enumerate().rev() {
        if place as usize + 1 == missing {
            missing -= 1;
            positions[missing] = at;
        }
    }
    positions
}
