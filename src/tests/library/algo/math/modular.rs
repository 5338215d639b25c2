use super::*;

fn assert_ring<const M: u64>() {
    let modulus = Mod::<M>::modulus() as i128;
    let reduced = |value: i128| value.rem_euclid(modulus) as u64;
    seeded(300, |random| {
        let [a, b] =
            [0; 2].map(
                |_| if random.chance(0.5) { random.range(-3..3) } else { random.bits() as i64 },
            );
        let (x, y, wide) = (Mod::<M>::new(a), Mod::<M>::new(b), (a as i128, b as i128));
        assert_eq!(
            [x + y, x - b, a * y, -x].map(Mod::value),
            [wide.0 + wide.1, wide.0 - wide.1, wide.0 * wide.1, -wide.0].map(reduced)
        );
        assert_eq!(
            [Mod::<M>::new(a as u64), Mod::new(wide.0 << 40)].map(Mod::value),
            [a as u64 as i128, wide.0 << 40].map(reduced)
        );
        assert_eq!([x, y].iter().sum::<Mod<M>>(), x + y);
        assert_eq!([a, b].into_iter().product::<Mod<M>>(), x * y);
        let exponent = random.range(0..40);
        assert_eq!(
            x.pow(exponent).value(),
            (0..exponent).fold(reduced(1), |power, _| reduced(power as i128 * wide.0))
        );
        assert_eq!(y.inverse().is_some(), gcd(wide.1, modulus) == 1);
        assert!(y.inverse().is_none() || x / y * y == x);
        let mut text = Vec::new();
        Writer::new(&mut text).put(Reader::from_bytes(a.to_string()).read::<Mod<M>>());
        assert_eq!(
            [String::from_utf8(text).unwrap(), format!("{x}")],
            [0; 2].map(|_| reduced(wide.0).to_string())
        );
        assert_eq!(Reader::from_bytes(a.to_string()).batched().read::<Mod<M>>(), x);
    });
}

fn assert_convolution<const M: u64>() {
    seeded(40, |random| {
        let least = *random.pick(&[0, Mod::<M>::modulus() - 1]);
        let [a, b] = [0; 2].map(|_| {
            Vec::from_iter(
                values(random, 150, least..Mod::<M>::modulus()).into_iter().map(Mod::<M>::new),
            )
        });
        let term = |sum: usize| {
            (0..a.len().min(sum + 1)).filter_map(|i| Some(a[i] * b.get(sum - i)?)).sum::<Mod<M>>()
        };
        let len = if a.is_empty() || b.is_empty() { 0 } else { a.len() + b.len() - 1 };
        assert!(convolve(&a, &b).into_iter().eq((0..len).map(term)));
    });
}

#[test]
fn constant_moduli() {
    assert_ring::<1>();
    assert_ring::<2>();
    assert_ring::<998_244_353>();
    assert_ring::<4_294_967_291>();
    assert_ring::<{ 1 << 32 }>();
    assert_convolution::<998_244_353>();
    assert_convolution::<1_000_000_007>();
    assert_convolution::<{ 1 << 32 }>();
}

/// The one test that sets the shared modulus.
#[test]
fn run_time_moduli() {
    for modulus in [1, 2, 6, 998_244_353, 4_294_967_295, 1u64 << 32] {
        DynMod::set_modulus(modulus);
        assert_ring::<0>();
        assert_convolution::<0>();
    }
}
