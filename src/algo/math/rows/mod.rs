//! Whole rows of modular integers at once, which is where linear algebra spends its time.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod shoup;

use super::Mod;
use crate::algo::algebra::{Field, Scalar};

impl<const M: u64> Scalar for Mod<M> {
    #[inline]
    fn dot(a: &[Self], b: &[Self]) -> Self {
        let products = a.iter().zip(b).map(|(x, y)| x.value() * y.value());
        if a.len() <= 16 && Self::modulus() <= 1 << 30 {
            return Self::reduced(products.sum());
        }
        let (mut wrapped, mut high) = (0u64, 0);
        for product in products {
            wrapped = wrapped.wrapping_add(product);
            high += product >> 32;
        }
        Self::reduced(high) * Self::reduced(1 << 32)
            + Self::reduced(wrapped.wrapping_sub(high << 32))
    }

    fn subtract_multiple(row: &mut [Self], other: &[Self], times: Self) {
        #[cfg(target_arch = "x86_64")]
        if avx2::add_multiple(row, other, -times) {
            return;
        }
        shoup::add_multiple(row, other, -times);
    }

    #[cfg(target_arch = "x86_64")]
    fn tuned_product(a: &[Vec<Self>], b: &[Vec<Self>]) -> Option<Vec<Vec<Self>>> {
        avx2::product(a, b)
    }
}

impl<const M: u64> Field for Mod<M> {
    fn pivot_size(self) -> f64 {
        self.0.min(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::{shoup, Mod, Scalar};
    use crate::random::Random;

    fn check<const M: u64>() {
        let mut random = Random::new(M);
        for least in [0, M - 2] {
            let mut row = || Vec::from_iter((0..70).map(|_| Mod::<M>::new(random.range(least..M))));
            let (mut one, other, times) = (row(), row(), row()[0]);
            let expected: Vec<_> = one.iter().zip(&other).map(|(a, b)| a - b * times).collect();
            let mut portable = one.clone();
            shoup::add_multiple(&mut portable, &other, -times);
            Mod::subtract_multiple(&mut one, &other, times);
            assert_eq!(one, expected);
            assert_eq!(portable, expected);
        }
    }

    #[test]
    fn both_kernels_subtract_a_multiple() {
        check::<2>();
        check::<998_244_353>();
        check::<{ 1 << 31 }>();
        check::<{ (1 << 32) - 5 }>();
    }
}
