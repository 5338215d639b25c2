use super::*;

#[test]
fn each_method_stays_in_its_own_type() {
    for n in 1..60i64 {
        let all = Vec::from_iter((1..=n).filter(|divisor| n % divisor == 0));
        assert_eq!(divisors(n), all);
        assert_eq!(is_prime(n), all.len() == 2);
        assert_eq!(factorize(n).iter().product::<i64>(), n);
        assert_eq!(pow_mod(-3, 3, n), (-27i64).rem_euclid(n));
        assert_eq!(inverse_mod(2, n), (0..n).find(|x| 2 * x % n == 1 % n));
    }
    assert!(!is_prime(-7i64));
}
