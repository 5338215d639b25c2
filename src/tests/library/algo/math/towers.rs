use super::*;

#[test]
fn towers_whose_exponent_can_be_written_out() {
    seeded(2000, |random| {
        let (values, modulus) = (values(random, 4, 0..4u64), random.range(1..200));
        let exponent =
            values.iter().skip(1).rev().fold(1, |exponent, base| base.pow(exponent as u32));
        let expected = values.first().map_or(1 % modulus, |&base| pow_mod(base, exponent, modulus));
        assert_eq!(power_tower(&values, modulus), expected);
    });
}

#[test]
fn tall_towers() {
    // The last digits of Graham's number.
    assert_eq!(tetration(3, u64::MAX, 10_000_000_000), 2_464_195_387);
    assert_eq!([1000, 1001].map(|height| tetration(0, height, 7)), [1, 0]);
}
