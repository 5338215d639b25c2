//! Big integers: a sign, and digits in base 10⁹, so that reading and printing take linear time.

mod decimal;
mod division;
mod limbs;

pub use decimal::ParseBigIntError;

use crate::algo::algebra::{power, Semiring};
use std::cmp::Ordering;
use std::ops::{
    Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign,
};

/// An integer of any size. Operators take it by value or by reference, and any integer on the right.
/// For n digits, `+` and `-` take O(n), `*` O(n log n), and `/` and `%` O(n log² n); these two round
/// toward zero, as Rust's do, and panic on a divisor of zero. A product may have 1.5·10⁸ digits.
///
/// ```
/// use ricochet::algo::BigInt;
///
/// let big: BigInt = "123456789012345678901234567890".parse().unwrap();
/// assert_eq!((&big * &big + 5) % &big, BigInt::from(5));
/// assert_eq!(BigInt::from(-2).pow(65).to_string(), "-36893488147419103232");
/// ```
#[doc(alias("big integer", "bignum", "arbitrary precision", "임의 정밀도 / 큰 수 연산"))]
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct BigInt {
    /// Never set for zero.
    is_negative: bool,
    limbs: Vec<u32>,
}

impl BigInt {
    /// The quotient and the remainder, for the price of one.
    ///
    /// # Panics
    /// If `divisor` is zero.
    #[track_caller]
    pub fn div_rem(&self, divisor: &Self) -> (Self, Self) {
        assert!(!divisor.limbs.is_empty(), "the divisor is zero");
        let (quotient, remainder) = division::divide(&self.limbs, &divisor.limbs);
        (
            Self::signed(self.is_negative != divisor.is_negative, quotient),
            Self::signed(self.is_negative, remainder),
        )
    }

    /// A power, in O(n log n) for the n digits of the result.
    pub fn pow(&self, exponent: u32) -> Self {
        power(self, exponent, Self::from(1), |a, b| a * b)
    }

    /// The value without its sign. O(n).
    pub fn abs(&self) -> Self {
        Self::signed(false, self.limbs.clone())
    }

    /// The value, if it fits. O(1).
    pub fn to_i128(&self) -> Option<i128> {
        let sign = if self.is_negative { -1 } else { 1 };
        let append = |value: i128, &limb: &u32| {
            value.checked_mul(limbs::BASE as i128)?.checked_add(sign * limb as i128)
        };
        self.limbs.iter().rev().try_fold(0, append)
    }

    fn signed(is_negative: bool, mut limbs: Vec<u32>) -> Self {
        limbs::trim(&mut limbs);
        BigInt { is_negative: is_negative && !limbs.is_empty(), limbs }
    }

    fn times(mut self, mut other: Self) -> Self {
        if self.limbs.len() < other.limbs.len() {
            std::mem::swap(&mut self, &mut other);
        }
        match other.limbs[..] {
            [factor] => limbs::scale(&mut self.limbs, factor),
            _ => self.limbs = limbs::multiply(&self.limbs, &other.limbs),
        }
        Self::signed(self.is_negative != other.is_negative, self.limbs)
    }

    #[track_caller]
    fn divided(mut self, divisor: &Self) -> (Self, Self) {
        let [limb] = divisor.limbs[..] else { return self.div_rem(divisor) };
        let rest = Self::signed(self.is_negative, vec![limbs::shrink(&mut self.limbs, limb)]);
        (Self::signed(self.is_negative != divisor.is_negative, self.limbs), rest)
    }

    fn plus(mut self, mut other: Self) -> Self {
        if limbs::compare(&self.limbs, &other.limbs).is_lt() {
            std::mem::swap(&mut self, &mut other);
        }
        if self.is_negative == other.is_negative {
            limbs::add(&mut self.limbs, &other.limbs);
        } else {
            limbs::subtract(&mut self.limbs, &other.limbs);
        }
        Self::signed(self.is_negative, self.limbs)
    }
}

macro_rules! from {
    ($($t:ty)*) => {$(
        impl From<$t> for BigInt {
            fn from(value: $t) -> Self {
                Self::signed(value.cmp(&0).is_lt(), limbs::carried([value.abs_diff(0) as u128]))
            }
        }
    )*};
}

from!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl From<&BigInt> for BigInt {
    fn from(value: &Self) -> Self {
        value.clone()
    }
}

macro_rules! operator {
    ($op:ident $method:ident $assign_op:ident $assign:ident |$a:tt, $b:tt| $body:block) => {
        impl<T: Into<BigInt>> $op<T> for BigInt {
            type Output = BigInt;
            #[track_caller]
            fn $method(self, other: T) -> BigInt {
                let ($a, $b) = (self, other.into());
                $body
            }
        }

        impl<T: Into<BigInt>> $op<T> for &BigInt {
            type Output = BigInt;
            #[track_caller]
            fn $method(self, other: T) -> BigInt {
                self.clone().$method(other)
            }
        }

        impl<T: Into<BigInt>> $assign_op<T> for BigInt {
            fn $assign(&mut self, other: T) {
                *self = std::mem::take(self).$method(other);
            }
        }
    };
}

operator!(Add add AddAssign add_assign |a, b| { a.plus(b) });
operator!(Sub sub SubAssign sub_assign |a, b| { a.plus(-b) });
operator!(Mul mul MulAssign mul_assign |a, b| { a.times(b) });
operator!(Div div DivAssign div_assign |a, b| { a.divided(&b).0 });
operator!(Rem rem RemAssign rem_assign |a, b| { a.divided(&b).1 });

impl Semiring for BigInt {
    fn zero() -> Self {
        Self::default()
    }

    fn one() -> Self {
        Self::from(1)
    }
}

impl Neg for BigInt {
    type Output = Self;
    fn neg(self) -> Self {
        Self::signed(!self.is_negative, self.limbs)
    }
}

impl Ord for BigInt {
    fn cmp(&self, other: &Self) -> Ordering {
        let size = limbs::compare(&self.limbs, &other.limbs);
        other.is_negative.cmp(&self.is_negative).then(if self.is_negative {
            size.reverse()
        } else {
            size
        })
    }
}

impl PartialOrd for BigInt {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Into<Self>> std::iter::Sum<T> for BigInt {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::default(), Self::add)
    }
}

impl<T: Into<Self>> std::iter::Product<T> for BigInt {
    /// Neighbours are multiplied in rounds, so that the factors grow together.
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        let mut queue: std::collections::VecDeque<Self> = factors.map(T::into).collect();
        loop {
            let first = queue.pop_front().unwrap_or_else(|| Self::from(1));
            let Some(second) = queue.pop_front() else { return first };
            queue.push_back(first * second);
        }
    }
}
