//! The tropical semiring, in which a matrix power gives the cheapest walks of so many edges.

use super::{lesser, Semiring, Weight};
use std::ops::{Add, Mul};

/// A cost, or `None` for no way at all. `+` takes the cheaper of two, and `*` adds them up.
///
/// # Panics
/// At a sum that does not fit. In a power, the cost between any two vertices must fit, wanted or not.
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

impl<T: Weight> Mul for MinPlus<T> {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        let (Some(a), Some(b)) = (self.0, other.0) else { return MinPlus(None) };
        MinPlus(Some(a.checked_plus(b).expect("a min-plus cost does not fit its type")))
    }
}

impl<T: Weight> Semiring for MinPlus<T> {
    fn zero() -> Self {
        MinPlus(None)
    }

    fn one() -> Self {
        MinPlus(Some(T::default()))
    }

    fn sum_of_products(a: &[Self], b: &[Self]) -> Self {
        MinPlus(a.iter().zip(b).filter_map(|(&x, &y)| (x * y).0).reduce(lesser))
    }
}
