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
