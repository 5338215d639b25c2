use super::*;

#[test]
fn against_determinants_with_zeros_anywhere() {
    type M = Mod<1_000_000_007>;
    seeded(600, |random| {
        let n = random.range(0..=6);
        let rows = Vec::from_iter((0..n).map(|_| [(); 4].map(|_| random.range(-3..=3i64))));
        let cell = |i: usize, j: usize| if i.abs_diff(j) <= 1 { rows[i][j + 1 - i] } else { 0 };
        let dense = Vec::from_iter((0..n).map(|i| Vec::from_iter((0..n).map(|j| cell(i, j)))));
        let expected = cramer(&dense, &Vec::from_iter(rows.iter().map(|row| row[3])));
        let real =
            solve_tridiagonal(&Vec::from_iter(rows.iter().map(|row| row.map(|term| term as f64))));
        let exact = solve_tridiagonal(&Vec::from_iter(rows.iter().map(|row| row.map(M::new))));
        assert_eq!([real.is_some(), exact.is_some()], [expected.is_some(); 2]);
        if let (Some((numerators, denominator)), Some(real), Some(exact)) = (expected, real, exact)
        {
            for (at, numerator) in numerators.into_iter().enumerate() {
                assert_close(real[at], numerator as f64 / denominator as f64, 1e-9);
                assert_eq!(exact[at] * denominator, M::new(numerator));
            }
        }
    });
}
