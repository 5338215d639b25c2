//! Power series, by Newton's method: each step doubles the terms that are right. The terms that a product
//! wraps round fall on ones that are known already, so no transform is longer than the step's result.

use super::polynomial::reciprocals;
use super::Poly;
use crate::algo::algebra::power;
use crate::algo::math::{is_prime, sqrt_mod, Mod, Spectrum};

impl<const M: u64> Poly<M> {
    /// The first `n` terms of the series 1 / f. O(n log n).
    ///
    /// # Panics
    /// Unless the constant term has an inverse.
    ///
    /// ```
    /// type P = ricochet::algo::prelude::Poly<998_244_353>;
    ///
    /// let f = P::new([1, -1]);
    /// assert_eq!(f.inverse(3), P::new([1, 1, 1]));
    /// assert_eq!(f.log(9).exp(9), f);
    /// assert_eq!(f.pow(2, 9).sqrt(9), Some(f));
    /// ```
    #[track_caller]
    pub fn inverse(&self, n: usize) -> Self {
        let mut inverse = vec![self.term(0).inverse().expect("the constant term has no inverse")];
        while inverse.len() < n {
            let spectrum = Spectrum::new(&inverse, 2 * inverse.len());
            double_inverse(&mut inverse, &spectrum, &self.0);
        }
        Poly(inverse).resized(n)
    }

    /// The first `n` terms of the series f / `divisor`. O(n log n). The operator `/` gives the quotient of
    /// polynomials.
    ///
    /// # Panics
    /// Unless the divisor's constant term has an inverse.
    #[track_caller]
    pub fn over(&self, divisor: &Self, n: usize) -> Self {
        let size = n.next_power_of_two().max(2);
        let half = size / 2;
        let inverse = Spectrum::new(&divisor.inverse(half).0, size);
        let mut quotient = Spectrum::new(head(&self.0, half), size).times(&inverse);
        quotient.truncate(half);
        let product =
            Spectrum::new(head(&divisor.0, n), size).times(&Spectrum::new(&quotient, size));
        let error: Vec<_> = (half..size).map(|k| self.term(k) - product[k]).collect();
        quotient.extend(&Spectrum::new(&error, size).times(&inverse)[..half]);
        Poly(quotient).resized(n)
    }

    /// The first `n` terms of the logarithm. O(n log n).
    ///
    /// # Panics
    /// Unless the constant term is 1.
    #[track_caller]
    pub fn log(&self, n: usize) -> Self {
        assert!(n == 0 || self.term(0) == Mod::new(1), "the constant term is not 1");
        if n <= 1 {
            return Self::default().resized(n);
        }
        self.derivative().over(self, n - 1).integral()
    }

    /// The first `n` terms of the exponential. O(n log n).
    ///
    /// # Panics
    /// Unless the constant term is 0.
    #[track_caller]
    pub fn exp(&self, n: usize) -> Self {
        assert!(self.term(0).is_zero(), "the constant term is not 0");
        let (slope, reciprocals) = (self.derivative(), reciprocals(n.saturating_sub(1)));
        let (mut exp, mut inverse) = (vec![Mod::new(1)], vec![Mod::new(1)]);
        while exp.len() < n {
            let (known, size) = (exp.len(), 2 * exp.len());
            let (of_exp, of_inverse) = (Spectrum::new(&exp, size), Spectrum::new(&inverse, size));
            // With g for what is known, f - log g is the integral of (f'g - g') / g, and starts at x^known.
            let excess = Spectrum::new(head(&slope.0, size - 1), size).times(&of_exp);
            let rate = Spectrum::new(&excess[known - 1..size - 1], size).times(&of_inverse);
            let error: Vec<_> =
                rate[..known].iter().zip(&reciprocals[known..]).map(|(&a, &b)| a * b).collect();
            exp.extend(&Spectrum::new(&error, size).times(&of_exp)[..known]);
            if size < n {
                double_inverse(&mut inverse, &of_inverse, &exp);
            }
        }
        Poly(exp).resized(n)
    }

    /// The first `n` terms of a power; even the zero series to the 0th is 1. O(n log n) under a prime from `n` up,
    /// and O(log exponent) products under any other modulus.
    pub fn pow(&self, exponent: u64, n: usize) -> Self {
        if Mod::<M>::modulus() < n as u64 || !is_prime(Mod::<M>::modulus()) {
            return power(self, exponent, Self::from(1), |a, b| (a * b).resized(n)).resized(n);
        }
        let zeros = self.0.iter().position(|term| !term.is_zero()).unwrap_or(n);
        let shift = (zeros as u64).saturating_mul(exponent).min(n as u64) as usize;
        if exponent == 0 || shift == n {
            return Self::from((exponent == 0) as u8).resized(n);
        }
        let (lead, rest) = (self.0[zeros], n - shift);
        let monic = (self.clone() >> zeros).resized(rest).scaled(1 / lead);
        monic.log(rest).scaled(Mod::new(exponent)).exp(rest).scaled(lead.pow(exponent)) << shift
    }

    /// The first `n` terms of a square root, if the whole series has one. O(n log n).
    ///
    /// # Panics
    /// Unless the modulus is an odd prime.
    #[track_caller]
    pub fn sqrt(&self, n: usize) -> Option<Self> {
        let Some(zeros) = self.0.iter().position(|term| !term.is_zero()) else {
            return Some(Self::default().resized(n));
        };
        let lead =
            sqrt_mod(self.0[zeros].value(), Mod::<M>::modulus()).filter(|_| zeros % 2 == 0)?;
        let (mut root, half) = (Self::from(lead), 1 / Mod::new(2));
        while root.0.len() + zeros / 2 < n {
            let (known, square) = (root.0.len(), &root * &root);
            let error = Poly(
                (known..2 * known)
                    .map(|k| (self.term(zeros + k) - square.term(k)) * half)
                    .collect(),
            );
            let next = error.over(&root, known);
            root.0.extend(next.0);
        }
        Some((root << (zeros / 2)).resized(n))
    }

    fn scaled(self, factor: Mod<M>) -> Self {
        Poly(self.0.into_iter().map(|term| term * factor).collect())
    }
}

impl<const M: u64> Poly<M> {
    /// The quotient and the remainder of polynomials, with no zeros at the top. O(n log n).
    ///
    /// # Panics
    /// If `divisor` is zero, or its leading coefficient has no inverse.
    #[track_caller]
    pub fn div_rem(&self, divisor: &Self) -> (Self, Self) {
        let quotient = self.whole_quotient(divisor);
        let remainder = (self - &quotient * divisor).trimmed();
        (quotient, remainder)
    }

    /// With the coefficients reversed, the remainder moves past the end of the quotient.
    #[track_caller]
    pub(super) fn whole_quotient(&self, divisor: &Self) -> Self {
        let degree = divisor.degree().expect("the divisor is zero");
        if degree == 0 {
            return self.clone().trimmed().scaled(1 / divisor.0[0]);
        }
        let reversed = |poly: &Self| Self::new(poly.significant().iter().rev());
        let mut quotient = reversed(self)
            .over(&reversed(divisor), self.significant().len().saturating_sub(degree));
        quotient.0.reverse();
        quotient
    }
}

fn head<T>(terms: &[T], most: usize) -> &[T] {
    &terms[..most.min(terms.len())]
}

/// `spectrum` is that of the inverse so far, at twice its length.
fn double_inverse<const M: u64>(
    inverse: &mut Vec<Mod<M>>,
    spectrum: &Spectrum<M>,
    terms: &[Mod<M>],
) {
    let (known, size) = (inverse.len(), 2 * inverse.len());
    let product = Spectrum::new(head(terms, size), size).times(spectrum);
    let correction = Spectrum::new(&product[known..size], size).times(spectrum);
    inverse.extend(correction[..known].iter().map(|&term| -term));
}
