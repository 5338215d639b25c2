use super::*;

fn by_minors(rows: &[Vec<Three>]) -> Three {
    let Some((top, rest)) = rows.split_first() else { return Mod::new(1) };
    let minor =
        |col: usize| Vec::from_iter(rest.iter().map(|row| [&row[..col], &row[col + 1..]].concat()));
    (0..top.len()).map(|col| top[col] * by_minors(&minor(col)) * [1, -1][col % 2]).sum()
}

#[test]
fn determinants_and_inverses() {
    seeded(400, |random| {
        let n = random.range(0..6);
        let square = matrix::<3>(random, n, n);
        let determinant = by_minors(square.rows());
        assert_eq!(square.determinant(), determinant);
        assert_eq!(
            square.inverted().map(|inverse| &inverse * &square),
            (determinant.value() != 0).then(|| Matrix::identity(n))
        );
        let real =
            Matrix::new(square.rows().iter().map(|row| row.iter().map(|cell| cell.value() as f64)));
        let near = real.determinant();
        assert!(
            (near - near.round()).abs() < 1e-9 && Three::new(near.round() as i64) == determinant
        );
    });
}

#[test]
fn linear_systems() {
    seeded(400, |random| {
        let (rows, cols) = (random.range(0..5), random.range(0..5));
        let (left, right) =
            (matrix::<3>(random, rows, cols), matrix::<3>(random, 1, rows)[0].to_vec());
        let digits = |code: u32, len: usize| {
            Vec::from_iter((0..len as u32).map(|at| Three::new(code / 3u32.pow(at))))
        };
        let all = Vec::from_iter(
            (0..3u32.pow(cols as u32))
                .map(|code| digits(code, cols))
                .filter(|x| left.times_vector(x) == right),
        );
        let Some(Solutions { particular, kernel }) = left.solve(&right) else {
            return assert!(all.is_empty());
        };
        assert_eq!(all.len(), 3usize.pow(kernel.len() as u32));
        assert_eq!(left.rank(), cols - kernel.len());
        let combination = |code| {
            let scales = digits(code, kernel.len());
            Vec::from_iter((0..cols).map(|at| {
                kernel
                    .iter()
                    .zip(&scales)
                    .fold(particular[at], |sum, (basis, scale)| sum + basis[at] * scale)
            }))
        };
        assert!(all.iter().all(|x| (0..all.len() as u32).any(|code| combination(code) == *x)));
    });
}
