use super::*;

#[test]
fn every_root_under_small_primes() {
    for prime in (2..260).filter(|&n| trial_division(n).len() == 1) {
        for value in 0..prime + 2 {
            assert_eq!(
                sqrt_mod(value, prime),
                (0..prime).find(|root| root * root % prime == value % prime)
            );
        }
        let order = |base| {
            std::iter::successors(Some(base), |x| Some(x * base % prime))
                .position(|x| x == 1)
                .unwrap()
                + 1
        };
        assert_eq!(
            Some(primitive_root(prime)),
            (1..prime).find(|&base| order(base) as u64 == prime - 1)
        );
    }
}

#[test]
fn square_roots_under_large_primes() {
    seeded(30, |random| {
        for prime in [998_244_353, 0xffff_ffff_0000_0001, u64::MAX - 58] {
            let root = random.range(0..prime / 2);
            assert_eq!(
                sqrt_mod((root as u128 * root as u128 % prime as u128) as u64, prime),
                Some(root)
            );
        }
    });
}
