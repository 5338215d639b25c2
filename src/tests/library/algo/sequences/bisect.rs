use super::*;
use std::ops::Bound::{Excluded, Included};

#[test]
fn binary_search() {
    seeded(500, |random| {
        let (start, turn) = (random.range(-9..9), random.range(-12..30));
        let range = start..start + random.range(0..20i32);
        assert_eq!(first_true(range.clone(), |x| x >= turn), range.clone().find(|&x| x >= turn));
        assert_eq!(last_true(range.clone(), |x| x < turn), range.clone().rfind(|&x| x < turn));
        let found = first_true_real(-20.0..=1e9, |x| x >= turn as f64 / 7.0);
        assert!((found - turn as f64 / 7.0).abs() < 1e-12);
    });
    assert_eq!(first_true(0..=u64::MAX, |x| x == u64::MAX), Some(u64::MAX));
    assert_eq!(last_true(i64::MIN..=i64::MAX, |x| x == i64::MIN), Some(i64::MIN));
}

#[test]
fn a_search_reaches_both_ends_of_i128_in_any_syntax() {
    let (least, greatest) = (i128::MIN, i128::MAX);
    assert_eq!(first_true(least..=greatest, |x| x == greatest), Some(greatest));
    assert_eq!(first_true(least..=greatest, |_| false), None);
    assert_eq!(last_true(least..=greatest, |_| true), Some(greatest));
    assert_eq!(last_true(least..=greatest, |x| x == least), Some(least));
    assert_eq!(last_true(least..least, |_| true), None);
    assert_eq!(argmin(0..=greatest, |x| -x), greatest);
    assert_eq!(first_true((Excluded(3), Included(9)), |_| true), Some(4));
    assert!((first_true_real(0.0..2.0, |x| x > 1.0) - 1.0).abs() < 1e-12);

    let mut lines = LiChao::lowest(-9..9);
    lines.add_segment(1, 0, 3..);
    lines.add_segment(2, 0, ..=-3);
    assert_eq!([-3, 0, 8].map(|x| lines.best_at(x)), [Some(-6), None, Some(8)]);
}

#[test]
fn a_real_is_found_to_its_last_bit_in_any_range() {
    let turns = [2.0, -0.1, 1e-200, -3e-250, 1e300, -f64::MAX / 3.0, 123_456.789];
    for (turn, end) in turns.into_iter().flat_map(|turn| [(turn, f64::MAX), (turn, f64::INFINITY)])
    {
        for start in [-end, turn.min(0.0) * 2.0] {
            let mut probes = 0;
            let found = first_true_real(start..=end, |x| {
                probes += 1;
                x >= turn
            });
            assert!(found == turn && probes <= 170, "{found} for {turn}, in {probes} probes");
        }
    }
    assert!(first_true_real(-1e300..=3e300, |x| x >= 0.0).abs() < 1e-300);
    assert!(first_true_real(0.0..=1.0, |x| 1.0 / x < f64::INFINITY) < 1e-300);
    assert_eq!(first_true_real(0.0..=f64::INFINITY, |_| false), f64::INFINITY);
}
