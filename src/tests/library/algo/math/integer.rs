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

#[test]
fn every_type_is_served_to_its_limit() {
    let prime = u64::MAX - 58;
    assert_eq!(inverse_mod(2, prime), Some(prime / 2 + 1));
    assert_eq!(pow_mod(i64::MIN, 1, i64::MAX), i64::MAX - 1);
    assert_eq!(
        crt([(1 << 31, u32::MAX as u64), (0, 1 << 31)]),
        Some((1 << 31, (u32::MAX as u64) << 31))
    );
    assert_eq!(factorize(u32::MAX), [3, 5, 17, 257, 65_537]);
    assert_eq!(phi(prime as i128), prime as i128 - 1);
}
