use super::*;

#[test]
fn digits_are_those_that_std_prints() {
    for n in (0..300).chain([u64::MAX]) {
        for (base, text) in [(2, format!("{n:b}")), (10, format!("{n}")), (16, format!("{n:x}"))] {
            let expected =
                Vec::from_iter(text.chars().map(|digit| digit.to_digit(16).unwrap() as u64));
            assert_eq!(digits(n, base), expected);
            assert_eq!(from_digits(expected, base), n);
        }
    }
}
