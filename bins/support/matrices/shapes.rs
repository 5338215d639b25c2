//! Matrices with the structures that elimination and normal forms stumble on.

use crate::dense::Matrix;
use crate::kit::Source;

pub const SHAPES: [&str; 6] =
    ["random", "greatest", "sparse", "dependent", "permutation", "repeated-blocks"];

/// The last two shapes are for square matrices.
pub fn draw_matrix(source: &mut Source, shape: &str, [n, m]: [usize; 2], modulus: i64) -> Matrix {
    let mut matrix = vec![vec![0; m]; n];
    match shape {
        "greatest" => matrix.fill_with(|| source.values(m, modulus - 2, modulus - 1)),
        "sparse" => {
            for value in matrix.iter_mut().flatten() {
                *value = i64::from(source.random.chance(0.2));
            }
        }
        "dependent" => matrix = with_dependent_rows(source, [n, m], modulus),
        "permutation" => {
            for (row, col) in source.permutation(n).into_iter().enumerate() {
                matrix[row][col] = source.random.range(1..modulus);
            }
        }
        "repeated-blocks" => {
            // No vector's images span the space, as the minimal polynomial is short.
            let side = n / source.random.range(2..=4usize) + 1;
            let block = draw_matrix(source, "random", [side; 2], modulus);
            let names = source.permutation(n);
            for row in 0..n {
                for col in (0..n).filter(|col| col / side == row / side) {
                    matrix[names[row]][names[col]] = block[row % side][col % side];
                }
            }
        }
        _ => matrix.fill_with(|| source.values(m, 0, modulus - 1)),
    }
    matrix
}

fn with_dependent_rows(source: &mut Source, [n, m]: [usize; 2], modulus: i64) -> Matrix {
    let free = if source.is_largest() { n - n / 10 } else { source.random.range(0..=n) };
    let mut matrix = draw_matrix(source, "random", [free, m], modulus);
    while matrix.len() < n {
        let mut row = vec![0; m];
        for other in &matrix[..free] {
            let factor = source.random.range(0..modulus);
            for (value, added) in row.iter_mut().zip(other) {
                *value = (*value + factor * added) % modulus;
            }
        }
        matrix.push(row);
    }
    source.random.shuffle(&mut matrix);
    matrix
}

/// The rows of a square matrix of any shape.
pub fn write_square(source: &mut Source, n: usize, modulus: i64) {
    let shape = source.shape(&SHAPES);
    for row in draw_matrix(source, shape, [n; 2], modulus) {
        source.out.line(row);
    }
}
