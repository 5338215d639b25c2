//! The segmented sieve, on a wheel of 30. A byte has the eight numbers of each thirty that 2, 3 and 5 do not
//! divide, so a prime p strikes the same eight bits in every p bytes. Small primes are copied in as patterns.

use crate::algo::bounds::closed_ends;
use std::ops::{Range, RangeBounds};

const SEGMENT_BYTES: u64 = 1 << 16;
const SPOKES: [usize; 8] = [1, 7, 11, 13, 17, 19, 23, 29];
/// The primes below this are struck by patterns, two primes to each.
const PATTERNED: u32 = 100;

/// The primes of a range, rising, in O(width · log log end + √end) time and O(√end / log end) space.
///
/// # Panics
/// If the range is reversed or lacks an end, or that is over 10¹⁶.
///
/// ```
/// assert!(ricochet::algo::primes_in(10..=19).eq([11, 13, 17, 19]));
/// ```
#[doc(alias("segmented sieve", "Eratosthenes", "에라토스테네스의 체"))]
#[track_caller]
pub fn primes_in(range: impl RangeBounds<u64>) -> impl Iterator<Item = u64> {
    let (start, end) = closed_ends(range).map_or((0, 0), |(first, last)| (first, last + 1));
    assert!(end <= 10i128.pow(16) + 1, "the range ends past 10^16");
    Wheel::new(start as u64..end as u64)
}

struct Wheel {
    rest: Range<u64>,
    /// The primes from 7 to the root of the end.
    strikers: Vec<u32>,
    patterns: Vec<Vec<u8>>,
    found: Vec<u64>,
    taken: usize,
}

impl Iterator for Wheel {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        while self.taken >= self.found.len() {
            if self.rest.is_empty() {
                return None;
            }
            self.advance();
        }
        self.taken += 1;
        Some(self.found[self.taken - 1])
    }
}

impl Wheel {
    fn new(range: Range<u64>) -> Self {
        let root = PATTERNED.max((range.end as f64).sqrt() as u32);
        let mut strikers: Vec<u32> = if root == PATTERNED {
            (2..root).filter(|&n| (2..n).all(|divisor| n % divisor > 0)).collect()
        } else {
            Wheel::new(0..root as u64 + 1).map(|prime| prime as u32).collect()
        };
        // A prime strikes itself too, so these are not found by the sieve.
        let found = strikers
            .iter()
            .map(|&prime| prime as u64)
            .filter(|prime| range.contains(prime))
            .collect();
        strikers.drain(..3);
        let rest = range.start.max(root as u64 + 1)..range.end;
        Wheel { rest, strikers, patterns: Vec::new(), found, taken: 0 }
    }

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
            strike(&mut bytes, first_byte, prime as usize);
        }
        let offsets: [u64; 64] = std::array::from_fn(|bit| (bit / 8 * 30 + SPOKES[bit % 8]) as u64);
        self.found.clear();
        self.taken = 0;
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

fn pattern(primes: &[u32]) -> Vec<u8> {
    let mut bytes = vec![!0; primes.iter().product::<u32>() as usize];
    for &prime in primes {
        strike(&mut bytes, 0, prime as usize);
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
