//! A polynomial as its coefficients, with the operators of a ring.

use super::convolve;
use crate::algo::algebra::Semiring;
use crate::algo::math::{Binomials, Mod};
use std::ops::{
    Add, AddAssign, Deref, DerefMut, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Shl, Shr,
    Sub, SubAssign,
};

/// A polynomial or a power series modulo `M`: a vector of its coefficients, the lowest first. Zeros at the top are
/// kept, and make no difference to `==`.
///
/// Operators take it by value or by reference, and any integer or `Mod` on the right. `*`, `/` and `%` take
/// O(n log n), and `<<` and `>>` multiply and divide by a power of x. Any modulus will do, and 998,244,353 is
/// three times as fast as others. What divides needs a prime that is greater than the length.
///
/// ```
/// type P = ricochet::algo::prelude::Poly<1_000_000_007>;
///
/// let x = P::x();
/// let fibonacci = x.over(&(1 - &x - &x * &x), 8);
/// assert_eq!(fibonacci, P::new([0, 1, 1, 2, 3, 5, 8, 13]));
/// assert_eq!((&x * &x - 1) / (&x + 1), x - 1);
/// ```
#[doc(alias(
    "polynomial",
    "formal power series",
    "FPS",
    "generating function",
    "다항식",
    "생성 함수"
))]
#[derive(Clone, Debug, Default)]
pub struct Poly<const M: u64>(pub Vec<Mod<M>>);

impl<const M: u64> Poly<M> {
    /// The polynomial with these coefficients, of any integer type, the lowest first. O(n).
    pub fn new(coefficients: impl IntoIterator<Item = impl Into<Mod<M>>>) -> Self {
        Poly(coefficients.into_iter().map(Into::into).collect())
    }

    /// The polynomial x.
    pub fn x() -> Self {
        Poly(vec![Mod(0), Mod::new(1)])
    }

    /// The coefficient of xᵏ, which is 0 past the end. O(1).
    pub fn term(&self, k: usize) -> Mod<M> {
        self.0.get(k).copied().unwrap_or_default()
    }

    /// The degree, unless it is zero.
    pub fn degree(&self) -> Option<usize> {
        self.0.iter().rposition(|term| !term.is_zero())
    }

    /// Exactly its first `n` coefficients. O(n).
    pub fn resized(mut self, n: usize) -> Self {
        self.0.resize(n, Mod(0));
        self
    }

    /// The same polynomial with no zeros at the top. O(n).
    pub fn trimmed(self) -> Self {
        let len = self.significant().len();
        self.resized(len)
    }

    /// The value at `x`. O(n).
    pub fn at(&self, x: impl Into<Mod<M>>) -> Mod<M> {
        let x = x.into();
        self.0.iter().rev().fold(Mod(0), |value, &term| value * x + term)
    }

    /// The derivative. O(n).
    pub fn derivative(&self) -> Self {
        Poly(self.0.iter().zip(0u32..).skip(1).map(|(&term, k)| term * k).collect())
    }

    /// The integral that is 0 at 0. O(n).
    #[track_caller]
    pub fn integral(&self) -> Self {
        let mut terms = reciprocals(self.0.len());
        terms[0] = Mod(0);
        for (share, &term) in terms[1..].iter_mut().zip(&self.0) {
            *share *= term;
        }
        Poly(terms)
    }

    /// The polynomial f(x + c). O(n log n).
    #[doc(alias("Taylor shift"))]
    #[track_caller]
    pub fn translated(&self, c: impl Into<Mod<M>>) -> Self {
        let (n, c) = (self.0.len(), c.into());
        let tables = Binomials::new(n.saturating_sub(1));
        let derivatives: Vec<_> = (0..n).rev().map(|k| self.0[k] * tables.factorial(k)).collect();
        let powers = std::iter::successors(Some(Mod::new(1)), |&power| Some(power * c));
        let weights: Vec<_> =
            (0..n).zip(powers).map(|(k, power)| power * tables.inverse_factorial(k)).collect();
        let sums = convolve(&derivatives, &weights);
        Poly((0..n).map(|k| sums[n - 1 - k] * tables.inverse_factorial(k)).collect())
    }

    pub(super) fn significant(&self) -> &[Mod<M>] {
        &self.0[..self.degree().map_or(0, |degree| degree + 1)]
    }

    fn zipped(mut self, other: Self, combine: impl Fn(Mod<M>, Mod<M>) -> Mod<M>) -> Self {
        self.0.resize(self.0.len().max(other.0.len()), Mod(0));
        for (term, other) in self.0.iter_mut().zip(other.0) {
            *term = combine(*term, other);
        }
        self
    }
}

/// 1/k, at each k from 1 to `most`.
#[track_caller]
pub(super) fn reciprocals<const M: u64>(most: usize) -> Vec<Mod<M>> {
    let modulus = Mod::<M>::modulus();
    let mut reciprocals = vec![Mod::new(1); most + 1];
    for k in 2..=most as u64 {
        // The modulus is quotient · k + rest, and the rest is smaller than k.
        let (quotient, rest) = (modulus / k, modulus % k);
        assert!(rest > 0, "{k} has no inverse under this modulus");
        reciprocals[k as usize] = reciprocals[rest as usize] * Mod((modulus - quotient) as u32);
    }
    reciprocals
}

impl<const M: u64, T: Into<Mod<M>>> From<T> for Poly<M> {
    fn from(constant: T) -> Self {
        Poly(vec![constant.into()])
    }
}

impl<const M: u64> From<&Poly<M>> for Poly<M> {
    fn from(other: &Self) -> Self {
        other.clone()
    }
}

/// Unlike `new`, this fixes the coefficients' type, so that `P::from(input.vec(n))` need not name it.
impl<const M: u64> From<Vec<Mod<M>>> for Poly<M> {
    fn from(coefficients: Vec<Mod<M>>) -> Self {
        Poly(coefficients)
    }
}

/// An operator, for each kind of operand on either side.
macro_rules! poly_operator {
    ($op:ident $method:ident $assign_op:ident $assign:ident |$a:tt, $b:tt| $body:block) => {
        impl<const M: u64, T: Into<Self>> $op<T> for Poly<M> {
            type Output = Self;
            #[track_caller]
            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self, other.into());
                $body
            }
        }

        impl<const M: u64, T: Into<Poly<M>>> $op<T> for &Poly<M> {
            type Output = Poly<M>;
            #[track_caller]
            fn $method(self, other: T) -> Poly<M> {
                self.clone().$method(other)
            }
        }

        impl<const M: u64> $op<Poly<M>> for i64 {
            type Output = Poly<M>;
            fn $method(self, other: Poly<M>) -> Poly<M> {
                Poly::from(self).$method(other)
            }
        }

        impl<const M: u64> $op<&Poly<M>> for i64 {
            type Output = Poly<M>;
            fn $method(self, other: &Poly<M>) -> Poly<M> {
                Poly::from(self).$method(other)
            }
        }

        impl<const M: u64, T: Into<Self>> $assign_op<T> for Poly<M> {
            fn $assign(&mut self, other: T) {
                *self = std::mem::take(self).$method(other);
            }
        }
    };
}

poly_operator!(Add add AddAssign add_assign |a, b| { a.zipped(b, |x, y| x + y) });
poly_operator!(Sub sub SubAssign sub_assign |a, b| { a.zipped(b, |x, y| x - y) });
poly_operator!(Mul mul MulAssign mul_assign |a, b| { Poly(convolve(&a.0, &b.0)) });
poly_operator!(Div div DivAssign div_assign |a, b| { a.whole_quotient(&b) });
poly_operator!(Rem rem RemAssign rem_assign |a, b| { a.div_rem(&b).1 });

impl<const M: u64> Neg for Poly<M> {
    type Output = Self;
    fn neg(self) -> Self {
        Poly(self.0.into_iter().map(|term| -term).collect())
    }
}

impl<const M: u64> Shl<usize> for Poly<M> {
    type Output = Self;
    fn shl(self, by: usize) -> Self {
        Poly([vec![Mod(0); by], self.0].concat())
    }
}

impl<const M: u64> Shr<usize> for Poly<M> {
    type Output = Self;
    fn shr(self, by: usize) -> Self {
        Poly(self.0.into_iter().skip(by).collect())
    }
}

impl<const M: u64> PartialEq for Poly<M> {
    fn eq(&self, other: &Self) -> bool {
        self.significant() == other.significant()
    }
}

impl<const M: u64> Eq for Poly<M> {}

impl<const M: u64> Deref for Poly<M> {
    type Target = Vec<Mod<M>>;
    fn deref(&self) -> &Vec<Mod<M>> {
        &self.0
    }
}

impl<const M: u64> DerefMut for Poly<M> {
    fn deref_mut(&mut self) -> &mut Vec<Mod<M>> {
        &mut self.0
    }
}

impl<const M: u64> Semiring for Poly<M> {
    fn zero() -> Self {
        Self::default()
    }

    fn one() -> Self {
        Self::from(1)
    }
}

impl<const M: u64> std::iter::Sum for Poly<M> {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::default(), Self::add)
    }
}

/// O(n log² n) for n coefficients in all.
impl<const M: u64> std::iter::Product for Poly<M> {
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        // Partial products, each at least twice as long as the next, so that factors grow together.
        let mut stack: Vec<Self> = Vec::new();
        for mut factor in factors {
            while stack.last().is_some_and(|top| top.0.len() < 2 * factor.0.len()) {
                let top = stack.pop().unwrap();
                match stack.last_mut() {
                    Some(below) if below.0.len() < factor.0.len() => *below *= top,
                    _ => factor *= top,
                }
            }
            stack.push(factor);
        }
        stack.into_iter().rev().fold(Self::from(1), Self::mul)
    }
}
