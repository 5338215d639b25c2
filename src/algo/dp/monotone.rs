//! Row minima. If the best column never moves left from row to row, a row's lies between those of any rows
//! around it. Each pass solves the rows halfway between the solved ones, in one sweep of the columns.

/// The leftmost column with the least `cost(row, column)`, for each row. That column must never move left
/// as the row grows, as in a Monge matrix. O(rows + columns · log rows) calls.
///
/// # Panics
/// If there are rows but no columns.
///
/// ```
/// let (homes, shops) = ([1, 4, 9], [0, 5, 7, 20]);
/// let distance = |home: usize, shop: usize| i32::pow(homes[home] - shops[shop], 2);
/// assert_eq!(ricochet::algo::prelude::monotone_minima(3, 4, distance), [0, 1, 2]);
/// ```
#[doc(alias("row minima", "monotone minima", "Monge", "SMAWK"))]
#[track_caller]
pub fn monotone_minima<T: PartialOrd>(
    rows: usize,
    columns: usize,
    cost: impl FnMut(usize, usize) -> T,
) -> Vec<usize> {
    assert!(rows == 0 || columns > 0, "the rows have no columns");
    banded_minima(rows, |_| (0, columns - 1), cost)
        .into_iter()
        .map(|column| column as usize)
        .collect()
}

/// As [`monotone_minima`], where `band` gives a row's first and last column. Neither ever moves left.
pub(super) fn banded_minima<T: PartialOrd>(
    rows: usize,
    band: impl Fn(usize) -> (usize, usize),
    mut cost: impl FnMut(usize, usize) -> T,
) -> Vec<u32> {
    let mut best = vec![0; rows];
    let mut gap = rows.next_power_of_two();
    while gap > 0 {
        for row in (gap - 1..rows).step_by(2 * gap) {
            let (mut first, mut last) = band(row);
            if row >= gap {
                first = first.max(best[row - gap] as usize);
            }
            if row + gap < rows {
                last = last.min(best[row + gap] as usize);
            }
            let mut choice = first;
            if first < last {
                let mut least = cost(row, first);
                for column in first + 1..last + 1 {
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
