use super::*;

#[test]
fn counts_agree_with_trial_division_and_the_published_ones() {
    let mut count = 0;
    for n in 0..3000 {
        count += (trial_division(n).len() == 1) as u64;
        assert_eq!(count_primes(n), count);
    }
    assert_eq!(count_primes(1_000_000_000), 50_847_534);
}
