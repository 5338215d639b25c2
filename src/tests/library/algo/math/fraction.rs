use super::*;

#[test]
fn fractions_agree_with_floats_and_stay_reduced() {
    seeded(1000, |random| {
        let [a, b] =
            [0; 2].map(|_| Fraction::new(random.range(-9..9), *random.pick(&[-6, -1, 2, 4, 9])));
        let (x, y) = (a.to_f64(), b.to_f64());
        assert_eq!(Some(a.cmp(&b)), x.partial_cmp(&y));
        let mut results = vec![(a + b, x + y), (a - b, x - y), (a * b, x * y), (-a, -x)];
        results.extend((y != 0.0).then(|| (a / b, x / y)));
        for (exact, rounded) in results {
            let (above, below) = (exact.numerator(), exact.denominator());
            assert!((exact.to_f64() - rounded).abs() < 1e-9 && below > 0);
            assert!((2..=below).all(|divisor| above % divisor != 0 || below % divisor != 0));
        }
    });
    let large = Fraction::new(i64::MAX, 3);
    assert_eq!(large / large, Fraction::from(1));
    let hilbert = Matrix::new((1..4).map(|row| (0..3).map(move |col| Fraction::new(1, row + col))));
    assert_eq!(hilbert.determinant(), Fraction::new(1, 2160));
}
