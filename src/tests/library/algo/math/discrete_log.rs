use super::*;

#[test]
fn every_logarithm_under_small_moduli() {
    for modulus in 1..37u64 {
        for base in 0..modulus + 2 {
            let powers = Vec::from_iter(
                std::iter::successors(Some(1 % modulus), |x| Some(x * base % modulus)).take(40),
            );
            for target in 0..modulus {
                assert_eq!(
                    discrete_log(base, target, modulus),
                    powers.iter().position(|&x| x == target).map(|k| k as u64)
                );
            }
        }
    }
}
