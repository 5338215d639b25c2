//! Longest increasing subsequence. For each length, only the least value that ends one matters, and
//! those values are sorted.

/// The positions of a longest strictly rising subsequence, in O(n log n).
///
/// ```
/// assert_eq!(ricochet::algo::longest_increasing(&[3, 1, 1, 5, 2, 4]), [2, 4, 5]);
/// ```
#[doc(alias("LIS"))]
pub fn longest_increasing<T: PartialOrd>(values: &[T]) -> Vec<usize> {
    longest(values, T::lt)
}

/// The positions of a longest subsequence that never falls, in O(n log n).
///
/// ```
/// assert_eq!(ricochet::algo::longest_non_decreasing(&[3, 1, 1, 5, 2, 4]), [1, 2, 4, 5]);
/// ```
pub fn longest_non_decreasing<T: PartialOrd>(values: &[T]) -> Vec<usize> {
    longest(values, T::le)
}

fn longest<T>(values: &[T], precedes: impl Fn(&T, &T) -> bool) -> Vec<usize> {
    let mut tails: Vec<&T> = Vec::new();
    let mut places = Vec::with_capacity(values.len());
    for value in values {
        let place = tails.partition_point(|tail| precedes(tail, value));
        if place == tails.len() {
            tails.push(value);
        }
        tails[place] = value;
        places.push(place);
    }
    let mut positions = Vec::new();
    for at in (0..values.len()).rev() {
        if places[at] + positions.len() + 1 == tails.len() {
            positions.push(at);
        }
    }
    positions.reverse();
    positions
}
