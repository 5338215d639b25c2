use super::*;

#[test]
fn sums_agree_with_trial_division_and_the_published_ones() {
    let (mut phis, mut mus) = (0, 0);
    assert_eq!((phi_sum(0), moebius_sum(0)), (0, 0));
    for n in 1..700 {
        let factors = trial_division(n);
        let mut primes = factors.clone();
        primes.dedup();
        phis += primes.iter().fold(n, |phi, prime| phi / prime * (prime - 1)) as u128;
        mus += (primes == factors) as i64 * (-1i64).pow(primes.len() as u32);
        assert_eq!((phi_sum(n), moebius_sum(n)), (phis, mus));
    }
    assert_eq!(phi_sum(10_000_000), 30_396_356_427_242);
    assert_eq!(moebius_sum(10_000_000), 1037);
}
