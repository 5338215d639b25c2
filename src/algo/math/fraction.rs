//! Exact fractions. They are kept in lowest terms, so equal ones are alike; each operation is done in
//! 128 bits, and only its reduced result must fit.

use super::gcd;
use crate::algo::algebra::{Field, Semiring};
use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// A quotient of two `i64`s. It is a [`Field`], so matrices of them are solved exactly. An integer may
/// stand to the right of an operator. A comparison takes O(1), and any other operator O(log).
///
/// # Panics
/// At a division by zero, or a result that does not fit.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let sum = Fraction::new(1, 6) + Fraction::new(2, -4);
/// assert_eq!((sum.numerator(), sum.denominator()), (-1, 3));
/// assert!(sum < Fraction::new(-1, 4));
/// ```
#[doc(alias("rational", "Ratio", "분수", "유리수"))]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fraction(i64, i64);

impl Fraction {
    /// The quotient, in lowest terms.
    #[track_caller]
    pub fn new(numerator: i64, denominator: i64) -> Self {
        Self::reduced(numerator.into(), denominator.into())
    }

    /// The numerator, which has the sign.
    pub fn numerator(self) -> i64 {
        self.0
    }

    /// The denominator, which is positive.
    pub fn denominator(self) -> i64 {
        self.1
    }

    /// The quotient of the two as floats.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / self.1 as f64
    }

    #[track_caller]
    fn reduced(above: i128, below: i128) -> Self {
        assert!(below != 0, "the denominator is zero");
        // Division in 64 bits is several times as fast.
        let common = match (i64::try_from(above.abs()), i64::try_from(below.abs())) {
            (Ok(above), Ok(below)) => gcd(above, below).into(),
            _ => gcd(above, below),
        } * below.signum();
        match ((above / common).try_into(), (below / common).try_into()) {
            (Ok(above), Ok(below)) => Fraction(above, below),
            _ => panic!("a fraction does not fit i64"),
        }
    }

    fn wide(self) -> (i128, i128) {
        (self.0.into(), self.1.into())
    }
}

macro_rules! operator {
    ($op:ident $method:ident $assign_op:ident $assign:ident |$a:tt / $b:tt, $c:tt / $d:tt| $above:expr, $below:expr) => {
        impl<T: Into<Fraction>> $op<T> for Fraction {
            type Output = Self;
            #[track_caller]
            fn $method(self, other: T) -> Self {
                let (($a, $b), ($c, $d)) = (self.wide(), other.into().wide());
                Self::reduced($above, $below)
            }
        }

        impl<T: Into<Fraction>> $assign_op<T> for Fraction {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(Add add AddAssign add_assign |a / b, c / d| a * d + c * b, b * d);
operator!(Sub sub SubAssign sub_assign |a / b, c / d| a * d - c * b, b * d);
operator!(Mul mul MulAssign mul_assign |a / b, c / d| a * c, b * d);
operator!(Div div DivAssign div_assign |a / b, c / d| a * d, b * c);

impl std::iter::Sum for Fraction {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Fraction(0, 1), Self::add)
    }
}

impl std::iter::Product for Fraction {
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        factors.fold(Fraction(1, 1), Self::mul)
    }
}

impl Neg for Fraction {
    type Output = Self;
    fn neg(self) -> Self {
        Self::default() - self
    }
}

impl Default for Fraction {
    fn default() -> Self {
        Fraction(0, 1)
    }
}

impl<T: Into<i64>> From<T> for Fraction {
    fn from(whole: T) -> Self {
        Fraction(whole.into(), 1)
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        (a * d).cmp(&(c * b))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Semiring for Fraction {
    fn zero() -> Self {
        Fraction(0, 1)
    }

    fn one() -> Self {
        Fraction(1, 1)
    }
}

impl Field for Fraction {
    fn pivot_size(self) -> f64 {
        (self.0 != 0).into()
    }
}

/// As in `-1/3` and `2/1`.
impl fmt::Display for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}", self.0, self.1)
    }
}

impl fmt::Debug for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
