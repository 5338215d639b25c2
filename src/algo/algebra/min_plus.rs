//! The tropical semiring, in which a matrix power gives the cheapest walks of so many edges.

use super::{lesser, Additive, Semiring};
use std::ops::{Add, Mul};

/// A cost, or `None` for no way at all. `+` takes the cheaper of two, and `*` adds them up.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let step = Matrix::new([[None, Some(1)], [Some(5), Some(2)]].map(|row| row.map(MinPlus)));
/// assert_eq!(step.pow(3)[0][0], MinPlus(Some(1 + 2 + 5)));
/// ```
#[doc(alias("tropical", "min-plus"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MinPlus<T>(pub Option<T>);

impl<T: PartialOrd> Add for MinPlus<T> {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        match (self.0, other.0) {
            (Some(a), Some(b)) => MinPlus(Some(lesser(a, b))),
            (a, b) => MinPlus(a.or(b)),
        }
    }
}

impl<T: Additive> Mul for MinPlus<T> {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        MinPlus(self.0.zip(other.0).map(|(a, b)| T::add(a, b)))
    }
}

impl<T: Additive + PartialOrd> Semiring for MinPlus<T> {
    fn zero() -> Self {
        MinPlus(None)
    }

    fn one() -> Self {
        MinPlus(Some(T::default()))
    }
}
