//! The segmented sieve, on a wheel of 30. A byte has the eight numbers of each thirty that 2, 3 and 5 do not
//! divide, so a prime p strikes the same eight bits in every p bytes. Small primes are copied in as patterns.

use super::Sieve;
use crate::algo::bounds::closed_ends;
use std::ops::{Range, RangeBounds};

const SEGMENT_BYTES: u64 = 1 << 16;
const SPOKES: [usize; 8] = [1, 7, 11, 13, 17, 19, 23, 29];
/// The primes below this are struck by patterns, two primes to each.
const PATTERNED: usize = 100;

/// The primes of a range, rising, in O(width · log log end + √end) time and O(√end) space.
///
/// # Panics
/// If the range is reversed or lacks an end, or that is over 10¹⁶.
///
/// ```
/// assert!(ricochet::algo::primes_in(10..=19).eq([11, 13, 17, 19]));
/// ```
#[doc(alias("segmented sieve"))]
#[track_caller]
pub fn primes_in(range: impl RangeBounds<u64>) -> impl Iterator<Item = u64> {
    let (start, end) = closed_ends(range).map_or((0, 0), |(first, last)| (first, last + 1));
    assert!(end <= 10i128.pow(16) + 1, "the range ends past 10^16");
    let (start, end) = (start as u64, end as u64);
    let root = PATTERNED.max((end as f64).sqrt() as usize);
    let sieve = Sieve::new(root);
    // A prime strikes itself too, so these come from the small sieve.
    let found = sieve
        .primes()
        .iter()
        .map(|&prime| prime as u64)
        .filter(|prime| (start..end).contains(prime));
    let (found, strikers) = (found.collect(), sieve.primes()[3..].to_vec());
    let mut wheel =
        Wheel { rest: start.max(root as u64 + 1)..end, strikers, patterns: Vec::new(), found };
    let mut taken = 0;
    std::iter::from_fn(move || loop {
        if let Some(&prime) = wheel.found.get(taken) {
            taken += 1;
            return Some(prime);
        }
        if wheel.rest.is_empty() {
            return None;
        }
        wheel.advance();
        taken = 0;
    })
}

struct Wheel {
    rest: Range<u64>,
    strikers: Vec<usize>,
    patterns: Vec<Vec<u8>>,
    found: Vec<u64>,
}

impl Wheel {
    /// Finds the primes of the next segment.
    #[inline(never)]
    fn advance(&mut self) {
        let first_byte = self.rest.start / 30;
        let end =
            self.rest.end.min(30 * (first_byte + SEGMENT_BYTES.max(self.strikers.len() as u64)));
        let mut bytes = vec![!0; (end / 240 - first_byte / 8 + 1) as usize * 8];
        let (small, large) =
            self.strikers.split_at(self.strikers.partition_point(|&prime| prime < PATTERNED));
        if self.patterns.is_empty() {
            self.patterns = small.chunks(2).map(pattern).collect();
        }
        for pattern in &self.patterns {
            let skipped = (first_byte % pattern.len() as u64) as usize;
            let head = bytes.len().min(pattern.len() - skipped);
            let (head, tail) = bytes.split_at_mut(head);
            intersect(head, &pattern[skipped..]);
            for part in tail.chunks_mut(pattern.len()) {
                intersect(part, pattern);
            }
        }
        for &prime in large.iter().take_while(|&&prime| (prime as u64).pow(2) < end) {
            strike(&mut bytes, first_byte, prime);
        }
        let offsets: [u64; 64] = std::array::from_fn(|bit| (bit / 8 * 30 + SPOKES[bit % 8]) as u64);
        self.found.clear();
        for (eight, base) in bytes.chunks_exact(8).zip((30 * first_byte..).step_by(240)) {
            let mut word = u64::from_le_bytes(eight.try_into().unwrap());
            self.found.extend((0..word.count_ones()).map(|_| {
                let bit = word.trailing_zeros() % 64;
                word &= word - 1;
                base + offsets[bit as usize]
            }));
        }
        self.found.truncate(self.found.partition_point(|&prime| prime < end));
        self.found.drain(..self.found.partition_point(|&prime| prime < self.rest.start));
        self.rest.start = end;
    }
}

fn pattern(primes: &[usize]) -> Vec<u8> {
    let mut bytes = vec![!0; primes.iter().product()];
    for &prime in primes {
        strike(&mut bytes, 0, prime);
    }
    bytes
}

fn intersect(bytes: &mut [u8], pattern: &[u8]) {
    for (byte, mask) in bytes.iter_mut().zip(pattern) {
        *byte &= mask;
    }
}

/// Clears the multiples of a prime from 7 up, in bytes that start at `first_byte`.
fn strike(bytes: &mut [u8], first_byte: u64, prime: usize) {
    let mut hits = [(0, 0); 8];
    for (hit, spoke) in hits.iter_mut().zip(SPOKES) {
        // The spokes are spread so evenly that a proportion gives the index of each.
        let multiple = prime as u64 * spoke as u64;
        *hit = ((multiple / 30) as usize, !(1u8 << (multiple % 30 * 8 / 30)));
    }
    let strike_part = |part: &mut [u8], skipped: usize| {
        for (offset, mask) in hits {
            if let Some(byte) = part.get_mut(offset.wrapping_sub(skipped)) {
                *byte &= mask;
            }
        }
    };
    let skipped = (first_byte % prime as u64) as usize;
    let (head, tail) = bytes.split_at_mut(bytes.len().min(prime - skipped));
    strike_part(head, skipped);
    let mut turns = tail.chunks_exact_mut(prime);
    for turn in &mut turns {
        for (offset, mask) in hits {
            turn[offset] &= mask;
        }
    }
    strike_part(turns.into_remainder(), 0);
}
