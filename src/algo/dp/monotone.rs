//! Row minima. If the best column never moves left from row to row, a row's lies between those of any rows
//! around it. Each pass solves the rows halfway between the solved ones, in one sweep of the columns.

use crate::algo::bounds::ends;
use std::ops::RangeBounds;

/// Finds the leftmost column with the least `cost(row, column)` in each row, in O(rows + columns · log rows)
/// calls. That column must never move left as the row grows, as in a Monge matrix.
///
/// # Panics
/// If there are rows but no columns.
///
/// ```
/// let (homes, shops) = ([1, 4, 9], [0, 5, 7, 20]);
/// let distance = |home: usize, shop: usize| i32::pow(homes[home] - shops[shop], 2);
/// assert_eq!(ricochet::algo::monotone_minima(3, 4, distance), [0, 1, 2]);
/// ```
#[doc(alias("row minima", "monotone minima", "Monge", "SMAWK", "분할 정복을 사용한 최적화"))]
#[track_caller]
pub fn monotone_minima<T: PartialOrd>(
    rows: usize,
    columns: usize,
    cost: impl FnMut(usize, usize) -> T,
) -> Vec<usize> {
    assert!(rows == 0 || columns > 0, "the rows have no columns");
    banded_minima(rows, columns, |_| .., cost)
}

/// Does as [`monotone_minima`], where a row may use only the range of columns `band(row)`. Neither end of that
/// range may move left as the row grows.
///
/// # Panics
/// If a band is empty, is out of `0..columns`, or moves left.
///
/// ```
/// // Each home may use only the shops from its own index on.
/// let (homes, shops) = ([1, 2, 3], [0, 5, 7, 20]);
/// let distance = |home: usize, shop: usize| i32::pow(homes[home] - shops[shop], 2);
/// assert_eq!(ricochet::algo::banded_minima(3, 4, |home| home.., distance), [0, 1, 2]);
/// ```
#[doc(alias("banded row minima", "staircase matrix", "분할 정복을 사용한 최적화"))]
#[track_caller]
pub fn banded_minima<T: PartialOrd, R: RangeBounds<usize>>(
    rows: usize,
    columns: usize,
    band: impl Fn(usize) -> R,
    cost: impl FnMut(usize, usize) -> T,
) -> Vec<usize> {
    assert!(u32::try_from(columns).is_ok(), "there are 2^32 columns or more");
    let mut above = (0, 0);
    for row in 0..rows {
        let (start, end) = ends(band(row), columns);
        assert!(start < end, "the band of row {row} is empty");
        assert!(start >= above.0 && end >= above.1, "the band of row {row} moves left");
        above = (start, end);
    }
    let best = row_minima(rows, |row| ends(band(row), columns), cost);
    best.into_iter().map(|column| column as usize).collect()
}

/// As [`banded_minima`], with no checks. `band` gives the two ends of a half-open range.
pub(super) fn row_minima<T: PartialOrd>(
    rows: usize,
    band: impl Fn(usize) -> (usize, usize),
    mut cost: impl FnMut(usize, usize) -> T,
) -> Vec<u32> {
    let mut best = vec![0; rows];
    let mut gap = rows.next_power_of_two();
    while gap > 0 {
        for row in (gap - 1..rows).step_by(2 * gap) {
            let (mut start, mut end) = band(row);
            if row >= gap {
                start = start.max(best[row - gap] as usize);
            }
            if row + gap < rows {
                end = end.min(best[row + gap] as usize + 1);
            }
            let mut choice = start;
            if start + 1 < end {
                let mut least = cost(row, start);
                for column in start + 1..end {
                    let value = cost(row, column);
                    if value < least {
                        (least, choice) = (value, column);
                    }
                }
            }
            best[row] = choice as u32;
        }
        gap /= 2;
    }
    best
}
