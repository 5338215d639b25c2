//! Vectors of 32 digits, for the tests and measures in which plain floats cancel.

use crate::algo::numeric::Precise;
use std::array::from_fn;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PreciseVector<const N: usize>(pub [Precise; N]);

impl<const N: usize> PreciseVector<N> {
    pub fn dot(self, other: Self) -> Precise {
        (1..N).fold(self.0[0] * other.0[0], |sum, axis| sum + self.0[axis] * other.0[axis])
    }
}

impl PreciseVector<2> {
    pub fn cross(self, other: Self) -> Precise {
        self.0[0] * other.0[1] - self.0[1] * other.0[0]
    }

    pub fn perpendicular(self) -> Self {
        PreciseVector([-self.0[1], self.0[0]])
    }
}

impl<const N: usize> Add for PreciseVector<N> {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        PreciseVector(from_fn(|axis| self.0[axis] + other.0[axis]))
    }
}

impl<const N: usize> Sub for PreciseVector<N> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        PreciseVector(from_fn(|axis| self.0[axis] - other.0[axis]))
    }
}

impl<const N: usize> Mul<Precise> for PreciseVector<N> {
    type Output = Self;
    fn mul(self, scale: Precise) -> Self {
        PreciseVector(from_fn(|axis| self.0[axis] * scale))
    }
}
