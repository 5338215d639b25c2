use super::*;

#[test]
fn exact_convolution() {
    seeded(60, |random| {
        let (a, b) =
            (values(random, 120, -1i64 << 28..1 << 28), values(random, 120, -1i64 << 28..1 << 28));
        let mut product =
            vec![0; if a.is_empty() || b.is_empty() { 0 } else { a.len() + b.len() - 1 }];
        for pair in 0..a.len() * b.len() {
            product[pair / b.len() + pair % b.len()] += a[pair / b.len()] * b[pair % b.len()];
        }
        assert_eq!(convolve_exact(&a, &b), product);
    });
}

#[test]
fn products_modulo_two_to_the_64() {
    seeded(20, |random| {
        let least = *random.pick(&[0, u64::MAX - 1]);
        let [a, b] = [0; 2].map(|_| values(random, 150, least..=u64::MAX));
        let mut expected =
            vec![0u64; if a.is_empty() || b.is_empty() { 0 } else { a.len() + b.len() - 1 }];
        for (i, x) in a.iter().enumerate() {
            for (j, &y) in b.iter().enumerate() {
                expected[i + j] = expected[i + j].wrapping_add(x.wrapping_mul(y));
            }
        }
        assert_eq!(convolve_wrapping(&a, &b), expected);
    });
}

#[test]
fn the_greatest_residues_through_three_transforms() {
    let terms = vec![Mod::<{ 1 << 32 }>::new(-1); 300];
    let counts = (1..600u32).map(|end| Mod::new(end.min(600 - end)));
    assert_eq!(convolve(&terms, &terms), Vec::from_iter(counts));
}

#[test]
fn large_terms_that_cancel_are_exact() {
    // (1 + x)^50 (1 - x)^50 is (1 - x²)^50.
    let mut row = vec![0i64; 100];
    row[0] = 1;
    for k in 1..=50 {
        row[k] = row[k - 1] * (51 - k as i64) / k as i64;
    }
    let signed =
        Vec::from_iter(row.iter().zip([1, -1].iter().cycle()).map(|(term, sign)| term * sign));
    assert!(convolve_exact(&row, &signed)
        .into_iter()
        .eq((0..199).map(|k| signed[k / 2] * (1 - k as i64 % 2))));
}
