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
            assert_eq!(
                product[row][col],
                (0..m).map(|at| a[row][at] * b[at][col]).sum::<Mod<4_294_967_291>>()
            );
        }
        let (square, exponent) = (matrix::<1000>(random, n, n), random.range(0..12));
        assert_eq!(
            square.pow(exponent),
            (0..exponent).fold(Matrix::identity(n), |power, _| &power * &square)
        );
    });
}

fn check_tiles<const M: u64>(random: &mut Random) {
    let [n, m, k] = [0; 3].map(|_| *random.pick(&[8, 9, 23, 70]));
    let (mut a, mut b) = (matrix::<M>(random, n, m), matrix::<M>(random, m, k));
    for term in 0..m {
        (a[0][term], b[term][0]) = (Mod::new(-1), Mod::new(-1));
    }
    let cell = |row: usize, col: usize| (0..m).map(|term| a[row][term] * b[term][col]).sum();
    assert_eq!(&a * &b, Matrix::new((0..n).map(|row| (0..k).map(move |col| cell(row, col)))));
}

#[test]
fn large_products_in_tiles_and_without() {
    seeded(6, check_tiles::<998_244_353>);
    seeded(6, check_tiles::<{ 1 << 30 }>);
    seeded(2, check_tiles::<{ (1 << 32) - 1 }>);
}

#[test]
fn small_powers_are_repeated_products() {
    seeded(40, |random| {
        let (n, exponent) = (random.range(1..6), random.range(0..12));
        let base = matrix::<1_000_000_007>(random, n, n);
        assert_eq!(
            base.pow(exponent),
            (0..exponent).fold(Matrix::identity(n), |power, _| &power * &base)
        );
    });
}
