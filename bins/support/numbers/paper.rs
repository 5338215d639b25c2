//! Big integers as text, with arithmetic on single digits as it is done on paper.

use crate::kit::{Source, Tokens};

/// A count, and so many pairs of integers.
pub fn write_pairs(source: &mut Source, has_signs: bool) {
    let shape = source.shape(&["random", "nines", "halves", "short"]);
    let longest = if shape == "short" { 4 } else { 20 * source.count(1, 99_999) };
    let count = match shape {
        "short" => source.count(1, 200_000),
        _ if longest < 2000 => 3,
        _ => 1,
    };
    source.out.line(count);
    for _ in 0..count {
        let mut pair = [String::new(), String::new()];
        for (at, text) in pair.iter_mut().enumerate() {
            if has_signs && source.random.chance(0.4) {
                text.push('-');
            }
            let length = match shape {
                "halves" => longest >> at,
                "nines" if at == 0 => longest,
                _ => source.random.range(1..=longest),
            };
            let digits: &[u8] = if shape == "nines" { b"9" } else { b"0123456789" };
            text.push(*source.random.pick(&digits[digits.len() / 10..]) as char);
            text.extend((1..length).map(|_| *source.random.pick(digits) as char));
        }
        source.out.line(pair);
    }
}

/// Signed digits, the lowest first.
pub fn digits(text: &str) -> Vec<i64> {
    let sign = if text.starts_with('-') { -1 } else { 1 };
    text.bytes()
        .rev()
        .filter(u8::is_ascii_digit)
        .map(|digit| sign * (digit - b'0') as i64)
        .collect()
}

/// The text of digits of any size and sign.
pub fn shown(digits: &[i64]) -> String {
    let (mut carry, mut text) = (0, Vec::new());
    for digit in digits.iter().chain(&[0; 20]) {
        text.push(char::from(b'0' + (digit + carry).rem_euclid(10) as u8));
        carry = (digit + carry).div_euclid(10);
    }
    if carry < 0 {
        return format!("-{}", shown(&digits.iter().map(|digit| -digit).collect::<Vec<_>>()));
    }
    let text: String = text.into_iter().rev().skip_while(|&digit| digit == '0').collect();
    format!("{text:0>1}")
}

pub fn sum(a: &str, b: &str) -> String {
    let (a, b) = (digits(a), digits(b));
    let column = |at| a.get(at).unwrap_or(&0) + b.get(at).unwrap_or(&0);
    shown(&(0..a.len().max(b.len())).map(column).collect::<Vec<_>>())
}

/// For the test that casting out nines is, with a large prime in place of nine.
pub const PRIME: i128 = 1_000_000_000_000_000_003;

pub fn remainder(text: &str) -> i128 {
    digits(text).iter().rev().fold(0, |rest, &digit| (rest * 10 + digit as i128).rem_euclid(PRIME))
}

/// The next word, which must be an integer in its usual form.
pub fn read_integer<'a>(claim: &mut Tokens<'a>) -> &'a str {
    let word = claim.word();
    claim.require(shown(&digits(word)) == word, "a number is not written as usual");
    word
}
