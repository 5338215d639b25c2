//! What a search for the least sum asks of a weight: sums that notice an overflow, and bits for a radix heap.

/// A value that is added up and compared, with `default()` as zero: any integer or float, or a pair of
/// weights. Pairs add part by part, and the second part breaks ties.
///
/// ```
/// use ricochet::algo::{dijkstra, Graph};
///
/// // The least price, and then the fewest flights.
/// let flights = Graph::directed(3, [(0, 1, (4, 1)), (1, 2, (5, 1)), (0, 2, (9, 1))]);
/// assert_eq!(dijkstra(&flights, [0]).distance(2), Some((9, 1)));
/// ```
pub trait Weight: Copy + Default + PartialOrd {
    /// The most that [`differing_bits`](Self::differing_bits) gives.
    const KEY_BITS: usize;

    /// The sum, or `None` if it does not fit.
    fn checked_plus(self, other: Self) -> Option<Self>;

    /// The sum.
    ///
    /// # Panics
    /// If it does not fit, even in a build without overflow checks.
    #[track_caller]
    fn plus(self, other: Self) -> Self {
        self.checked_plus(other).expect("a sum does not fit its type")
    }

    /// How many bits are left of two values from zero up, once their common leading bits are dropped.
    fn differing_bits(self, other: Self) -> usize;
}

macro_rules! integer_weights {
    ($($t:ident)*) => {$(
        impl Weight for $t {
            const KEY_BITS: usize = $t::BITS as usize;

            fn checked_plus(self, other: $t) -> Option<$t> {
                self.checked_add(other)
            }

            fn differing_bits(self, other: $t) -> usize {
                Self::KEY_BITS - (self ^ other).leading_zeros() as usize
            }
        }
    )*};
}

integer_weights!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! float_weights {
    ($($t:ident)*) => {$(
        impl Weight for $t {
            const KEY_BITS: usize = 64;

            fn checked_plus(self, other: $t) -> Option<$t> {
                Some(self + other)
            }

            fn differing_bits(self, other: $t) -> usize {
                self.to_bits().differing_bits(other.to_bits())
            }
        }
    )*};
}

float_weights!(f32 f64);

impl<A: Weight, B: Weight> Weight for (A, B) {
    const KEY_BITS: usize = A::KEY_BITS + B::KEY_BITS;

    fn checked_plus(self, other: Self) -> Option<Self> {
        // If only the second part overflows, the sum may still be the least, so it cannot be passed over.
        Some((self.0.checked_plus(other.0)?, self.1.plus(other.1)))
    }

    fn differing_bits(self, other: Self) -> usize {
        match self.0.differing_bits(other.0) {
            0 => self.1.differing_bits(other.1),
            bits => bits + B::KEY_BITS,
        }
    }
}
