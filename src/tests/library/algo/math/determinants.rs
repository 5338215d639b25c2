use super::*;

#[test]
fn under_a_composite_modulus() {
    seeded(200, |random| {
        let n = random.range(0..6);
        let square = sparse::<36>(random, n);
        assert_eq!(square.determinant_without_division(), leibniz(n, |row, col| square[row][col]));
    });
}

#[test]
fn from_the_entries_alone() {
    seeded(200, |random| {
        let n = random.range(0..6);
        let square = sparse::<53>(random, n);
        let cells = (0..n * n).map(|cell| (cell / n, cell % n, square[cell / n][cell % n]));
        assert_eq!(
            sparse_determinant(n, &Vec::from_iter(cells)),
            leibniz(n, |row, col| square[row][col])
        );
    });
}
