//! The common lazy trees, named by their update and then their query. Each is built in O(n).

use super::rules::Rules;
use super::LazyTree;
use crate::algo::algebra::{greater, lesser, Additive, Number, Semiring};

/// A tree under three functions, with its walks compiled for them.
macro_rules! preset {
    ($values:expr, $identity:expr, $no_update:expr, $combine:expr, $act:expr, $compose:expr) => {{
        let mut tree = Self::new($values, $identity, $no_update, $combine, $act, $compose);
        tree.walks = Some((
            |nodes, span, update| {
                nodes.apply(
                    span,
                    update,
                    &Rules { combine: $combine, act: $act, compose: $compose },
                )
            },
            |nodes, span| {
                nodes.query(span, &Rules { combine: $combine, act: $act, compose: $compose })
            },
        ));
        tree
    }};
}

fn add_to_sum<T: Semiring>(amount: T, sum: T, len: usize) -> T {
    sum + amount * T::from_count(len)
}

fn add_to_extreme<T: Number>(amount: T, extreme: T, _len: usize) -> T {
    extreme.plus(amount)
}

fn fill_sum<T: Semiring>(value: Option<T>, sum: T, len: usize) -> T {
    value.map_or(sum, |value| value * T::from_count(len))
}

fn fill_extreme<T>(value: Option<T>, extreme: T, _len: usize) -> T {
    value.unwrap_or(extreme)
}

impl<T: Additive + Semiring> LazyTree<T> {
    /// Adds to ranges, and sums them.
    pub fn add_sum(values: impl IntoIterator<Item = T>) -> Self {
        preset!(values, T::default(), T::default(), T::add, add_to_sum, T::add)
    }
}

impl<T: Number> LazyTree<T> {
    /// Adds to ranges, and finds their least values. An empty range gives the type's greatest.
    /// A sum that overflows panics, so a value that stands for infinity must leave room.
    ///
    /// Residues have no order that sums keep, so this does not compile:
    /// ```compile_fail
    /// ricochet::algo::LazyTree::add_min([ricochet::algo::Mod::<7>::new(1)]);
    /// ```
    pub fn add_min(values: impl IntoIterator<Item = T>) -> Self {
        preset!(values, T::GREATEST, T::default(), lesser, add_to_extreme, T::add)
    }

    /// Adds to ranges, and finds their greatest values, as [`add_min`](Self::add_min) does the least.
    pub fn add_max(values: impl IntoIterator<Item = T>) -> Self {
        preset!(values, T::LEAST, T::default(), greater, add_to_extreme, T::add)
    }
}

impl<T: Additive + Semiring> LazyTree<T, Option<T>> {
    /// Fills ranges, by `apply(range, Some(value))`, and sums them.
    pub fn assign_sum(values: impl IntoIterator<Item = T>) -> Self {
        preset!(values, T::default(), None, T::add, fill_sum, Option::or)
    }
}

impl<T: Number> LazyTree<T, Option<T>> {
    /// Fills ranges, by `apply(range, Some(value))`, and finds their least values.
    pub fn assign_min(values: impl IntoIterator<Item = T>) -> Self {
        preset!(values, T::GREATEST, None, lesser, fill_extreme, Option::or)
    }

    /// Fills ranges, by `apply(range, Some(value))`, and finds their greatest values.
    pub fn assign_max(values: impl IntoIterator<Item = T>) -> Self {
        preset!(values, T::LEAST, None, greater, fill_extreme, Option::or)
    }
}
