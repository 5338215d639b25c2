//! Big integers as text: nine digits are one limb.

use super::BigInt;
use std::fmt;

/// The text was not a sign, or none, and then digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseBigIntError;

impl BigInt {
    pub(crate) fn from_decimal(text: &[u8]) -> Option<Self> {
        let digits = &text[matches!(text, [b'+' | b'-', ..]) as usize..];
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return None;
        }
        let limb =
            |nine: &[u8]| nine.iter().fold(0, |limb, digit| limb * 10 + (digit - b'0') as u32);
        Some(Self::signed(text[0] == b'-', digits.rchunks(9).map(limb).collect()))
    }

    pub(crate) fn to_decimal(&self) -> Vec<u8> {
        let top = self.limbs.last().map_or(0, |limb| limb.ilog10() as usize);
        let length = 9 * self.limbs.len().saturating_sub(1) + top + 1;
        let mut text = vec![b'0'; self.is_negative as usize + length];
        for (nine, mut limb) in text.rchunks_mut(9).zip(self.limbs.iter().copied()) {
            for digit in nine.iter_mut().rev() {
                *digit += (limb % 10) as u8;
                limb /= 10;
            }
        }
        if self.is_negative {
            text[0] = b'-';
        }
        text
    }
}

impl std::str::FromStr for BigInt {
    type Err = ParseBigIntError;

    fn from_str(text: &str) -> Result<Self, ParseBigIntError> {
        Self::from_decimal(text.as_bytes()).ok_or(ParseBigIntError)
    }
}

impl fmt::Display for BigInt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let digits = &self.to_decimal()[self.is_negative as usize..];
        formatter.pad_integral(!self.is_negative, "", &String::from_utf8_lossy(digits))
    }
}

impl fmt::Debug for BigInt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
