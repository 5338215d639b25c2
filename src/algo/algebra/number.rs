//! What the routines ask of a weight or a value.

use std::ops::{Add, Mul, Sub};

/// Anything that adds and subtracts, with `default()` as zero: integers, floats, [`Mod`](crate::algo::Mod).
pub trait Additive: Copy + Default + Add<Output = Self> + Sub<Output = Self> {}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> Additive for T {}

/// A primitive integer or float, or a [`Mod`](crate::algo::Mod).
pub trait Number: Additive + PartialOrd + Mul<Output = Self> {
    /// No value is less: for a float, minus infinity.
    const LEAST: Self;
    /// No value is greater.
    const GREATEST: Self;
    /// `count as Self`.
    fn from_count(count: usize) -> Self;
}

macro_rules! numbers {
    ($least:ident $greatest:ident: $($t:ident)*) => {$(
        impl Number for $t {
            const LEAST: $t = $t::$least;
            const GREATEST: $t = $t::$greatest;
            fn from_count(count: usize) -> $t {
                count as $t
            }
        }
    )*};
}

numbers!(MIN MAX: u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
numbers!(NEG_INFINITY INFINITY: f32 f64);

/// `min` for floats too.
pub(in crate::algo) fn lesser<T: PartialOrd>(a: T, b: T) -> T {
    if b < a {
        b
    } else {
        a
    }
}

/// `max` for floats too.
pub(in crate::algo) fn greater<T: PartialOrd>(a: T, b: T) -> T {
    if b > a {
        b
    } else {
        a
    }
}
