//! The divide-and-conquer optimisation. Under the quadrangle inequality, the last cut of a prefix moves right
//! as the prefix grows. So each further part is a search for the row minima of a monotone matrix.

use super::monotone::banded_minima;
use crate::algo::algebra::Additive;

/// The least total cost of cutting `0..n` into exactly `parts` non-empty ranges, and the cuts, 0 and n
/// included. `None` if there is no such way. O(parts · n log n) calls, in O(parts · n) memory.
///
/// `cost(l, r)` is that of `l..r`. It must obey the quadrangle inequality: for a ≤ b < c ≤ d,
/// `cost(a, c) + cost(b, d) <= cost(a, d) + cost(b, c)`.
///
/// ```
/// let sums = [0, 4, 5, 6, 8, 12];
/// let square = |l: usize, r: usize| i64::pow(sums[r] - sums[l], 2);
/// assert_eq!(ricochet::algo::prelude::best_partition(5, 3, square), Some((48, vec![0, 1, 4, 5])));
/// ```
#[doc(alias("divide and conquer optimization", "DnC optimization"))]
pub fn best_partition<T: Additive + PartialOrd>(
    n: usize,
    parts: usize,
    mut cost: impl FnMut(usize, usize) -> T,
) -> Option<(T, Vec<usize>)> {
    if parts == 0 || parts > n {
        return (parts == n).then(|| (T::default(), vec![0]));
    }
    // Every part needs an item, so part p ends at p + 1 + extra, for an extra below `width`.
    let width = n - parts + 1;
    let mut best: Vec<T> = (0..width).map(|extra| cost(0, 1 + extra)).collect();
    let mut choices = Vec::new();
    for part in 1..parts {
        let mut total = |extra, before: usize| best[before] + cost(part + before, part + 1 + extra);
        let choice = banded_minima(width, |extra| (0, extra), &mut total);
        best = (0..width).map(|extra| total(extra, choice[extra] as usize)).collect();
        choices.push(choice);
    }
    let (mut cuts, mut extra) = (vec![0; parts + 1], width - 1);
    cuts[parts] = n;
    for part in (1..parts).rev() {
        extra = choices[part - 1][extra] as usize;
        cuts[part] = part + extra;
    }
    Some((best[width - 1], cuts))
}
