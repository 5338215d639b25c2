//! The Hungarian assignment. Rows join one at a time, along a cheapest chain of reassignments. A price
//! on each column keeps every step's cost from being negative, so Dijkstra's search finds the chain.

use crate::algo::algebra::Number;
use std::ops::Neg;

/// The least total cost of giving each row a column of its own, and each row's column. O(rows² · columns).
///
/// # Panics
/// If there are more rows than columns, or the rows differ in length.
///
/// ```
/// assert_eq!(ricochet::algo::assignment(&[[4, 1, 9], [2, 0, 9]]), (3, vec![1, 0]));
/// ```
#[doc(alias("Hungarian algorithm"))]
#[track_caller]
pub fn assignment<C: Number + Neg>(costs: &[impl AsRef<[C]>]) -> (C, Vec<usize>) {
    let costs: Vec<&[C]> = costs.iter().map(AsRef::as_ref).collect();
    let cols = costs.first().map_or(0, |row| row.len());
    assert!(costs.iter().all(|row| row.len() == cols), "the rows differ in length");
    assert!(costs.len() <= cols, "there are more rows than columns");
    let mut prices = vec![C::default(); cols];
    let mut owners: Vec<Option<usize>> = vec![None; cols];
    let mut chosen = vec![0; costs.len()];
    for new_row in 0..costs.len() {
        let mut distances = vec![C::GREATEST; cols];
        let mut reached_from = vec![new_row; cols];
        let mut unsettled: Vec<usize> = (0..cols).collect();
        let mut settled = Vec::new();
        let (mut row, mut offset) = (new_row, C::default());
        let mut col = loop {
            let (mut nearest, mut least) = (0, C::GREATEST);
            for (at, &col) in unsettled.iter().enumerate() {
                let distance = offset + costs[row][col] - prices[col];
                if distance < distances[col] {
                    (distances[col], reached_from[col]) = (distance, row);
                }
                if distances[col] < least {
                    (nearest, least) = (at, distances[col]);
                }
            }
            let col = unsettled.swap_remove(nearest);
            let Some(owner) = owners[col] else { break col };
            settled.push(col);
            (row, offset) = (owner, least - (costs[owner][col] - prices[col]));
        };
        for other in settled {
            prices[other] = prices[other] + distances[other] - distances[col];
        }
        loop {
            let row = reached_from[col];
            owners[col] = Some(row);
            std::mem::swap(&mut chosen[row], &mut col);
            if row == new_row {
                break;
            }
        }
    }
    let total = (0..costs.len()).fold(C::default(), |total, row| total + costs[row][chosen[row]]);
    (total, chosen)
}
