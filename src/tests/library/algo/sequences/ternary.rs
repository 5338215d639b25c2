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
