use super::*;

#[test]
fn ternary_search() {
    seeded(500, |random| {
        let (range, bottom, flat) =
            (-5..=random.range(-5..20), random.range(-9..25), random.range(0..4));
        let cost = |x: i32| (bottom - x).max(0) * 3 + (x - bottom - flat).max(0);
        assert_eq!(Some(argmin(range.clone(), cost)), range.min_by_key(|&x| cost(x)));
        let found = argmin_real(-5.0..=1e6, |x| (x - bottom as f64).abs());
        assert!((found - bottom.max(-5) as f64).abs() < 1e-9);
    });
}

#[test]
fn wide_ranges_lose_no_precision() {
    for bottom in [2.0, -7.5, 0.0, 1e9, -1e100] {
        for end in [1e101, f64::MAX, f64::INFINITY] {
            // The square overflows over most of the range.
            for power in [1, 2] {
                let found = argmin_real(-end..=end, |x| (x - bottom).abs().powi(power));
                assert!(
                    (found - bottom).abs() <= 1e-12 * bottom.abs().max(1.0),
                    "{found} for {bottom}"
                );
            }
        }
    }
    assert!((argmin_real(0.0..=1e-30, |x| (x - 3e-31).abs()) / 3e-31 - 1.0).abs() < 1e-12);
    assert!((argmin_real(-9.0..=9.0, |x| (x.sqrt() - 2.0).abs()) - 4.0).abs() < 1e-9);
    // Far from the bottom, neighbours round to the same cost.
    assert_eq!(argmin(-(1i64 << 62)..=1 << 62, |x| (x as f64 - 12_345.0).abs()), 12_345);
    assert_eq!(argmin(i128::MIN..=i128::MAX, |x| x.abs_diff(-5)), -5);
}
