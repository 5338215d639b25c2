use super::*;

#[test]
fn by_gcd_and_by_lcm() {
    for len in 0..40 {
        let [a, b] = [1, 2].map(|seed| small_numbers(&mut Random::new(seed), len));
        assert_eq!(
            gcd_convolve(&a, &b),
            by_definition(&a, &b, |i, j| (i * j > 0).then(|| gcd(i, j)))
        );
        assert_eq!(
            lcm_convolve(&a, &b),
            by_definition(&a, &b, |i, j| (i * j > 0).then(|| lcm(i, j)))
        );
    }
}
