//! A call that makes no sense says why.

use super::*;
use crate::algo::graph::headroom::complains;

#[test]
fn costs_that_break_their_conditions() {
    let quadrangle = "the cost breaks the quadrangle inequality";
    let concave = |l: usize, r: usize| ((r - l) as f64).sqrt();
    complains(quadrangle, || BestMerges::new(9, concave));
    let scrambled = |l: usize, r: usize| (l * 37 + r * r * 11 + l * r) % 23;
    complains(quadrangle, || Vec::from_iter((3..20).map(|n| best_partition(n, 3, scrambled))));
    complains(quadrangle, || Vec::from_iter((3..40).map(|n| best_free_partition(n, scrambled))));
    complains("the cost is negative", || BestMerges::new(2, |_, _| -1));
    complains("falls as a range grows", || BestMerges::new(3, |l, r| 9 - (r - l)));
    complains("not convex at index 1", || min_plus_convex(&[0, 1, 0], &[0]));
    complains("not convex at index 2", || min_plus_both_convex(&[0], &[0u8, 0, 200, 255]));
    complains("not convex at index 1", || min_plus_both_convex(&[0.0, 1.0, 1.999], &[0.0]));
}

#[test]
fn rounding_breaks_no_condition() {
    let line = Vec::from_iter((0..60).map(|at| 0.1 * at as f64 - 3.0));
    assert_eq!(min_plus_convex(&line, &[0.0]), line);
    let length = |l: usize, r: usize| line[r] - line[l];
    assert!((BestMerges::new(32, length).total(..) - 16.0).abs() < 1e-9);
    assert!((best_partition(59, 7, length).unwrap().0 - 5.9).abs() < 1e-9);
    assert!((best_free_partition(59, length).0 - 5.9).abs() < 1e-9);
}

#[test]
fn broken_constraints() {
    complains("the rows have no columns", || monotone_minima(1, 0, |_, _| 0));
    complains("the band of row 0 is empty", || banded_minima(1, 3, |_| 1..1, |_, _| 0));
    complains("the band of row 1 moves left", || banded_minima(2, 3, |row| 1 - row.., |_, _| 0));
    complains("out of 0..3", || banded_minima(1, 3, |_| 0..4, |_, _| 0));
    complains("out of 0..3", || BestMerges::new(3, |_, _| 0).cut(0..4));
    complains("the range is empty", || lagrangian_minimum(1, 0..0, |_| (0, 0)));
    complains("item 0 has a value but no weight", || unbounded_knapsack(&[(0, 1)], 5));
    complains("is reversed", || SlopeTrick::new().window_min(1, 0));
}
