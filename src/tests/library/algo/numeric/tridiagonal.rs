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

/// By elimination in fractions.
fn exact_solution(rows: &[[i64; 4]]) -> Option<Vec<Ratio>> {
    let n = rows.len();
    let cell = |i: usize, j: usize| {
        whole(if j == n {
            rows[i][3]
        } else if i.abs_diff(j) <= 1 {
            rows[i][j + 1 - i]
        } else {
            0
        })
    };
    let mut dense = Vec::from_iter((0..n).map(|i| Vec::from_iter((0..=n).map(|j| cell(i, j)))));
    for column in 0..n {
        let pivot = (column..n).find(|&row| dense[row][column].sign() != 0)?;
        dense.swap(column, pivot);
        for row in (0..n).filter(|&row| row != column) {
            let times = &dense[row][column] / &dense[column][column];
            dense[row] = Vec::from_iter(
                (0..=n).map(|j| (&dense[row][j] - &times * &dense[column][j]).reduced()),
            );
        }
    }
    Some((0..n).map(|at| &dense[at][n] / &dense[at][at]).collect())
}

#[test]
fn large_terms_that_all_but_cancel() {
    seeded(150, |random| {
        let (size, unit) = (10i64.pow(random.range(0..=9)), *random.pick(&[1.0, 1000.0]));
        let mut term = |_| size * random.range(-1..=1) + random.range(-1..=1);
        let rows = [0; 4].map(|_| [0; 4].map(&mut term));
        let rows = &rows[..random.range(1..=4)];
        let found = solve_tridiagonal(&Vec::from_iter(
            rows.iter().map(|row| row.map(|term| term as f64 / unit)),
        ));
        let Some(expected) = exact_solution(rows) else { return assert_eq!(found, None) };
        let expected = Vec::from_iter(expected.iter().map(Ratio::to_f64));
        let largest = expected.iter().fold(0.0, |most, x| x.abs().max(most));
        for (x, expected) in found.unwrap().into_iter().zip(expected) {
            assert_close(x, expected, 1e-9 * largest);
        }
    });
}

#[test]
fn biased_walks_from_either_end() {
    for n in [35, 100, 600] {
        for [back, stay, forth] in [[1.0, 3.0, 2.0], [1.0 / 3.0, 1.0, 2.0 / 3.0], [0.3, 0.9, 0.6]] {
            let mut rows = vec![[-back, stay, -forth, stay]; n - 1];
            rows.push([-1.0, 1.0, 0.0, 1.0]);
            // The differences of neighbours are 4·2^k - 3.
            let expected = 4.0 * (2f64.powi(n as i32) - 1.0) - 3.0 * n as f64;
            assert_close(solve_tridiagonal(&rows).unwrap()[n - 1] / expected, 1.0, 1e-12);
            let mirrored = Vec::from_iter(rows.iter().rev().map(|&[a, b, c, d]| [c, b, a, d]));
            assert_close(solve_tridiagonal(&mirrored).unwrap()[0] / expected, 1.0, 1e-12);
            rows[0][1] = forth;
            assert_eq!(solve_tridiagonal(&rows), None);
        }
    }
}

#[test]
fn a_large_row_does_not_swamp_a_small_one() {
    let x = solve_tridiagonal(&[[0.0, 1.0, 1e9 + 1.0, 1e9 - 1.0], [-1.0, 1.0, 0.0, 1.0]]).unwrap();
    assert_close(x[0], -2.0 / (1e9 + 2.0), 1e-20);
}
