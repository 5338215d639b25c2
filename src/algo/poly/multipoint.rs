//! Values at many points, and back. Both walk a tree of the products of 1 − ax. Summing the fractions
//! 1 / (1 − ax) goes up it, and evaluation is the same linear map transposed, so it goes down.

use super::{convolve, Poly};
use crate::algo::algebra::Semiring;
use crate::algo::math::{Mod, Spectrum};

impl<const M: u64> Poly<M> {
    /// The value at each point. O(n log² n).
    ///
    /// ```
    /// use ricochet::algo::prelude::*;
    ///
    /// let (f, xs) = (Poly::<101>::new([1, 0, 1]), [1, 2, 5].map(Mod::new));
    /// assert_eq!(f.at_each(&xs), [2, 5, 26].map(Mod::new));
    /// assert_eq!(Poly::interpolate(&xs, &f.at_each(&xs)), f);
    /// ```
    #[doc(alias("multipoint evaluation", "다중 대입값 계산"))]
    pub fn at_each(&self, points: &[Mod<M>]) -> Vec<Mod<M>> {
        if self.0.len().min(points.len()) <= 32 {
            return points.iter().map(|&x| self.at(x)).collect();
        }
        Products::new(points).values_of(self)
    }

    /// The polynomial of n coefficients that takes each of n points to its value. O(n log² n).
    ///
    /// # Panics
    /// If a point repeats, or the two differ in length.
    #[doc(alias("Lagrange interpolation", "다항식 보간법"))]
    #[track_caller]
    pub fn interpolate(points: &[Mod<M>], values: &[Mod<M>]) -> Self {
        assert!(points.len() == values.len(), "there is not one value for each point");
        if points.is_empty() {
            return Self::default();
        }
        let tree = Products::new(points);
        let slopes = tree.values_of(&Self::new(tree.product.iter().rev()).derivative());
        let weight =
            |(&value, slope): (&Mod<M>, Mod<M>)| value * slope.inverse().expect("a point repeats");
        let weights: Vec<_> = values.iter().zip(slopes).map(weight).collect();
        Self::new(tree.numerator(&weights).iter().rev())
    }
}

struct Products<const M: u64> {
    product: Vec<Mod<M>>,
    halves: Option<Box<[Products<M>; 2]>>,
}

impl<const M: u64> Products<M> {
    fn new(points: &[Mod<M>]) -> Self {
        if let [point] = points {
            return Products { product: vec![Mod::new(1), -*point], halves: None };
        }
        let (left, right) = points.split_at(points.len() / 2);
        let halves = [Self::new(left), Self::new(right)];
        Products {
            product: convolve(&halves[0].product, &halves[1].product),
            halves: Some(Box::new(halves)),
        }
    }

    fn values_of(&self, poly: &Poly<M>) -> Vec<Mod<M>> {
        let (n, count) = (poly.0.len(), self.product.len() - 1);
        let inverse = Poly(self.product.clone()).inverse(n);
        let mut values = Vec::with_capacity(count);
        self.descend(correlate(&poly.clone().resized(n + count - 1).0, &inverse.0), &mut values);
        values
    }

    fn descend(&self, terms: Vec<Mod<M>>, values: &mut Vec<Mod<M>>) {
        let Some([left, right]) = self.halves.as_deref() else { return values.push(terms[0]) };
        left.descend(correlate(&terms, &right.product), values);
        right.descend(correlate(&terms, &left.product), values);
    }

    /// That of the sum of each weight over its point's factor.
    fn numerator(&self, weights: &[Mod<M>]) -> Vec<Mod<M>> {
        let Some([left, right]) = self.halves.as_deref() else { return weights.to_vec() };
        let (first, second) = weights.split_at(weights.len() / 2);
        let parts = [
            convolve(&left.numerator(first), &right.product),
            convolve(&right.numerator(second), &left.product),
        ];
        parts[0].iter().zip(&parts[1]).map(|(&a, &b)| a + b).collect()
    }
}

/// The dot product of `window` with each stretch of `terms` of its length.
fn correlate<const M: u64>(terms: &[Mod<M>], window: &[Mod<M>]) -> Vec<Mod<M>> {
    if window.len() <= 2 * Spectrum::<M>::longest_direct() + 1 {
        return terms
            .windows(window.len())
            .map(|stretch| Mod::sum_of_products(stretch, window))
            .collect();
    }
    let mirrored: Vec<_> = window.iter().rev().copied().collect();
    let product = Spectrum::new(terms, terms.len()).times(&Spectrum::new(&mirrored, terms.len()));
    product[window.len() - 1..terms.len()].to_vec()
}
