//! Determinants where plain elimination will not do: with no division, and with too many cells to hold.

use super::{berlekamp_massey, is_prime, Matrix, Mod};
use crate::algo::algebra::{Field, Semiring};
use crate::algo::bounds::checked;
use crate::random::Random;
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

impl<const M: u64> Matrix<Mod<M>> {
    /// The determinant under a modulus that need not be prime, by Euclid's algorithm on pairs of rows.
    /// O(n³ + n² log M).
    ///
    /// # Panics
    /// Unless the matrix is square.
    ///
    /// ```
    /// use ricochet::algo::{Matrix, Mod};
    ///
    /// let matrix = Matrix::new([[2, 5], [4, 3]].map(|row| row.map(Mod::<10>::new)));
    /// assert_eq!(matrix.determinant_without_division().value(), 6);
    /// ```
    #[track_caller]
    pub fn determinant_without_division(&self) -> Mod<M> {
        let (mut rows, mut product) = (self.rows.clone(), Mod::new(1));
        for col in 0..self.side() {
            let (pivot, below) = rows[col..].split_first_mut().unwrap();
            for row in below {
                while !row[col].is_zero() {
                    if pivot[col].is_zero() || row[col] < pivot[col] {
                        std::mem::swap(pivot, row);
                        product = -product;
                    }
                    let times = Mod(row[col].0 / pivot[col].0);
                    Mod::subtract_multiple(&mut row[col..], &pivot[col..], times);
                }
            }
            product *= pivot[col];
        }
        product
    }
}

/// The determinant of the `n` by `n` matrix with these `(row, col, value)` and zeros elsewhere, under a prime;
/// values at one cell add up. Expected O(n · (n + entries)).
///
/// # Panics
/// For a cell out of range, or unless the modulus is a prime over 2n².
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let entries = [(0, 1, Mod::<101>::new(2)), (1, 0, Mod::new(3))];
/// assert_eq!(sparse_determinant(2, &entries), Mod::new(-6));
/// ```
#[doc(alias("Wiedemann", "black box linear algebra", "행렬식"))]
#[track_caller]
pub fn sparse_determinant<const M: u64>(n: usize, entries: &[(usize, usize, Mod<M>)]) -> Mod<M> {
    let modulus = Mod::<M>::modulus();
    assert!(
        is_prime(modulus) && modulus > 2 * (n as u64).pow(2),
        "the modulus is no prime over 2n^2"
    );
    for &(row, col, _) in entries {
        checked(row.max(col), n);
    }
    let mut random = Random::new(RandomState::new().build_hasher().finish());
    let mut draw =
        |least| Vec::from_iter((0..n).map(|_| Mod::<M>::new(random.range(least..modulus))));
    // With its columns scaled at random, the matrix is likely to have a minimal polynomial of degree n, and a
    // random view of its powers to obey no shorter recurrence.
    loop {
        let (scales, view, mut vector) = (draw(1), draw(0), draw(0));
        let scaled: Vec<_> =
            entries.iter().map(|&(row, col, value)| (row, col, value * scales[col])).collect();
        let mut terms = Vec::new();
        for _ in 0..2 * n {
            terms.push(Mod::sum_of_products(&view, &vector));
            let mut sums = vec![0u64; n];
            for &(row, col, value) in &scaled {
                sums[row] += (value * vector[col]).value();
            }
            vector = sums.into_iter().map(Mod::reduced).collect();
        }
        let rule = berlekamp_massey(&terms);
        let last = rule.last().copied().unwrap_or(Mod::new(-1));
        if last.is_zero() || rule.len() == n {
            return if n % 2 == 0 { -last } else { last } / scales.iter().product::<Mod<M>>();
        }
    }
}
