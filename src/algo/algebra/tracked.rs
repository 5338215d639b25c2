//! A real number that can tell zero from the trace of rounding. It is worked out twice: to 32 digits, as a sum
//! of two floats, and exactly, as a residue under a prime.

use super::{greater, power, Field, Semiring};
use std::ops::{Add, Div, Mul, Sub};

const PRIME: u64 = (1 << 61) - 1;

#[derive(Clone, Copy, PartialEq)]
pub struct Tracked {
    pub high: f64,
    low: f64,
    /// The largest term that went into it. The error is about 10⁻³² of that.
    pub size: f64,
    /// `None` if it comes from an input that was rounded.
    pub residue: Option<u64>,
}

impl Tracked {
    pub fn new(value: f64, residue: Option<i64>) -> Self {
        let residue = residue.map(|residue| residue.rem_euclid(PRIME as i64) as u64);
        Tracked { high: value, low: 0.0, size: value.abs(), residue }
    }

    pub fn integer(value: i64) -> Self {
        Self::new(value as f64, Some(value))
    }
}

/// The rounded sum, and what was lost.
fn exact_sum(a: f64, b: f64) -> (f64, f64) {
    let sum = a + b;
    let from_b = sum - a;
    (sum, (a - (sum - from_b)) + (b - from_b))
}

/// Two parts, short enough that their products are not rounded.
fn halves(value: f64) -> (f64, f64) {
    let upper = f64::from_bits((value.to_bits() + (1 << 26)) >> 27 << 27);
    (upper, value - upper)
}

/// From a number below twice the prime.
fn shrunk(residue: u64) -> u64 {
    residue.min(residue.wrapping_sub(PRIME))
}

fn residue_product(a: &u64, b: &u64) -> u64 {
    let product = *a as u128 * *b as u128;
    shrunk((product as u64 & PRIME) + (product >> 61) as u64)
}

impl Sub for Tracked {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        let (sum, lost) = exact_sum(self.high, -other.high);
        let rest = lost + (self.low - other.low);
        let high = sum + rest;
        let low = rest - (high - sum);
        let size = greater(self.size, other.size);
        let residue = self.residue.zip(other.residue).map(|(a, b)| shrunk(a + PRIME - b));
        // A multiple of the prime is not zero.
        if residue == Some(0) && (high.abs() <= 1e-20 * size || !high.is_finite()) {
            return Self::zero();
        }
        Tracked { high, low, size, residue }
    }
}

impl Add for Tracked {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self - (Self::zero() - other)
    }
}

impl Mul for Tracked {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        if other.size == 0.0 && other.residue == Some(0) {
            return other;
        }
        let ((a, b), (c, d), high) =
            (halves(self.high), halves(other.high), self.high * other.high);
        let lost = a * c - high + a * d + b * c + b * d;
        Tracked {
            high,
            low: lost + (self.high * other.low + self.low * other.high),
            size: greater(self.size * other.high.abs(), other.size * self.high.abs()),
            residue: self.residue.zip(other.residue).map(|(a, b)| residue_product(&a, &b)),
        }
    }
}

impl Div for Tracked {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        // One step of Newton's method doubles the digits of the reciprocal.
        let guess = Self::new(1.0 / other.high, None);
        let mut reciprocal = guess - guess * (guess * other - Self::one());
        reciprocal.residue = other.residue.map(|a| power(&a, PRIME - 2, 1, residue_product));
        reciprocal * self
    }
}

impl Default for Tracked {
    fn default() -> Self {
        Self::zero()
    }
}

impl Semiring for Tracked {
    fn zero() -> Self {
        Self::integer(0)
    }

    fn one() -> Self {
        Self::integer(1)
    }
}

impl Field for Tracked {
    fn pivot_size(self) -> f64 {
        match self.residue {
            // Within the error of rounded inputs, nothing can be told from zero.
            None if self.high.abs() <= 1e-13 * self.size => 0.0,
            Some(1..) => self.high.abs().max(f64::MIN_POSITIVE),
            _ => self.high.abs(),
        }
    }
}
