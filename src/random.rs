//! Seeded random numbers, for generators and randomised solutions.
//!
//! The method is SplitMix64. A seed gives the same numbers on every machine and in every release,
//! so recipes stay valid. Not for cryptography.
//!
//! ```
//! let mut random = ricochet::random::Random::new(7);
//! let die = random.range(1..=6);
//! assert!((1..=6).contains(&die));
//! ```

mod graphs;
mod polygons;
mod sequences;

use std::ops::{Bound, RangeBounds};

/// A stream of random numbers. A method is O(1) unless it says otherwise.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let mut random = Random::new(7);
/// assert!((1..=6).contains(&random.range(1..=6)));
/// assert_eq!(random.tree(5).len(), 4);
/// ```
#[doc(alias("random numbers", "RNG", "test generator", "난수", "무작위화"))]
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    /// The stream for `seed`.
    pub fn new(seed: u64) -> Self {
        Random(seed)
    }

    /// For a generator: the stream for its seed, and its size hint. These are the program's last
    /// two arguments; without them it says so and exits with status 2.
    pub fn from_args() -> (Self, usize) {
        let arguments: Vec<String> = std::env::args().skip(1).collect();
        if let [.., seed, size] = &arguments[..] {
            if let (Ok(seed), Ok(size)) = (seed.parse(), size.parse()) {
                return (Random(seed), size);
            }
        }
        eprintln!("the last two arguments must be numbers: a seed and a size");
        std::process::exit(2)
    }

    /// Sixty-four random bits.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A uniform integer in `low..high` or `low..=high`, of any type up to 64 bits.
    ///
    /// # Panics
    /// If the range is empty, lacks an end, or has over 2⁶⁴ values.
    #[track_caller]
    pub fn range<T: Copy + TryInto<i128> + TryFrom<i128>>(
        &mut self,
        range: impl RangeBounds<T>,
    ) -> T {
        let (low, high) = ends(range);
        let count = high.abs_diff(low) + 1;
        loop {
            // Rejecting the lowest remainders leaves each value equally many products.
            let product = self.bits() as u128 * count;
            let remainder = product as u64 as u128;
            if remainder >= count || remainder >= (1 << 64) % count {
                return T::try_from(low + (product >> 64) as i128).ok().unwrap();
            }
        }
    }

    /// A uniform float from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    /// One of `items`.
    ///
    /// # Panics
    /// If there are none.
    #[track_caller]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.range(0..items.len())]
    }

    /// Puts `items` in a uniformly random order, in O(n).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.range(0..=last));
        }
    }
}

/// The least and the greatest value of a range.
#[track_caller]
fn ends<T: Copy + TryInto<i128>>(range: impl RangeBounds<T>) -> (i128, i128) {
    let end = |bound: Bound<&T>, inward: i128| match bound {
        Bound::Included(&end) => end.try_into().ok(),
        Bound::Excluded(&end) => end.try_into().ok()?.checked_add(inward),
        Bound::Unbounded => None,
    };
    let ends = end(range.start_bound(), 1).zip(end(range.end_bound(), -1));
    let ends = ends.filter(|&(low, high)| low <= high && high.abs_diff(low) < 1 << 64);
    ends.expect("a random range needs two ends, and from 1 to 2^64 values")
}
