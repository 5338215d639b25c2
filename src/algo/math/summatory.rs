//! Sums of φ and μ past what a sieve can hold. Where f summed over each number's divisors is g, the sum of g up
//! to n is that of f up to each n / d, which gives the one for d = 1.

use super::Sieve;
use crate::algo::everyday::isqrt;

/// φ(1) + … + φ(n), in O(n^⅔) time and space.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!((phi_sum(10), moebius_sum(10)), (32, -1));
/// ```
#[doc(alias("totient summatory function", "Du sieve", "xudyh", "오일러 피 함수"))]
pub fn phi_sum(n: u64) -> u128 {
    let table = sieve_for(n).phi_table().into_iter().map(|phi| phi as i64).collect();
    summed(n, table, |v| v * (v + 1) / 2) as u128
}

/// μ(1) + … + μ(n), in O(n^⅔) time and space.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(moebius_sum(5), 1 - 1 - 1 + 0 - 1);
/// ```
#[doc(alias("Mertens function", "메르텐스 함수"))]
pub fn moebius_sum(n: u64) -> i64 {
    summed(n, sieve_for(n).moebius_table(), |_| 1) as i64
}

fn sieve_for(n: u64) -> Sieve {
    Sieve::new(((n as f64).cbrt().powi(2) as usize / 4).max(isqrt(n) as usize + 1))
}

/// `small` has f from 0 to beyond √n.
fn summed(n: u64, mut small: Vec<i64>, sum_of_g: impl Fn(i128) -> i128) -> i128 {
    for at in 1..small.len() {
        small[at] += small[at - 1];
    }
    // The sums up to n / d, for each d whose quotient is beyond the table.
    let mut large = vec![0; (n / small.len() as u64) as usize + 1];
    for d in (1..large.len()).rev() {
        let v = n / d as u64;
        let root = isqrt(v) as usize;
        // Dirichlet's hyperbola: the pairs with either part up to the root, less those with both.
        let mut sum = sum_of_g(v as i128) + root as i128 * small[root] as i128;
        for part in 1..=root {
            let other = v / part as u64;
            sum -= (small[part] - small[part - 1]) as i128 * other as i128;
            if part > 1 {
                sum -=
                    large.get(d * part).copied().unwrap_or_else(|| small[other as usize] as i128);
            }
        }
        large[d] = sum;
    }
    large.get(1).copied().unwrap_or_else(|| small[n as usize] as i128)
}
