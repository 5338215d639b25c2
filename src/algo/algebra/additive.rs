//! The least that a structure of sums asks of its values.

use std::ops::{Add, Sub};

/// Anything that adds and subtracts, with `default()` as zero: integers, floats, [`Mod`](crate::algo::Mod).
pub trait Additive: Copy + Default + Add<Output = Self> + Sub<Output = Self> {}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> Additive for T {}
