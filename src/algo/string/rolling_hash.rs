//! Rolling hash. A string is a polynomial, taken at a point modulo 2⁶¹ − 1. The point is drawn anew in
//! each run, so two strings of length n collide with a chance of about n / 2⁶¹, however they were made.

use crate::algo::bounds::ends;
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::{Add, RangeBounds};

const PRIME: u64 = (1 << 61) - 1;

/// The fingerprint of any range of a string, in O(1). Those of different strings compare too.
///
/// ```
/// use ricochet::algo::RollingHash;
///
/// let (text, word) = (RollingHash::new("abcab"), RollingHash::new("cabab"));
/// assert_eq!(text.of(..2), text.of(3..));
/// assert_eq!(text.of(2..) + text.of(..2), word.of(..));
/// ```
#[doc(alias("Rabin-Karp", "polynomial hash", "string hashing", "해싱", "라빈-카프"))]
#[derive(Clone, Debug)]
pub struct RollingHash(Vec<Fingerprint>);

/// Stands for a string within one run. `a + b` stands for the two joined, and `default()` for the
/// empty one, so a segment tree can hold them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint {
    hash: u64,
    power: u64,
}

/// `a * b + c`.
fn step(a: u64, b: u64, c: u64) -> u64 {
    let wide = a as u128 * b as u128 + c as u128;
    let sum = (wide >> 61) as u64 + (wide as u64 & PRIME);
    sum.min(sum.wrapping_sub(PRIME))
}

/// Hashes an item's bytes at a second random point, so that items of any size are safe too.
struct ItemHasher {
    hash: u64,
    point: u64,
}

impl Hasher for ItemHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.hash = step(self.hash, self.point, byte as u64 + 1);
        }
    }

    fn finish(&self) -> u64 {
        self.hash
    }
}

impl Fingerprint {
    /// The fingerprint of a string of one item, in O(its bytes).
    pub fn single(item: &impl Hash) -> Self {
        static POINTS: std::sync::OnceLock<[u64; 2]> = std::sync::OnceLock::new();
        let draw = |_| RandomState::new().build_hasher().finish() % PRIME;
        let &[power, point] = POINTS.get_or_init(|| [0, 1].map(draw));
        let mut hasher = ItemHasher { hash: 0, point };
        item.hash(&mut hasher);
        Fingerprint { hash: hasher.hash, power }
    }
}

impl Default for Fingerprint {
    fn default() -> Self {
        Fingerprint { hash: 0, power: 1 }
    }
}

impl Add for Fingerprint {
    type Output = Self;

    fn add(self, next: Self) -> Self {
        Fingerprint {
            hash: step(self.hash, next.power, next.hash),
            power: step(self.power, next.power, 0),
        }
    }
}

impl RollingHash {
    /// Hashes each prefix of the text, in O(n).
    pub fn new<T: Hash>(text: impl AsRef<[T]>) -> Self {
        let mut prefixes = vec![Fingerprint::default()];
        for (at, item) in text.as_ref().iter().enumerate() {
            prefixes.push(prefixes[at] + Fingerprint::single(item));
        }
        RollingHash(prefixes)
    }

    /// The number of items, in O(1).
    pub fn len(&self) -> usize {
        self.0.len() - 1
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The fingerprint of a range, in O(1).
    ///
    /// # Panics
    /// Out of range.
    #[track_caller]
    pub fn of(&self, range: impl RangeBounds<usize>) -> Fingerprint {
        let (start, end) = ends(range, self.0.len() - 1);
        let power = self.0[end - start].power;
        Fingerprint { hash: step(self.0[start].hash, PRIME - power, self.0[end].hash), power }
    }
}
