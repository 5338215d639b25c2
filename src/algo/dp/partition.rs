//! The divide-and-conquer optimisation. Under the quadrangle inequality, the last cut of a prefix moves right
//! as the prefix grows. So each further part is a search for the row minima of a monotone matrix.

use super::conditions::checked_total;
use super::monotone::row_minima;
use crate::algo::algebra::{Number, Weight};

/// Cuts `0..n` into exactly `parts` non-empty ranges at the least total cost, if that is possible. The result is
/// that cost and the cuts, 0 and n included. O(parts · n log n) calls, in O(parts · n) memory.
///
/// `cost(l, r)` is that of `l..r`. It must obey the quadrangle inequality: for a ≤ b < c ≤ d,
/// `cost(a, c) + cost(b, d) <= cost(a, d) + cost(b, c)`.
///
/// # Panics
/// If the total does not fit `T`, or if moving one cut of the result shows that the inequality is broken.
///
/// ```
/// let sums = [0, 4, 5, 6, 8, 12];
/// let square = |l: usize, r: usize| i64::pow(sums[r] - sums[l], 2);
/// assert_eq!(ricochet::algo::best_partition(5, 3, square), Some((48, vec![0, 1, 4, 5])));
/// ```
#[doc(alias("divide and conquer optimization", "DnC optimization", "분할 정복을 사용한 최적화"))]
#[track_caller]
pub fn best_partition<T: Number>(
    n: usize,
    parts: usize,
    mut cost: impl FnMut(usize, usize) -> T,
) -> Option<(T, Vec<usize>)> {
    if parts == 0 || parts > n {
        return (parts == n).then(|| (T::default(), vec![0]));
    }
    let cuts = best_cuts(n, parts, &mut cost)
        .or_else(|| best_cuts(n, parts, |l, r| cost(l, r).to_wide()))
        .expect("a sum does not fit 128 bits");
    Some((checked_total(&cuts, cost), cuts))
}

/// `None` if a sum overflows.
fn best_cuts<T: Weight>(
    n: usize,
    parts: usize,
    mut cost: impl FnMut(usize, usize) -> T,
) -> Option<Vec<usize>> {
    // Every part needs an item, so part p ends at p + 1 + extra, for an extra below `width`.
    let width = n - parts + 1;
    let mut best: Vec<T> = (0..width).map(|extra| cost(0, 1 + extra)).collect();
    let (mut choices, mut has_overflowed) = (Vec::new(), false);
    for part in 1..parts {
        // The last part must end at n, so only its last row is solved.
        let skipped = if part + 1 == parts { width - 1 } else { 0 };
        let mut total = |row: usize, before: usize| {
            let sum = best[before].checked_plus(cost(part + before, part + 1 + skipped + row));
            sum.unwrap_or_else(|| note_overflow(&mut has_overflowed))
        };
        let choice = row_minima(width - skipped, |row| (0, skipped + row + 1), &mut total);
        best =
            choice.iter().enumerate().map(|(row, &before)| total(row, before as usize)).collect();
        if has_overflowed {
            return None;
        }
        choices.push(choice);
    }
    let (mut cuts, mut row) = (vec![0; parts + 1], 0);
    cuts[parts] = n;
    for part in (1..parts).rev() {
        row = choices[part - 1][row] as usize;
        cuts[part] = part + row;
    }
    Some(cuts)
}

#[cold]
#[inline(never)]
fn note_overflow<T: Default>(has_overflowed: &mut bool) -> T {
    *has_overflowed = true;
    T::default()
}
