//! Numbers of 32 digits. The rounding error of a sum or a product of two floats is itself a float, and can be
//! found exactly; a second float carries it along.

use std::ops::{Add, Div, Mul, Neg, Sub};

/// The sum of two floats. Sums and products of whole numbers are exact up to 2¹⁰⁴.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Precise {
    /// The nearest float.
    pub high: f64,
    /// What that leaves out.
    pub low: f64,
}

impl Precise {
    pub fn sum(a: f64, b: f64) -> Self {
        let high = a + b;
        let taken = high - a;
        Precise { high, low: (a - (high - taken)) + (b - taken) }
    }

    pub fn product(a: f64, b: f64) -> Self {
        // Halves of 26 bits multiply exactly. `mul_add` would be a slow library call on most judges.
        let halves = |x: f64| {
            let top = f64::from_bits(x.to_bits().wrapping_add(1 << 26) >> 27 << 27);
            (top, x - top)
        };
        let (high, (a1, a2), (b1, b2)) = (a * b, halves(a), halves(b));
        Precise { high, low: a1 * b1 - high + a1 * b2 + a2 * b1 + a2 * b2 }
    }

    pub fn from_integer(value: i128) -> Self {
        let part = |shift: u32| ((value >> shift) as i64 & ((1 << 43) - 1)) as f64;
        let base = (1u64 << 43) as f64;
        Precise::sum((value >> 86) as i64 as f64 * base * base, part(43) * base) + part(0).into()
    }

    /// 0 for a negative number.
    pub fn square_root(self) -> Self {
        if self.high <= 0.0 {
            return Precise::default();
        }
        let root = self.high.sqrt();
        Precise::sum(root, (self - Precise::product(root, root)).high / (2.0 * root))
    }

    /// The sum of the products, with its exact sign and all its digits however much of it cancels.
    pub fn exact_dot(pairs: &[(Precise, Precise)]) -> f64 {
        // These add up to the sum so far. They rise in size, and no two have a bit in the same place.
        let mut parts: Vec<f64> = Vec::with_capacity(8);
        for (a, b) in pairs {
            for (x, y) in [(a.high, b.high), (a.high, b.low), (a.low, b.high), (a.low, b.low)] {
                let Precise { high, low } = Precise::product(x, y);
                for mut carry in [low, high].into_iter().filter(|&term| term != 0.0) {
                    parts.retain_mut(|part| {
                        Precise { high: carry, low: *part } = Precise::sum(carry, *part);
                        *part != 0.0
                    });
                    parts.push(carry);
                }
            }
        }
        parts.iter().fold(Precise::default(), |sum, &part| sum + part.into()).high
    }

    /// `low` is no larger than `high`.
    fn carried(high: f64, low: f64) -> Self {
        let sum = high + low;
        Precise { high: sum, low: low - (sum - high) }
    }
}

impl From<f64> for Precise {
    fn from(high: f64) -> Self {
        Precise { high, low: 0.0 }
    }
}

impl Add for Precise {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        let (upper, lower) = (Self::sum(self.high, other.high), Self::sum(self.low, other.low));
        let most = Self::carried(upper.high, upper.low + lower.high);
        Self::carried(most.high, most.low + lower.low)
    }
}

impl Neg for Precise {
    type Output = Self;
    fn neg(self) -> Self {
        Precise { high: -self.high, low: -self.low }
    }
}

impl Sub for Precise {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Precise {
    type Output = Self;
    #[inline]
    fn mul(self, other: Self) -> Self {
        let Precise { high, low } = Self::product(self.high, other.high);
        Self::carried(high, low + (self.high * other.low + self.low * other.high))
    }
}

impl Div for Precise {
    type Output = Self;
    #[inline]
    fn div(self, other: Self) -> Self {
        let guess = self.high / other.high;
        Self::carried(guess, (self - other * guess.into()).high / other.high)
    }
}

/// `f64`, or `Precise` where that has too few digits.
pub trait Digits:
    Copy
    + Default
    + From<f64>
    + Neg<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
{
    fn narrowed(value: Precise) -> Self;
    fn nearest(self) -> f64;
}

impl Digits for f64 {
    fn narrowed(value: Precise) -> f64 {
        value.high
    }

    fn nearest(self) -> f64 {
        self
    }
}

impl Digits for Precise {
    fn narrowed(value: Precise) -> Precise {
        value
    }

    fn nearest(self) -> f64 {
        self.high
    }
}
