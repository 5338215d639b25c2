use super::*;

#[test]
fn quotients_round_as_floats_do() {
    for (a, b) in (-9..9).flat_map(|a| (-9..9).map(move |b| (a, b))).filter(|&(_, b)| b != 0) {
        assert_eq!(div_floor(a, b), (a as f64 / b as f64).floor() as i32);
        assert_eq!(div_ceil(a, b), (a as f64 / b as f64).ceil() as i32);
    }
}

#[test]
fn a_root_steps_just_at_each_power() {
    seeded(3000, |random| {
        let k = random.range(1..=70u32);
        let bits = random.range(0..=(64 / k).min(63));
        let root = random.range(1..=1u64 << bits);
        if let Some(power) = root.checked_pow(k) {
            assert_eq!([iroot(power - 1, k), iroot(power, k)], [root - 1, root]);
        }
        let root = random.range(1..=u32::MAX) as u64;
        assert_eq!([isqrt(root * root - 1), isqrt(root * root + 2 * root)], [root - 1, root]);
    });
    assert_eq!([isqrt(u64::MAX), iroot(u64::MAX, 2)], [u32::MAX as u64; 2]);
    assert_eq!([0, 1, u64::MAX].map(|n| iroot(n, u32::MAX)), [0, 1, 1]);
}
