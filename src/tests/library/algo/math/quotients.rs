use super::*;

#[test]
fn each_divisor_is_in_the_range_of_its_quotient() {
    for n in 0..200 {
        let spread =
            quotients(n).flat_map(|(quotient, divisors)| divisors.map(move |d| (d, quotient)));
        assert!(spread.eq((1..=n).map(|d| (d, n / d))));
        assert!(Vec::from_iter(quotients(n)).windows(2).all(|pair| pair[0].0 > pair[1].0));
    }
}

#[test]
fn both_ends_of_the_longest_list() {
    let mut all = quotients(u64::MAX);
    assert_eq!(all.len(), (1 << 33) - 2);
    assert_eq!(
        (all.next(), all.next_back()),
        (Some((u64::MAX, 1..=1)), Some((1, 1 << 63..=u64::MAX)))
    );
}
