//! Famous sequences, each from its generating function. All are under a prime greater than their length, and
//! take O(n log n).

use super::polynomial::reciprocals;
use super::Poly;
use crate::algo::math::{Binomials, Mod};

/// The Bernoulli numbers B₀ to Bₙ, where B₁ is −1/2. O(n log n).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// type M = Mod<998_244_353>;
/// assert_eq!(bernoulli_numbers(2), [M::new(1), M::new(-1) / 2, M::new(1) / 6]);
/// assert_eq!(partition_numbers(5), [1, 1, 2, 3, 5, 7].map(M::new));
/// assert_eq!(stirling_first_kind(3), [0, 2, -3, 1].map(M::new));
/// assert_eq!(stirling_second_kind(3), [0, 1, 3, 1].map(M::new));
/// assert_eq!(subset_sum_counts([1, 1, 2], 3), [1, 2, 2, 2].map(M::new));
/// ```
#[doc(alias("Faulhaber", "베르누이 수"))]
#[track_caller]
pub fn bernoulli_numbers<const M: u64>(n: usize) -> Vec<Mod<M>> {
    let tables = Binomials::new(n + 1);
    let series = Poly::new((1..=n + 1).map(|k| tables.inverse_factorial(k))).inverse(n + 1);
    (0..=n).map(|k| series.0[k] * tables.factorial(k)).collect()
}

/// For each number up to `n`, the ways to write it as a sum of positive integers, in no order. Any modulus will do.
/// O(n log n).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(partition_numbers::<101>(5), [1, 1, 2, 3, 5, 7]);
/// ```
#[doc(alias("partition function", "pentagonal number theorem", "분할수"))]
pub fn partition_numbers<const M: u64>(n: usize) -> Vec<Mod<M>> {
    let mut pentagonal = vec![Mod(0); n + 1];
    for k in (0..).take_while(|k| (3 * k * k - k) / 2 <= n) {
        for at in [(3 * k * k - k) / 2, (3 * k * k + k) / 2].into_iter().filter(|&at| at <= n) {
            pentagonal[at] = Mod::new(if k % 2 == 0 { 1 } else { -1 });
        }
    }
    Poly(pentagonal).inverse(n + 1).0
}

/// The coefficients of x(x − 1)…(x − n + 1). Without its sign, each counts the permutations with so many cycles.
/// O(n log n).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(stirling_first_kind::<101>(3), [0, 2, -3, 1]);
/// ```
#[doc(alias("스털링 수"))]
#[track_caller]
pub fn stirling_first_kind<const M: u64>(n: usize) -> Vec<Mod<M>> {
    if n == 0 {
        return vec![Mod::new(1)];
    }
    let half = Poly(stirling_first_kind(n / 2));
    let mut product = half.translated(-Mod::new(n / 2)) * half;
    if n % 2 == 1 {
        product *= Poly::x() - (n - 1);
    }
    product.0
}

/// For each k up to `n`, the ways to split n different items into k groups, none empty. O(n log n).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(stirling_second_kind::<101>(4), [0, 1, 7, 6, 1]);
/// ```
#[doc(alias("스털링 수"))]
#[track_caller]
pub fn stirling_second_kind<const M: u64>(n: usize) -> Vec<Mod<M>> {
    let tables = Binomials::new(n);
    let powers = Poly::new((0..=n).map(|k| Mod::new(k).pow(n) * tables.inverse_factorial(k)));
    let signs =
        Poly::new((0..=n).map(|k| tables.inverse_factorial(k) * if k % 2 == 0 { 1 } else { -1 }));
    (powers * signs).resized(n + 1).0
}

/// For each sum up to `most`, how many subsets of the items have it. O(items + most log most).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(subset_sum_counts::<101>([1, 2, 3], 4), [1, 1, 1, 2, 1]);
/// ```
#[doc(alias("counting knapsack", "생성 함수"))]
#[track_caller]
pub fn subset_sum_counts<const M: u64>(
    items: impl IntoIterator<Item = usize>,
    most: usize,
) -> Vec<Mod<M>> {
    let mut copies = vec![0u32; most + 1];
    for item in items.into_iter().filter(|&item| item <= most) {
        copies[item] += 1;
    }
    // The logarithm of the product of each 1 + x^item.
    let (mut log, reciprocals) = (vec![Mod(0); most + 1], reciprocals(most));
    for item in (1..=most).filter(|&item| copies[item] > 0) {
        let mut signed = Mod::new(copies[item]);
        for k in 1..=most / item {
            log[item * k] += signed * reciprocals[k];
            signed = -signed;
        }
    }
    let with_zeros = Mod::new(2).pow(copies[0]);
    Poly(log).exp(most + 1).0.into_iter().map(|count| count * with_zeros).collect()
}
