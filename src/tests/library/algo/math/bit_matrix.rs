use super::*;

fn bits(matrix: &Matrix<Mod<2>>) -> BitMatrix {
    BitMatrix::new(matrix.rows().iter().map(|row| bytes(row)))
}

fn bytes(row: &[Mod<2>]) -> Vec<u8> {
    row.iter().map(|bit| bit.value() as u8).collect()
}

#[test]
fn it_agrees_with_a_matrix_modulo_two() {
    seeded(100, |random| {
        let [n, m] = [0; 2].map(|_| *random.pick(&[1, 2, 3, 3, 4, 4, 4, 9, 65]));
        let (a, b, square) = (
            matrix::<2>(random, n, m),
            matrix::<2>(random, m, 2),
            matrix::<2>(random, m.min(9), m.min(9)),
        );
        assert_eq!((&bits(&a) * &bits(&b)).to_rows(), bits(&(&a * &b)).to_rows());
        assert_eq!(bits(&a).rank(), a.rank());
        assert_eq!(bits(&square).inverted(), square.inverted().map(|inverse| bits(&inverse)));
        let right = matrix::<2>(random, 1, n)[0].to_vec();
        let expected = a.solve(&right).map(|all| Solutions {
            particular: bytes(&all.particular),
            kernel: all.kernel.iter().map(|vector| bytes(vector)).collect(),
        });
        assert_eq!(bits(&a).solve(&bytes(&right)), expected);
    });
}
