use super::*;

#[test]
fn products_and_powers() {
    seeded(100, |random| {
        let [n, m, k] = [0; 3].map(|_| random.range(0..7));
        let (a, b) = (matrix::<4_294_967_291>(random, n, m), matrix(random, m, k));
        let product = &a * &b;
        assert_eq!(product.rows().len(), n);
        assert_eq!(product.transposed().rows().len(), k);
        for (row, col) in (0..n * k).map(|cell| (cell / k, cell % k)) {
            assert_eq!(product[row][col], (0..m).map(|at| a[row][at] * b[at][col]).sum());
        }
        let (square, exponent) = (matrix::<1000>(random, n, n), random.range(0..12));
        assert_eq!(
            square.pow(exponent),
            (0..exponent).fold(Matrix::identity(n), |power, _| &power * &square)
        );
    });
}
