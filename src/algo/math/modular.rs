//! Modular integers. The value is kept plainly reduced, so any modulus will do, even or odd. The
//! compiler turns a constant one into multiplications; Barrett's reduction does that at run time.

use crate::algo::algebra::power;
use std::fmt;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// An integer modulo `M`, from 1 to 2³². Any integer may stand to the right of an operator or of `==`, and a
/// literal or an `i64` to its left. Division takes O(log M), and panics if there is no inverse.
///
/// ```
/// type M = ricochet::algo::Mod<998_244_353>;
///
/// let third = M::new(2).pow(3) / 24;
/// assert!(1 - 3 * third == 0 && M::from(true) == 1);
/// assert_eq!(M::new(-1).value(), 998_244_352);
/// ```
#[doc(alias("modint", "modular arithmetic", "modular integer", "모듈러 연산", "모듈로 곱셈 역원"))]
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mod<const M: u64>(pub(in crate::algo) u32);

/// An integer modulo a number that is known only at run time. All threads share it.
///
/// ```
/// use ricochet::algo::DynMod;
///
/// DynMod::set_modulus(10);
/// assert_eq!((DynMod::new(7) * 8).value(), 6);
/// ```
#[doc(alias("dynamic modint", "run-time modulus", "모듈러 연산"))]
pub type DynMod = Mod<0>;

/// The run-time modulus, and `u64::MAX` over it.
static RUNTIME: [AtomicU64; 2] = [AtomicU64::new(0), AtomicU64::new(0)];

impl Mod<0> {
    /// Sets the run-time modulus. Values that were made under another modulus must not be used again.
    ///
    /// # Panics
    /// Unless it is from 1 to 2³².
    #[track_caller]
    pub fn set_modulus(modulus: impl TryInto<u64>) {
        let modulus = modulus.try_into().unwrap_or(0);
        assert!(modulus > 0 && modulus <= 1 << 32, "the modulus is not from 1 to 2^32");
        RUNTIME[0].store(modulus, Relaxed);
        RUNTIME[1].store(u64::MAX / modulus, Relaxed);
    }
}

impl<const M: u64> Mod<M> {
    /// The remainder of any integer, or of a `bool`.
    pub fn new(value: impl Into<Self>) -> Self {
        value.into()
    }

    /// The remainder, from 0 up.
    pub fn value(self) -> u64 {
        self.0 as u64
    }

    /// The modulus.
    ///
    /// # Panics
    /// If it is over 2³², or was never set.
    pub fn modulus() -> u64 {
        let modulus = Self::unchecked_modulus();
        assert!(modulus > 0 && modulus <= 1 << 32, "the modulus is not set, or over 2^32");
        modulus
    }

    /// A power, in O(log exponent).
    ///
    /// # Panics
    /// If `exponent` is negative or over 64 bits.
    #[track_caller]
    pub fn pow(self, exponent: impl TryInto<u64>) -> Self {
        power(&self, exponent, Self::new(1), |&a, &b| a * b)
    }

    /// Whether it is 0, as `== 0` says.
    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// The inverse, if the value is coprime to the modulus. O(log M).
    pub fn inverse(self) -> Option<Self> {
        let (mut old, mut new) = ((Self::modulus() as i64, 0), (self.0 as i64, 1));
        while new.0 != 0 {
            (old, new) = (new, (old.0 % new.0, old.1 - old.0 / new.0 * new.1));
        }
        (old.0 == 1).then(|| Self::new(old.1))
    }

    /// Arithmetic needs no check, since making its operands had one.
    fn unchecked_modulus() -> u64 {
        if M == 0 {
            RUNTIME[0].load(Relaxed)
        } else {
            M
        }
    }

    /// From a value below twice the modulus.
    fn shrunk(value: u64) -> Self {
        // In 32 bits, a loop of these becomes vector instructions.
        if M != 0 && M < 1 << 31 {
            return Mod((value as u32).min((value as u32).wrapping_sub(M as u32)));
        }
        Mod(value.min(value.wrapping_sub(Self::unchecked_modulus())) as u32)
    }

    pub(in crate::algo) fn reduced(value: u64) -> Self {
        if M != 0 {
            return Mod((value % M) as u32);
        }
        let quotient = (value as u128 * RUNTIME[1].load(Relaxed) as u128) >> 64;
        Self::shrunk(value - quotient as u64 * Self::unchecked_modulus())
    }
}

macro_rules! from {
    ($($t:ty)* => $wide:ty) => {$(
        impl<const M: u64> From<$t> for Mod<M> {
            fn from(value: $t) -> Self {
                let (value, modulus) = (value as $wide, Self::modulus() as $wide);
                Mod(if (0..modulus).contains(&value) { value } else { value.rem_euclid(modulus) } as u32)
            }
        }

        impl<const M: u64> PartialEq<$t> for Mod<M> {
            fn eq(&self, other: &$t) -> bool {
                self.0 == Self::from(*other).0
            }
        }
    )*};
}

from!(u8 u16 u32 u64 usize => u64);
from!(i8 i16 i32 i64 isize => i64);
from!(u128 => u128);
from!(i128 => i128);

impl<const M: u64> From<bool> for Mod<M> {
    fn from(flag: bool) -> Self {
        Self::new(flag as u8)
    }
}

macro_rules! operator {
    ($op:ident $method:ident $assign_op:ident $assign:ident |$a:tt, $b:tt| $body:block) => {
        impl<const M: u64, T: Into<Self>> $op<T> for Mod<M> {
            type Output = Self;
            #[track_caller]
            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self, other.into());
                $body
            }
        }

        impl<const M: u64, T: Into<Mod<M>>> $op<T> for &Mod<M> {
            type Output = Mod<M>;
            #[track_caller]
            fn $method(self, other: T) -> Mod<M> {
                (*self).$method(other)
            }
        }

        // With more types here, the `1 << k` of `(1 << k) * x` would be an `i32`, and overflow.
        impl<const M: u64> $op<Mod<M>> for i64 {
            type Output = Mod<M>;
            fn $method(self, other: Mod<M>) -> Mod<M> {
                Mod::new(self).$method(other)
            }
        }

        impl<const M: u64, T: Into<Self>> $assign_op<T> for Mod<M> {
            fn $assign(&mut self, other: T) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(Add add AddAssign add_assign |a, b| { Self::shrunk(a.value() + b.value()) });
operator!(Sub sub SubAssign sub_assign |a, b| { Self::shrunk(a.value() + Self::unchecked_modulus() - b.value()) });
operator!(Mul mul MulAssign mul_assign |a, b| { Self::reduced(a.value() * b.value()) });
operator!(Div div DivAssign div_assign |a, b| { a.mul(b.inverse().expect("no inverse to divide by")) });

impl<const M: u64> Neg for Mod<M> {
    type Output = Self;
    fn neg(self) -> Self {
        Mod(0) - self
    }
}

impl<const M: u64> From<&Mod<M>> for Mod<M> {
    fn from(value: &Self) -> Self {
        *value
    }
}

impl<const M: u64, T: Into<Self>> std::iter::Sum<T> for Mod<M> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Mod(0), Self::add)
    }
}

impl<const M: u64, T: Into<Self>> std::iter::Product<T> for Mod<M> {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::new(1), Self::mul)
    }
}

/// A decimal integer of any length, reduced.
impl<const M: u64> std::str::FromStr for Mod<M> {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            // std names what is wrong with it.
            return text.parse::<i128>().map(Self::new);
        }
        let append = |value: Self, digit| Self::reduced(value.value() * 10 + (digit - b'0') as u64);
        let value = digits.bytes().fold(Mod(0), append);
        Ok(if text.starts_with('-') { -value } else { value })
    }
}

impl<const M: u64> fmt::Display for Mod<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}

impl<const M: u64> fmt::Debug for Mod<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}
