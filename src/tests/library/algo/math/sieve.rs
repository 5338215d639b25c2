use super::*;

#[test]
fn small_primes_and_their_functions() {
    let sieve = Sieve::new(30_000);
    let (phis, moebiuses) = (sieve.phi_table(), sieve.moebius_table());
    assert!(sieve
        .primes()
        .iter()
        .copied()
        .eq((0..=30_000).filter(|&n| trial_division(n as u64).len() == 1)));
    assert!(!is_prime(0u64) && !sieve.is_prime(0) && Sieve::new(0).primes().is_empty());
    for n in 1..=30_000 {
        let (factors, at) = (trial_division(n), n as usize);
        assert_eq!([is_prime(n), sieve.is_prime(at)], [factors.len() == 1; 2]);
        assert!(
            factorize(n) == factors
                && sieve.factors(at).into_iter().map(|prime| prime as u64).eq(factors.clone())
        );
        let sign = if factors.windows(2).any(|pair| pair[0] == pair[1]) {
            0
        } else {
            1 - factors.len() as i64 % 2 * 2
        };
        assert_eq!([moebius(n), moebiuses[at]], [sign; 2]);
        if n < 500 {
            assert_eq!(
                [phi(n) as usize, phis[at]],
                [(1..=n).filter(|&k| gcd(n, k) == 1).count(); 2]
            );
            assert!(divisors(n).into_iter().eq((1..=n).filter(|d| n % d == 0)));
        }
    }
}
