//! Big integers, against `i128` and against arithmetic on single decimal digits.

use crate::algo::*;
use crate::attempt;
use ricochet::algo::BigInt;
use ricochet::io::Writer;

/// Runs of nines and zeros make carries travel and guesses miss.
fn digits(random: &mut Random, most: usize) -> String {
    let alphabet = *random.pick(&[
        &b"0123456789"[..],
        b"9",
        b"0",
        b"00000000000000000000009",
        b"99999999999999999999990",
    ]);
    let rest =
        (0..random.range(0..most)).map(|_| *random.pick(alphabet) as char).collect::<String>();
    format!("{}{rest}", random.pick(&[1, 5, 9]))
}

/// `a * b + c`.
fn by_hand(a: &str, b: &str, c: &str) -> String {
    let mut sums = vec![0; a.len() + b.len() + c.len()];
    for (at, x) in a.bytes().rev().enumerate() {
        for (sum, y) in sums[at..].iter_mut().zip(b.bytes().rev()) {
            *sum += (x - b'0') as u32 * (y - b'0') as u32;
        }
    }
    let (mut carry, mut added, mut text) = (0, c.bytes().rev(), Vec::new());
    for sum in sums {
        carry += sum + added.next().map_or(0, |digit| (digit - b'0') as u32);
        text.push(char::from_digit(carry % 10, 10).unwrap());
        carry /= 10;
    }
    text.iter().rev().skip_while(|&&digit| digit == '0').collect()
}

#[test]
fn small_values_agree_with_i128() {
    seeded(3000, |random| {
        let [a, b] = [37, 18]
            .map(|most| digits(random, most).parse::<i128>().unwrap() * random.range(-1..=1));
        let (x, y) = (BigInt::from(a), BigInt::from(b));
        let is = |big: BigInt, small: i128| {
            assert_eq!(
                (big.to_string(), big.to_i128(), big),
                (small.to_string(), Some(small), small.into())
            )
        };
        is(&x + &y, a + b);
        is(&x - b, a - b);
        is(y.pow(2), b * b);
        is([b, a % 1000, 3].into_iter().product(), b * (a % 1000) * 3);
        is([&x, &-y.abs()].into_iter().sum(), a - b.abs());
        assert_eq!(x.cmp(&y), a.cmp(&b));
        if b != 0 {
            is(&x / &y, a / b);
            is(x % y, a % b);
        }
    });
    assert_eq!(BigInt::from(i128::MIN).to_i128(), Some(i128::MIN));
    assert_eq!(BigInt::from(u128::MAX).to_i128(), None);
}

#[test]
fn long_products_and_quotients() {
    seeded(60, |random| {
        let (a, b) = (digits(random, 2500), digits(random, 2500));
        let (x, y): (BigInt, BigInt) = (a.parse().unwrap(), b.parse().unwrap());
        let remainder = random.pick(&[BigInt::from(0), &y - 1, &y / 3]).clone();
        let whole = &x * &y + &remainder;
        assert_eq!(whole.to_string(), by_hand(&a, &b, &remainder.to_string()));
        assert_eq!(whole.div_rem(&y), (x, remainder));
    });
}

#[test]
fn text_is_read_as_any_number_is() {
    for (text, value) in [("+007", "7"), ("-0", "0"), ("-1000000000", "-1000000000")] {
        let mut written = Vec::new();
        Writer::new(&mut written).put(attempt(text, |input| input.read::<BigInt>()).unwrap());
        assert_eq!(written, value.as_bytes());
    }
    for text in ["", "-", "1-", "1e9", "--1"] {
        assert!(text.parse::<BigInt>().is_err());
        assert!(attempt(text, |input| input.read::<BigInt>())
            .unwrap_err()
            .contains("expected an integer"));
    }
    assert_eq!(format!("{:05}", BigInt::from(-42)), "-0042");
}
