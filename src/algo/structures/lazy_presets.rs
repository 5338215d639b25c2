//! The common lazy trees, named by their update and then their query. Each is built in O(n).

use super::LazyTree;
use crate::algo::algebra::{greater, lesser, Number};

impl<T: Number> LazyTree<T> {
    /// Adds to ranges, and sums them.
    pub fn add_sum(values: impl IntoIterator<Item = T>) -> Self {
        let add = |amount, sum, len| sum + amount * T::from_count(len);
        Self::new(values, T::default(), T::default(), T::add, add, T::add)
    }

    /// Adds to ranges, and finds their least values. An empty range gives the type's greatest.
    pub fn add_min(values: impl IntoIterator<Item = T>) -> Self {
        Self::new(
            values,
            T::GREATEST,
            T::default(),
            lesser,
            |amount, least, _| least + amount,
            T::add,
        )
    }

    /// Adds to ranges, and finds their greatest values. An empty range gives the type's least.
    pub fn add_max(values: impl IntoIterator<Item = T>) -> Self {
        Self::new(values, T::LEAST, T::default(), greater, |amount, most, _| most + amount, T::add)
    }
}

impl<T: Number> LazyTree<T, Option<T>> {
    /// Fills ranges, by `apply(range, Some(value))`, and sums them.
    pub fn assign_sum(values: impl IntoIterator<Item = T>) -> Self {
        let fill =
            |value: Option<T>, sum, len| value.map_or(sum, |value| value * T::from_count(len));
        Self::new(values, T::default(), None, T::add, fill, Option::or)
    }

    /// Fills ranges, by `apply(range, Some(value))`, and finds their least values.
    pub fn assign_min(values: impl IntoIterator<Item = T>) -> Self {
        Self::new(
            values,
            T::GREATEST,
            None,
            lesser,
            |value, old, _| value.unwrap_or(old),
            Option::or,
        )
    }

    /// Fills ranges, by `apply(range, Some(value))`, and finds their greatest values.
    pub fn assign_max(values: impl IntoIterator<Item = T>) -> Self {
        Self::new(values, T::LEAST, None, greater, |value, old, _| value.unwrap_or(old), Option::or)
    }
}
