use super::*;

use std::f64::consts::PI;

#[test]
fn curves_corners_and_jumps() {
    seeded(40, |random| {
        let (low, high, at) =
            (-5.0 * random.fraction(), 1.0 + 5.0 * random.fraction(), random.fraction());
        let area = |f: &dyn Fn(f64) -> f64| integrate(low..=high, 1e-9, f);
        assert_close(area(&f64::exp), high.exp() - low.exp(), 1e-9);
        assert_close(
            area(&|x| (x - at).abs()),
            ((at - low).powi(2) + (high - at).powi(2)) / 2.0,
            1e-8,
        );
        assert_close(area(&|x| if x < at { 0.0 } else { 1.0 }), high - at, 1e-8);
        assert_close(area(&|x| (x - low).sqrt()), (high - low).powf(1.5) / 1.5, 1e-8);
    });
    for periods in [16.0, 31.0, 124.0, 248.0] {
        assert_close(
            integrate(0.0..=periods * PI, 1e-6, |x| x.sin().powi(2)),
            periods * PI / 2.0,
            1e-5,
        );
    }
    assert_eq!(integrate(2.0..2.0, 1e-9, f64::exp), 0.0);
}

#[test]
fn a_tolerance_below_rounding_still_ends() {
    assert_close(integrate(0.0..=1e9, 0.0, |x| x.powi(4)), 2e44, 1e31);
    assert!(integrate(-1.0..=1.0, 1e-9, f64::sqrt).is_nan());
}
