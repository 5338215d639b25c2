use super::*;

#[test]
fn each_operation_on_masks() {
    for bits in [0, 1, 2, 5, 9] {
        let [a, b] = [1, 2].map(|seed| small_numbers(&mut Random::new(seed), 1 << bits));
        assert_eq!(or_convolve(&a, &b), by_definition(&a, &b, |i, j| Some(i | j)));
        assert_eq!(and_convolve(&a, &b), by_definition(&a, &b, |i, j| Some(i & j)));
        assert_eq!(
            subset_convolve(&a, &b),
            by_definition(&a, &b, |i, j| (i & j == 0).then_some(i | j))
        );
        let xors = by_definition(&a, &b, |i, j| Some(i ^ j));
        assert_eq!(xor_convolve(&a, &b), xors);
        assert_eq!(xor_convolve(&Poly::<15>::new(a), &Poly::new(b)), Poly::new(xors).0);
    }
}
