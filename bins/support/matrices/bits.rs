//! Vectors and matrices under the modulus 2, as words of digits and packed 64 to a number.

use crate::kit::{Source, Tokens};
use ricochet::random::Random;

pub type Bits = Vec<u64>;

pub fn zeros(length: usize) -> Bits {
    vec![0; length / 64 + 1]
}

pub fn has(bits: &[u64], at: usize) -> bool {
    (bits[at / 64] >> (at % 64)) & 1 == 1
}

pub fn flip(bits: &mut [u64], at: usize) {
    bits[at / 64] ^= 1 << (at % 64);
}

pub fn add(bits: &mut [u64], other: &[u64]) {
    for (block, added) in bits.iter_mut().zip(other) {
        *block ^= added;
    }
}

/// Leaves room for one more bit.
pub fn packed(word: &str) -> Bits {
    let mut bits = zeros(word.len());
    for (block, digits) in bits.iter_mut().zip(word.as_bytes().chunks(64)) {
        *block = digits.iter().rev().fold(0, |block, digit| 2 * block + u64::from(digit % 2));
    }
    bits
}

pub fn shown(bits: &[u64], length: usize) -> String {
    String::from_utf8((0..length).map(|at| b'0' + u8::from(has(bits, at))).collect()).unwrap()
}

/// Each of the `rounds` of random bits turns on half of those that are still off.
pub fn draw_bits(source: &mut Source, length: usize, rounds: usize) -> Bits {
    let mut bits = zeros(length);
    for block in &mut bits {
        for _ in 0..rounds {
            *block |= source.random.bits();
        }
    }
    bits[length / 64] &= (1 << (length % 64)) - 1;
    bits
}

pub fn read_words<'a>(tokens: &mut Tokens<'a>, count: usize, length: usize) -> Vec<&'a str> {
    let mut words = Vec::new();
    for _ in 0..count {
        let word = tokens.word();
        let digits = word.bytes().filter(|digit| matches!(digit, b'0' | b'1')).count();
        tokens.require(word.len() == length && digits == length, "a word is not a row of bits");
        words.push(word);
    }
    words
}

/// 64 arbitrary vectors side by side, as each alone would miss an error half of the time.
pub fn arbitrary_vectors(length: usize) -> Vec<u64> {
    let mut random = Random::new(271_828);
    (0..length).map(|_| random.bits()).collect()
}

/// The matrix times 64 vectors side by side.
pub fn apply(rows: &[&str], vectors: &[u64]) -> Vec<u64> {
    let dot = |row: &&str| {
        row.bytes().zip(vectors).fold(0, |sum, (digit, entry)| sum ^ (u64::from(digit % 2) * entry))
    };
    rows.iter().map(dot).collect()
}

/// Clears below the pivots among the first `cols` columns, and gives those columns.
pub fn eliminate(rows: &mut [Bits], cols: usize) -> Vec<usize> {
    let mut pivots = Vec::new();
    for col in 0..cols {
        let top = pivots.len();
        let Some(found) = (top..rows.len()).find(|&row| has(&rows[row], col)) else { continue };
        rows.swap(top, found);
        let (pivot, below) = rows[top..].split_first_mut().unwrap();
        for row in below.iter_mut().filter(|row| has(row, col)) {
            add(&mut row[col / 64..], &pivot[col / 64..]);
        }
        pivots.push(col);
    }
    pivots
}

/// The dot product.
pub fn overlap_is_odd(a: &[u64], b: &[u64]) -> bool {
    a.iter().zip(b).fold(0, |sum, (x, y)| sum ^ (x & y)).count_ones() % 2 == 1
}
