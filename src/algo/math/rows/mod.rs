//! Whole rows of modular integers at once, which is where linear algebra spends its time.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod shoup;

use super::Mod;
use crate::algo::algebra::{Field, Semiring};

impl<const M: u64> Semiring for Mod<M> {
    fn zero() -> Self {
        Mod(0)
    }

    fn one() -> Self {
        Self::new(1)
    }

    fn from_count(count: usize) -> Self {
        Self::new(count)
    }

    #[inline(always)]
    fn sum_of_products(a: &[Self], b: &[Self]) -> Self {
        let product = |(x, y): (&Self, &Self)| x.value() * y.value();
        // Under such a modulus, sixteen products fit 64 bits.
        let is_small = Self::modulus() <= 1 << 30;
        if is_small && a.len() <= 16 {
            return Self::reduced(a.iter().zip(b).map(product).sum());
        }
        let (mut low, mut high) = (0, 0);
        let mut add = |sum: u64| (low, high) = (low + sum % (1 << 32), high + (sum >> 32));
        let grouped = if is_small { a.len().min(b.len()) / 16 * 16 } else { 0 };
        for (a, b) in a[..grouped].chunks_exact(16).zip(b.chunks_exact(16)) {
            add(a.iter().zip(b).map(product).sum());
        }
        for pair in a[grouped..].iter().zip(&b[grouped..]) {
            add(product(pair));
        }
        Self::reduced(Self::reduced(high).value() * ((1 << 32) % Self::modulus()) + low)
    }

    #[cfg(target_arch = "x86_64")]
    fn quick_product(a: &[Vec<Self>], b: &[Vec<Self>]) -> Option<Vec<Vec<Self>>> {
        avx2::product(a, b)
    }
}

impl<const M: u64> Field for Mod<M> {
    fn pivot_size(self) -> f64 {
        self.0.min(1) as f64
    }

    fn subtract_multiple(row: &mut [Self], other: &[Self], times: Self) {
        #[cfg(target_arch = "x86_64")]
        if avx2::add_multiple(row, other, -times) {
            return;
        }
        shoup::add_multiple(row, other, -times);
    }
}

#[cfg(test)]
mod tests {
    use super::{shoup, Field, Mod};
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
