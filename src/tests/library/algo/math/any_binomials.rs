use super::*;

#[test]
fn pascals_triangle_under_any_modulus() {
    for modulus in [1, 2, 4, 8, 9, 12, 27, 64, 97, 360, 1000] {
        let (binomials, mut row) = (AnyBinomials::new(modulus), vec![1 % modulus, 0]);
        for n in 0..70 {
            assert_eq!(Vec::from_iter((0..=n + 1).map(|k| binomials.choose(n, k))), row);
            row = [&[0], &row[..], &[0]]
                .concat()
                .windows(2)
                .map(|pair| (pair[0] + pair[1]) % modulus)
                .collect();
        }
    }
}
