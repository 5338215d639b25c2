use super::*;

#[test]
fn each_method_stays_in_its_own_type() {
    for n in 1..60i8 {
        let divisors = Vec::from_iter((1..=n).filter(|divisor| n % divisor == 0));
        assert_eq!(n.divisors(), divisors);
        assert_eq!(n.is_prime(), divisors.len() == 2);
        assert_eq!(n.factorize().iter().product::<i8>(), n);
        assert_eq!((-3i8).pow_mod(3, n), (-27i8).rem_euclid(n));
        assert_eq!(2i8.inverse_mod(n), (0..n).find(|x| 2 * x % n == 1 % n));
    }
    assert!(!(-7).is_prime());
}
