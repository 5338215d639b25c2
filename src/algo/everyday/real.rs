//! A float that can be sorted, and be a key.

use std::cmp::Ordering;

/// An `f64` with a total order, in which the two zeros are equal and a NaN is beyond the infinity of its sign.
/// A comparison takes O(1).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!([0.5, -2.0].map(Real).into_iter().min(), Some(Real(-2.0)));
/// ```
#[doc(alias("ordered float", "OrdF64", "실수 정렬"))]
#[derive(Clone, Copy, Debug, Default)]
pub struct Real(pub f64);

impl Ord for Real {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.partial_cmp(&other.0).unwrap_or_else(|| self.0.total_cmp(&other.0))
    }
}

impl PartialOrd for Real {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Real {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Real {}
