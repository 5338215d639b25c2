//! The Hungarian assignment. Rows join one at a time, along a cheapest chain of reassignments. A surcharge
//! on each column keeps every step's cost from being negative, so Dijkstra's search finds the chain.

use super::headroom::{assert_wide_room, has_room, total};
use crate::algo::algebra::Number;

/// No value on the way is larger than this many costs.
const TERMS: usize = 6;

/// Gives each row a column of its own at the least total cost, in O(rows² · columns). The result is that
/// cost, and each row's column.
///
/// # Panics
/// If there are more rows than columns, if the rows differ in length, or if the total does not fit `C`.
///
/// ```
/// assert_eq!(ricochet::algo::assignment(&[[4, 1, 9], [2, 0, 9]]), (3, vec![1, 0]));
/// ```
#[doc(alias("Hungarian algorithm", "weighted bipartite matching", "헝가리안"))]
#[track_caller]
pub fn assignment<C: Number>(costs: &[impl AsRef<[C]>]) -> (C, Vec<usize>) {
    let costs: Vec<&[C]> = costs.iter().map(AsRef::as_ref).collect();
    let columns = costs.first().map_or(0, |row| row.len());
    assert!(costs.iter().all(|row| row.len() == columns), "the rows differ in length");
    assert!(costs.len() <= columns, "there are more rows than columns");
    let chosen = if costs.iter().all(|row| has_room(row.iter().copied(), TERMS)) {
        assign(&costs, columns, |cost| cost)
    } else {
        assert_wide_room(costs.concat(), TERMS);
        assign(&costs, columns, C::to_wide)
    };
    (total(costs.iter().zip(&chosen).map(|(row, &column)| row[column])), chosen)
}

fn assign<C: Copy, D: Number>(costs: &[&[C]], columns: usize, cost: impl Fn(C) -> D) -> Vec<usize> {
    let mut surcharges = vec![D::default(); columns];
    let mut owners: Vec<Option<usize>> = vec![None; columns];
    let mut chosen = vec![0; costs.len()];
    for new_row in 0..costs.len() {
        let mut distances = vec![D::GREATEST; columns];
        let mut reached_from = vec![new_row; columns];
        let mut unsettled: Vec<usize> = (0..columns).collect();
        let mut settled = Vec::new();
        // A row of the chain, its distance, and what it pays for the column that it would give up.
        let (mut row, mut so_far, mut paid) = (new_row, D::default(), D::default());
        let mut column = loop {
            let (mut nearest, mut least, prices) = (0, D::GREATEST, &costs[row][..columns]);
            for (at, &column) in unsettled.iter().enumerate() {
                let distance = cost(prices[column]) + surcharges[column] - paid + so_far;
                if distance < distances[column] {
                    (distances[column], reached_from[column]) = (distance, row);
                }
                if distances[column] < least {
                    (nearest, least) = (at, distances[column]);
                }
            }
            let column = unsettled.swap_remove(nearest);
            let Some(owner) = owners[column] else { break column };
            settled.push(column);
            (row, so_far, paid) = (owner, least, cost(costs[owner][column]) + surcharges[column]);
        };
        for other in settled {
            surcharges[other] = surcharges[other] + (distances[column] - distances[other]);
        }
        loop {
            let row = reached_from[column];
            owners[column] = Some(row);
            std::mem::swap(&mut chosen[row], &mut column);
            if row == new_row {
                break;
            }
        }
    }
    chosen
}
