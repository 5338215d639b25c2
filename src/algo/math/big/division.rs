//! Division by halves. A short quotient depends only on the top of the divisor, but for an error of
//! one; a long quotient is two short ones. So the work is all in fast multiplications.

use super::limbs::{compare, multiply, subtract, trim, BASE};

/// With a quotient or a divisor this short, long division is quicker.
const SHORT: usize = 48;

/// The quotient and the remainder. `b` is not zero.
pub fn divide(a: &[u32], b: &[u32]) -> (Vec<u32>, Vec<u32>) {
    let digits = (a.len() + 1).saturating_sub(b.len());
    if digits.min(b.len()) <= SHORT {
        return long_division(a, b, digits);
    }
    if b.len() > digits + 1 {
        let dropped = b.len() - digits - 1;
        let mut quotient = divide(&a[dropped..], &b[dropped..]).0;
        let mut product = multiply(&quotient, b);
        if compare(&product, a).is_gt() {
            subtract(&mut quotient, &[1]);
            subtract(&mut product, b);
        }
        let mut remainder = a.to_vec();
        subtract(&mut remainder, &product);
        return (quotient, remainder);
    }
    let (low, high) = a.split_at(digits / 2);
    let (upper, rest) = divide(high, b);
    let mut rest = [low, &rest].concat();
    trim(&mut rest);
    let (mut quotient, remainder) = divide(&rest, b);
    quotient.resize(low.len(), 0);
    quotient.extend(upper);
    trim(&mut quotient);
    (quotient, remainder)
}

fn long_division(a: &[u32], b: &[u32], digits: usize) -> (Vec<u32>, Vec<u32>) {
    let value = |limbs: &[u32]| {
        limbs.iter().rev().fold(0, |value, &limb| value * BASE as u128 + limb as u128)
    };
    let dropped = b.len().saturating_sub(3);
    let divisor = value(&b[dropped..]) + (dropped > 0) as u128;
    let mut rest = [a, &[0]].concat();
    let mut quotient = vec![0; digits];
    for at in (0..digits).rev() {
        let window = &mut rest[at..=at + b.len()];
        // The guess is right, or one too low.
        quotient[at] = (value(&window[dropped..]) / divisor) as u32;
        take_multiple(window, b, quotient[at]);
        if window[b.len()] > 0 || compare(&window[..b.len()], b).is_ge() {
            take_multiple(window, b, 1);
            quotient[at] += 1;
        }
    }
    trim(&mut quotient);
    trim(&mut rest);
    (quotient, rest)
}

fn take_multiple(window: &mut [u32], b: &[u32], times: u32) {
    let mut carry = 0;
    for (limb, &other) in window.iter_mut().zip(b.iter().chain(&[0])) {
        let left = *limb as i64 - other as i64 * times as i64 + carry;
        carry = left.div_euclid(BASE as i64);
        *limb = (left - carry * BASE as i64) as u32;
    }
}
