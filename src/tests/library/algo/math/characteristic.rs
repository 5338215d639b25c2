use super::*;

#[test]
fn its_values_are_determinants() {
    seeded(150, |random| {
        let n = random.range(0..6);
        let square = sparse::<7>(random, n);
        let polynomial = Poly(square.characteristic_polynomial());
        assert_eq!(polynomial.len(), n + 1);
        for x in 0..7 {
            let cell = |row: usize, col: usize| Mod::new(x * (row == col) as u8) - square[row][col];
            assert_eq!(polynomial.at(x), leibniz(n, cell));
        }
    });
}
