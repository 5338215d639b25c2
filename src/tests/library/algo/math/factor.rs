use super::*;

#[test]
fn large_factors() {
    seeded(400, |random| {
        let (mut n, mut factors) = (1u64, Vec::new());
        let bits = *random.pick(&[6, 8, 12, 21, 32]);
        let mut part = 2;
        loop {
            if random.chance(0.7) {
                part = random.range(2..1u64 << bits);
            }
            let Some(product) = n.checked_mul(part) else { break };
            n = product;
            factors.extend(trial_division(part));
        }
        assert_eq!(factorize(n), sorted(factors));
    });
    // The least strong pseudoprime to 2, 7 and 61.
    assert_eq!(factorize(4_759_123_141u64), [48_781, 97_561]);
    // Strong pseudoprimes to the first 4 and 9 prime bases, and factors of the test's own bases.
    assert_eq!(factorize(3_215_031_751u64), [151, 751, 28_351]);
    assert_eq!(factorize(3_825_123_056_546_413_051u64), [149_491, 747_451, 34_233_211]);
    assert!([407_521, 299_210_837, u64::MAX - 58].into_iter().all(is_prime));
    assert_eq!(factorize(4_294_967_291u64 * 4_294_967_279), [4_294_967_279, 4_294_967_291]);
    assert_eq!(prime_powers(2_097_143u64.pow(3)), [(2_097_143, 3)]);
}
