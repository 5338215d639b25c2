//! A call that makes no sense says why.

use super::*;

#[test]
fn ranges_that_are_reversed_or_too_long() {
    for (start, end) in [(2, 1), (0, 4)] {
        let message = format!("range {start}..{end} is reversed or out of 0..3");
        refuses(&message, || mo(3, std::iter::once(start..end), |_| {}));
        refuses(&message, || mo_with_updates(3, &[], [(start..end, 0)], |_| {}));
        refuses(&message, || range_inversions(&[1, 2, 3], std::iter::once(start..end)));
        refuses(&message, || range_kths(&[1, 2, 3], [(start..end, 0)]));
        refuses(&message, || timeline(3, std::iter::once(start..end), |_| {}));
    }
}

#[test]
fn broken_constraints() {
    let beyond = "index 3 is out of 0..3";
    refuses(beyond, || range_kths(&[1, 2, 3], [(.., 3)]));
    refuses(beyond, || mo_with_updates(3, &[3], [(.., 1)], |_| {}));
    refuses(beyond, || mo_with_updates(9, &[0, 0], [(.., 3)], |_| {}));
    refuses("the window is empty", || window_minima(&[1], 0));
    refuses("a range holds i64::MAX", || merge_intervals([0..=i64::MAX, 0..=1]));
    refuses("the range lacks an end, or is beyond i128", || interval_cover(0.., [0..1, 1..2]));
    refuses("the range lacks an end, or is beyond i128", || first_true(0.., |x| x > 5));
    refuses("the range lacks an end", || first_true_real(0.0.., |x| x > 5.0));
    refuses("the range is empty", || argmin(0..0, |x| x));
    refuses("the cost is NaN", || argmin_real(-2.0..-1.0, f64::sqrt));
}
