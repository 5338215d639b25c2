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
            1e-9,
        );
        assert_close(area(&|x| if x < at { 0.0 } else { 1.0 }), high - at, 1e-9);
        assert_close(area(&|x| (x - low).sqrt()), (high - low).powf(1.5) / 1.5, 1e-9);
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
}

#[test]
fn staircases_and_saws() {
    seeded(12, |random| {
        let (steps, unit) =
            (*random.pick(&[7.0, 31.0, 100.0, 124.0, 256.0]), *random.pick(&[1.0, 0.1, 1e6]));
        let (start, tolerance) = (random.range(-3..=3) as f64, 1e-8 * unit);
        let area = |f: fn(f64) -> f64| {
            integrate(start * unit..=(start + steps) * unit, tolerance, |x| f(x / unit)) / unit
        };
        assert_close(area(f64::floor), steps * (2.0 * start + steps - 1.0) / 2.0, 1e-8);
        assert_close(area(|x| x - x.floor()), steps / 2.0, 1e-8);
        assert_close(area(|x| (x - x.round()).abs()), steps / 4.0, 1e-8);
    });
}

#[test]
fn wide_ranges() {
    for power in 2..=12 {
        let far = 10f64.powi(power);
        assert_close(integrate(0.0..=far, 1e-9, |x| x * (-x).exp()), 1.0, 1e-9);
        assert_close(integrate(-far..=0.0, 1e-9, |x| x * x * x.exp()), 2.0, 1e-9);
        assert_close(integrate(-far..=far / 3.0, 1e-9, |x| (-x * x).exp()), PI.sqrt(), 1e-9);
        assert_close(integrate(1.0..=far, 1e-9, f64::recip), far.ln(), 1e-9);
    }
    seeded(20, |random| {
        let [a, b] = [0; 2].map(|_| 10.0 + 980.0 * random.fraction());
        let bump = |x: f64| (-x * x).exp();
        assert_close(integrate(0.0..=1e5, 1e-9, |x| bump(x - 100.0 * a)), PI.sqrt(), 1e-9);
        assert_close(
            integrate(0.0..=1e3, 1e-9, |x| bump(x - a) + bump(x - b)),
            2.0 * PI.sqrt(),
            1e-9,
        );
    });
    assert_close(
        integrate(1e9..=1e9 + 1.0, 1e-12, f64::cos),
        (1e9f64 + 1.0).sin() - 1e9f64.sin(),
        1e-7,
    );
}

#[test]
fn a_row_of_pulses_that_the_first_samples_mostly_miss() {
    for share in [0.1, 0.02] {
        let pulses = integrate(0.0..=100.0, 1e-9, |x| f64::from(x.fract() < share));
        assert_close(pulses, 100.0 * share, 1e-9);
    }
    assert_close(
        integrate(0.0..=100.0, 1e-9, |x| (0.1 - (x.fract() - 0.5).abs()).max(0.0)),
        1.0,
        1e-9,
    );
}

#[test]
fn narrow_bumps_at_zero() {
    assert_close(integrate(0.0..=1e4, 1e-12, |x| x * (-1e3 * x).exp()), 1e-6, 1e-12);
    assert_close(integrate(-1.0..=2.0, 1e-12, |x| (-1e8 * x * x).exp()), 1e-4 * PI.sqrt(), 1e-12);
}
