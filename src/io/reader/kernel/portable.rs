//! Plain loops, for any other processor.

use super::super::is_space;

pub fn space_bits(bytes: &[u8; 64]) -> u64 {
    bytes.iter().rev().fold(0, |bits, &byte| bits << 1 | is_space(byte) as u64)
}

pub fn last_digits(bytes: &[u8; 32], count: usize) -> Option<i64> {
    let append = |value, &byte: &u8| Some(value * 10 + (byte as char).to_digit(10)? as u64);
    let digits = (1..=19).contains(&count).then(|| &bytes[32 - count..])?;
    digits.iter().try_fold(0u64, append)?.try_into().ok()
}
