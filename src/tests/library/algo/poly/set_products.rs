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

#[test]
fn only_the_terms_need_fit_their_type() {
    let (wide, narrow) = ([1i64 << 27; 256], [1u64 << 27; 256]);
    assert_eq!(xor_convolve(&wide, &wide), [1 << 62; 256]);
    assert_eq!(xor_convolve(&narrow, &narrow), [1 << 62; 256]);
    assert_eq!(xor_convolve(&[1u8, 2], &[3, 100]), [203, 106]);
    assert_eq!(or_convolve(&[10i8, 2], &[12, 0]), [120, 24]);
    assert_eq!(and_convolve(&[2i8, 10], &[0, 12]), [24, 120]);
    assert_eq!(subset_convolve(&[10i8, 2], &[12, 0]), [120, 24]);
    assert_eq!(lcm_convolve(&[0i8, 10, 2], &[0, 12, 0]), [0, 120, 24]);
}
