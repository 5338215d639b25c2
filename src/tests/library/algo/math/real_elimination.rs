//! Matrices of floats, against exact quotients of big integers.

use super::*;

type Rows = Vec<Vec<i64>>;

/// The rank and the last minor, by Bareiss's elimination, which stays in integers.
fn exactly(rows: &Rows) -> (usize, BigInt) {
    let mut rows: Vec<Vec<BigInt>> =
        rows.iter().map(|row| row.iter().map(|&cell| cell.into()).collect()).collect();
    let (mut rank, mut minor, mut sign) = (0, BigInt::from(1), 1);
    for col in 0..rows[0].len() {
        let Some(at) = (rank..rows.len()).find(|&at| rows[at][col] != 0.into()) else { continue };
        rows.swap(rank, at);
        sign *= if at == rank { 1 } else { -1 };
        let pivot = rows[rank].clone();
        for row in &mut rows[rank + 1..] {
            *row = (0..row.len())
                .map(|at| (&row[at] * &pivot[col] - &pivot[at] * &row[col]) / &minor)
                .collect();
        }
        (rank, minor) = (rank + 1, pivot[col].clone());
    }
    (rank, minor * sign)
}

fn exact_determinant(rows: &Rows) -> f64 {
    let (rank, minor) = exactly(rows);
    minor.to_string().parse::<f64>().unwrap() * (rank == rows.len()) as u8 as f64
}

/// By Cramer's rule.
fn exact_solution(rows: &Rows, right: &[i64]) -> Vec<f64> {
    let replaced = |col: usize| {
        let mut rows = rows.clone();
        for (row, &value) in rows.iter_mut().zip(right) {
            row[col] = value;
        }
        rows
    };
    (0..rows.len()).map(|col| exact_determinant(&replaced(col)) / exact_determinant(rows)).collect()
}

fn decimals(row: &[i64], places: i32) -> Vec<f64> {
    row.iter().map(|cell| format!("{cell}e{}", -places).parse().unwrap()).collect()
}

fn floats(rows: &Rows, places: i32) -> Matrix<f64> {
    Matrix::new(rows.iter().map(|row| decimals(row, places)))
}

#[track_caller]
fn assert_near(got: &[f64], expected: &[f64]) {
    let size = expected.iter().fold(0.0, |size, value| value.abs().max(size));
    let is_near = got.iter().zip(expected).all(|(a, b)| (a - b).abs() <= 1e-8 * size);
    assert!(is_near && got.len() == expected.len(), "{got:?} for {expected:?}");
}

fn assert_exact(rows: &Rows, right: &[i64], places: i32) {
    let (matrix, rank) = (floats(rows, places), exactly(rows).0);
    assert_eq!(matrix.rank(), rank);
    let joined = rows.iter().zip(right).map(|(row, &last)| [row, &[last][..]].concat()).collect();
    let solutions = matrix.solve(&decimals(right, places));
    assert_eq!(
        solutions.as_ref().map(|solutions| solutions.kernel.len()),
        (exactly(&joined).0 == rank).then(|| rows[0].len() - rank)
    );
    let n = rows.len();
    if n != rows[0].len() {
        return;
    }
    assert_near(
        &[matrix.determinant()],
        &[exact_determinant(rows) / 10f64.powi(places * n as i32)],
    );
    assert_eq!(matrix.inverted().is_some(), rank == n);
    if rank == n {
        assert_near(&solutions.unwrap().particular, &exact_solution(rows, right));
        let unit = Vec::from_iter((0..n).map(|at| (at == 0) as i64 * 10i64.pow(places as u32)));
        assert_near(&matrix.inverted().unwrap().transposed()[0], &exact_solution(rows, &unit));
    }
}

fn random_row(random: &mut Random, len: usize, most: i64) -> Vec<i64> {
    (0..len).map(|_| random.range(-most..=most)).collect()
}

#[test]
fn integers_and_decimals_with_rows_that_depend_or_nearly_do() {
    seeded(400, |random| {
        let (n, most) = (random.range(1..6), 10i64.pow(random.range(0..=9)));
        let cols = if random.chance(0.7) { n } else { random.range(1..6) };
        let mut rows = Vec::from_iter((0..n).map(|_| random_row(random, cols + 1, most)));
        for _ in 0..random.range(0..3) {
            let [a, b, sum] = [0; 3].map(|_| random.range(0..n));
            rows[sum] = (0..=cols).map(|col| rows[a][col] - 3 * rows[b][col]).collect();
            rows[sum][random.range(0..=cols)] += random.range(0..2);
        }
        let right = Vec::from_iter(rows.iter_mut().flat_map(Vec::pop));
        assert_exact(&rows, &right, *random.pick(&[0, 0, 1, 3, 9]));
    });
}

/// A matrix of determinant 1, with cells of up to `most`.
fn unimodular(random: &mut Random, n: usize, most: i64) -> Rows {
    let mut rows: Rows = Matrix::identity(n).rows().to_vec();
    for _ in 0..400 {
        let (to, from) = (random.range(0..n), random.range(0..n));
        let sum = Vec::from_iter((0..n).map(|col| rows[to][col] + rows[from][col]));
        if to != from && sum.iter().all(|&cell| cell <= most) {
            rows[to] = sum;
        }
    }
    rows
}

#[test]
fn large_cells_with_a_determinant_of_one() {
    seeded(150, |random| {
        let (n, most) = *random.pick(&[(2, 1_000_000_000), (3, 1_000_000), (5, 1000)]);
        let rows = unimodular(random, n, most);
        assert_exact(&rows, &random_row(random, n, most), *random.pick(&[0, 2]));
    });
    assert_exact(&vec![vec![1, 1], vec![1, 0]], &[20_000_000_001, 20_000_000_000], 0);
}

#[test]
fn beyond_the_digits_of_floats_the_rank_is_right_and_no_result_is_wrong() {
    seeded(100, |random| {
        let n = random.range(3..9);
        let mut rows = unimodular(random, n, 1_000_000_000_000);
        let (matrix, right) = (floats(&rows, 0), random_row(random, n, 9));
        assert_eq!(matrix.rank(), n);
        if let Ok(determinant) = std::panic::catch_unwind(|| matrix.determinant()) {
            assert_near(&[determinant], &[1.0]);
        }
        if let Ok(x) = std::panic::catch_unwind(|| matrix.any_solution(&decimals(&right, 0))) {
            assert_near(&x.unwrap(), &exact_solution(&rows, &right));
        }
        rows[n - 1] = (0..n).map(|col| rows[0][col] + rows[1][col]).collect();
        assert_eq!((floats(&rows, 0).rank(), floats(&rows, 0).determinant()), (n - 1, 0.0));
    });
}

#[test]
fn a_rank_is_the_same_at_any_scale_of_rows_and_columns() {
    seeded(300, |random| {
        let n = random.range(3..12);
        let mut rows = Vec::from_iter((1..n).map(|_| random_row(random, n, 5000)));
        rows.push((0..n).map(|col| rows[0][col] + rows[1][col]).collect());
        let base: f64 = *random.pick(&[2.0, 3.0, std::f64::consts::PI]);
        let [across, down] =
            [0; 2].map(|_| Vec::from_iter((0..n).map(|_| base.powi(random.range(-30..30)))));
        let cell = |row: usize, col: usize| rows[row][col] as f64 * down[row] * across[col];
        let matrix = Matrix::new((0..n).map(|row| (0..n).map(move |col| cell(row, col))));
        assert_eq!(matrix.rank(), n - 1);
        let x = Vec::from_iter(across.iter().map(|scale| random.fraction() / scale));
        let mut right = matrix.times_vector(&x);
        assert!(matrix.any_solution(&right).is_some());
        right[0] += down[0];
        assert!(matrix.solve(&right).is_none());
    });
}

#[test]
fn a_markov_chain_has_one_stationary_distribution() {
    seeded(30, |random| {
        let n = random.range(2..40);
        let mut moves = Matrix::zeros(n, n);
        for from in 0..n {
            let weights = Vec::from_iter((0..n).map(|_| random.range(1..9) as f64));
            for to in 0..n {
                moves[to][from] = weights[to] / weights.iter().sum::<f64>();
            }
        }
        let kernel = (&moves - &Matrix::identity(n)).solve(&vec![0.0; n]).unwrap().kernel;
        assert_eq!(kernel.len(), 1);
        assert_near(&moves.times_vector(&kernel[0]), &kernel[0]);
    });
}

#[test]
fn only_the_determinant_itself_need_fit() {
    let mut matrix = Matrix::zeros(4, 4);
    for (at, cell) in [1e200, 3e200, 1e-200, 2e-200].into_iter().enumerate() {
        matrix[at][at] = cell;
    }
    assert_near(&[matrix.determinant()], &[6.0]);
    refuses("the determinant does not fit f64", || {
        Matrix::new([[1e200, 0.0], [0.0, 1e200]]).determinant()
    });
    refuses("a cell is not finite", || Matrix::new([[f64::NAN]]).rank());
}
