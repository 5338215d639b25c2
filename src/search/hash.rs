//! A quick hash for states. Each table has a random seed, so colliding inputs cannot be
//! prepared for it, as they can for a fixed hash.

use std::collections::{hash_map::RandomState, HashMap, HashSet};
use std::hash::{BuildHasher, Hasher};

/// A `HashMap` with [`FastHasher`]. Make one with `FastMap::default()`.
///
/// ```
/// let mut counts = ricochet::search::FastMap::default();
/// *counts.entry((3, 4)).or_insert(0) += 1;
/// assert_eq!(counts[&(3, 4)], 1);
/// ```
#[doc(alias("hash map", "해시를 사용한 집합과 맵"))]
pub type FastMap<K, V> = HashMap<K, V, FastHasher>;
/// A `HashSet` with [`FastHasher`]. Make one with `FastSet::default()`.
#[doc(alias("hash set", "해시를 사용한 집합과 맵"))]
pub type FastSet<K> = HashSet<K, FastHasher>;

/// One wide multiplication for each eight bytes. Not for cryptography.
#[derive(Clone, Copy, Debug)]
pub struct FastHasher(u64);

impl Default for FastHasher {
    fn default() -> Self {
        FastHasher(RandomState::new().build_hasher().finish())
    }
}

impl BuildHasher for FastHasher {
    type Hasher = Self;

    fn build_hasher(&self) -> Self {
        *self
    }
}

impl Hasher for FastHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        // The length goes into the factor, or zeros at the end would count for nothing.
        let factor = 0x9e37_79b9_7f4a_7c15 ^ (bytes.len() as u64) << 1;
        let mut mix = |word: u64| {
            let product = (self.0 ^ word) as u128 * factor as u128;
            self.0 = product as u64 ^ (product >> 64) as u64;
        };
        let (words, rest) = bytes.split_at(bytes.len() / 8 * 8);
        for word in words.chunks_exact(8) {
            mix(u64::from_le_bytes(word.try_into().unwrap()));
        }
        if !rest.is_empty() {
            mix(rest.iter().rev().fold(0, |word, &byte| word << 8 | byte as u64));
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
