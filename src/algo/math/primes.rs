//! The segmented sieve. Only odd numbers are held, and only as many at once as the cache has room for.

use super::Sieve;
use crate::algo::bounds::closed_ends;
use std::ops::RangeBounds;

const SEGMENT: u64 = 1 << 17;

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
    let root = (end as f64).sqrt() as u64;
    let sieve = Sieve::new(root as usize);
    let width = 2 * SEGMENT.max(root / 4);
    let segments = (start.max(3) | 1..end).step_by(width as usize);
    let odd =
        segments.flat_map(move |first| odd_primes(first, end.min(first + width), sieve.primes()));
    (start.max(2)..end.min(3)).chain(odd)
}

/// Those of `first..end`, where `first` is odd and `strikers` has the primes up to √end. Every number
/// is written out, and kept only if it is prime: that spares a branch which is hard to predict.
fn odd_primes(first: u64, end: u64, strikers: &[usize]) -> Vec<u64> {
    let mut is_prime = vec![true; (end - first + 1) as usize / 2];
    for &prime in strikers.iter().skip(1) {
        let times = ((first - 1) / prime as u64 + 1).max(prime as u64) | 1;
        let mut at = ((times * prime as u64 - first) / 2).min(is_prime.len() as u64) as usize;
        while at < is_prime.len() {
            is_prime[at] = false;
            at += prime;
        }
    }

    let mut primes = vec![0; is_prime.iter().filter(|&&is_prime| is_prime).count() + 1];
    let mut count = 0;
    for (at, is_prime) in is_prime.into_iter().enumerate() {
        primes[count] = first + 2 * at as u64;
        count += is_prime as usize;
    }
    primes.pop();
    primes
}
