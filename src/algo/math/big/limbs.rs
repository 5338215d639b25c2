//! Magnitudes: digits in base 10⁹, the lowest first, with no zero at the top.

use crate::algo::math::convolve_wide;
use std::cmp::Ordering;

pub const BASE: u32 = 1_000_000_000;

pub fn trim(limbs: &mut Vec<u32>) {
    while limbs.last() == Some(&0) {
        limbs.pop();
    }
}

pub fn compare(a: &[u32], b: &[u32]) -> Ordering {
    a.len().cmp(&b.len()).then_with(|| a.iter().rev().cmp(b.iter().rev()))
}

/// `a` has at least as many limbs as `b`.
pub fn add(a: &mut Vec<u32>, b: &[u32]) {
    let mut carry = 0;
    for (at, limb) in a.iter_mut().enumerate() {
        let sum = *limb + b.get(at).unwrap_or(&0) + carry;
        carry = (sum >= BASE) as u32;
        *limb = sum - carry * BASE;
    }
    a.push(carry);
    trim(a);
}

/// `a` is no less than `b`.
pub fn subtract(a: &mut Vec<u32>, b: &[u32]) {
    let mut borrow = 0;
    for (at, limb) in a.iter_mut().enumerate() {
        let taken = b.get(at).unwrap_or(&0) + borrow;
        borrow = (*limb < taken) as u32;
        *limb = *limb + borrow * BASE - taken;
    }
    trim(a);
}

/// Times one limb, in place. Each product is split on its own, so only a carry of one waits for the last.
pub fn scale(a: &mut Vec<u32>, factor: u32) {
    let (mut upper, mut carry) = (0, 0);
    for limb in a.iter_mut() {
        let product = *limb as u64 * factor as u64;
        let sum = (product % BASE as u64) as u32 + upper + carry;
        (upper, carry) = ((product / BASE as u64) as u32, (sum >= BASE) as u32);
        *limb = sum.min(sum.wrapping_sub(BASE));
    }
    a.push(upper + carry);
}

/// Over one limb that is not 0, in place. Gives the remainder.
pub fn shrink(a: &mut [u32], divisor: u32) -> u32 {
    let mut rest = 0;
    for limb in a.iter_mut().rev() {
        let value = rest * BASE as u64 + *limb as u64;
        (*limb, rest) = ((value / divisor as u64) as u32, value % divisor as u64);
    }
    rest as u32
}

pub fn multiply(a: &[u32], b: &[u32]) -> Vec<u32> {
    carried(convolve_wide(a, b, i64::from).into_iter().map(|digit| digit as u128))
}

/// From digits that may be too large.
pub fn carried(digits: impl IntoIterator<Item = u128>) -> Vec<u32> {
    let mut digits = digits.into_iter();
    let mut limbs = Vec::with_capacity(digits.size_hint().0 + 2);
    let mut carry = 0;
    while let Some(digit) = digits.next().or((carry > 0).then_some(0)) {
        let sum = digit + carry;
        carry = sum / BASE as u128;
        limbs.push((sum - carry * BASE as u128) as u32);
    }
    trim(&mut limbs);
    limbs
}
