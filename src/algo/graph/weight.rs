//! What Dijkstra's algorithm asks of a weight: sums that notice an overflow, and bits for a radix heap.

// The same macro serves every integer type.
#![allow(clippy::unnecessary_cast)]

use crate::algo::Additive;

/// A weight that fits a 64-bit key: an integer of 32 or 64 bits, or `f64`. Each is a [`PathWeight`].
pub trait Distance: Additive + PartialOrd {
    /// A number that rises with the value, for values from zero up.
    fn key(self) -> u64;

    /// The sum, or `None` if it does not fit.
    fn checked_extend(self, weight: Self) -> Option<Self> {
        Some(self + weight)
    }
}

/// A weight for shortest paths, with `default()` as zero: any [`Distance`], `u128`, `i128`, or a pair of
/// weights. Pairs add part by part, and the second part breaks ties.
///
/// ```
/// use ricochet::algo::{dijkstra, Graph};
///
/// // The least price, and then the fewest flights.
/// let flights = Graph::directed(3, [(0, 1, (4, 1)), (1, 2, (5, 1)), (0, 2, (9, 1))]);
/// assert_eq!(dijkstra(&flights, [0]).distance(2), Some((9, 1)));
/// ```
pub trait PathWeight: Copy + Default + PartialOrd {
    /// The most that [`differing_bits`](Self::differing_bits) gives.
    const KEY_BITS: usize;

    /// The sum, or `None` if it is greater than every value of the type.
    fn followed_by(self, weight: Self) -> Option<Self>;

    /// How many bits are left of two values' keys, once their common leading bits are dropped.
    fn differing_bits(self, other: Self) -> usize;
}

macro_rules! distances {
    ($($t:ty)*) => {$(
        impl Distance for $t {
            fn key(self) -> u64 {
                self as u64
            }

            fn checked_extend(self, weight: $t) -> Option<$t> {
                self.checked_add(weight)
            }
        }
    )*};
}

distances!(u32 u64 usize i32 i64 isize);

impl Distance for f64 {
    fn key(self) -> u64 {
        self.to_bits()
    }
}

impl<W: Distance> PathWeight for W {
    const KEY_BITS: usize = 64;

    fn followed_by(self, weight: W) -> Option<W> {
        self.checked_extend(weight)
    }

    fn differing_bits(self, other: W) -> usize {
        64 - (self.key() ^ other.key()).leading_zeros() as usize
    }
}

macro_rules! wide_weights {
    ($($t:ty)*) => {$(
        impl PathWeight for $t {
            const KEY_BITS: usize = 128;

            fn followed_by(self, weight: $t) -> Option<$t> {
                self.checked_add(weight)
            }

            fn differing_bits(self, other: $t) -> usize {
                128 - (self ^ other).leading_zeros() as usize
            }
        }
    )*};
}

wide_weights!(u128 i128);

impl<A: PathWeight, B: PathWeight> PathWeight for (A, B) {
    const KEY_BITS: usize = A::KEY_BITS + B::KEY_BITS;

    fn followed_by(self, weight: Self) -> Option<Self> {
        let first = self.0.followed_by(weight.0)?;
        // Such a path may still be the shortest, so it cannot be passed over.
        let second = self.1.followed_by(weight.1).expect("a distance does not fit its type");
        Some((first, second))
    }

    fn differing_bits(self, other: Self) -> usize {
        match self.0.differing_bits(other.0) {
            0 => self.1.differing_bits(other.1),
            bits => bits + B::KEY_BITS,
        }
    }
}
