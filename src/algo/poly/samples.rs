//! A polynomial known by its values at 0, 1, 2 and so on. There, the denominators of Lagrange's and Newton's
//! forms are factorials.

use super::convolve;
use crate::algo::math::{Binomials, Mod};

/// The value at `x` of the polynomial of the least degree with these values at `0..n`, under a prime. O(n).
///
/// # Panics
/// If n is over the modulus.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let squares = [0, 1, 4].map(Mod::<1009>::new);
/// assert_eq!(extrapolate(&squares, 30).value(), 900);
/// assert_eq!(extrapolate_range(&squares, 10, 2), [100, 121].map(Mod::new));
/// ```
#[doc(alias("Lagrange interpolation", "sum of powers", "다항식 보간법", "sums of powers"))]
#[track_caller]
pub fn extrapolate<const M: u64>(values: &[Mod<M>], x: impl Into<Mod<M>>) -> Mod<M> {
    let (n, x) = (values.len(), x.into());
    let tables = Binomials::new(n.saturating_sub(1));
    // The sum so far gains the next factor, which its own term lacks.
    let (mut sum, mut before) = (Mod(0), Mod::new(1));
    for (k, &value) in values.iter().enumerate() {
        let weight = value * tables.inverse_factorial(k) * tables.inverse_factorial(n - 1 - k);
        sum = sum * (x - k) + before * if (n - k) % 2 == 1 { weight } else { -weight };
        before *= x - k;
    }
    sum
}

/// The values at `count` points in a row from `start`, of the polynomial with these values at `0..n`. O((n + count)
/// log (n + count)).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let squares = [0, 1, 4].map(Mod::<101>::new);
/// assert_eq!(extrapolate_range(&squares, 5, 3), [25, 36, 49]);
/// ```
#[doc(alias("shift of sampling points", "다항식 보간법"))]
#[track_caller]
pub fn extrapolate_range<const M: u64>(
    values: &[Mod<M>],
    start: impl Into<Mod<M>>,
    count: usize,
) -> Vec<Mod<M>> {
    let (n, start) = (values.len(), start.into());
    if n == 0 {
        return vec![Mod(0); count];
    }
    let tables = Binomials::new(n.max(count) - 1);
    let share = |k: usize| tables.inverse_factorial(k);
    let table = |len: usize, term: &dyn Fn(usize) -> Mod<M>| Vec::from_iter((0..len).map(term));
    // The differences of each order at 0, then those at `start`, and from them the values.
    let alternating = table(n, &|k| if k % 2 == 0 { share(k) } else { -share(k) });
    let at_zero = convolve(&table(n, &|k| values[k] * share(k)), &alternating);
    let mut falling = vec![Mod::new(1); n];
    for k in 1..n {
        falling[k] = falling[k - 1] * (start - (k - 1));
    }
    let mirrored = table(n, &|k| at_zero[n - 1 - k] * tables.factorial(n - 1 - k));
    let at_start = convolve(&mirrored, &table(n, &|k| falling[k] * share(k)));
    let sums = convolve(&table(n, &|k| at_start[n - 1 - k] * share(k)), &table(count, &share));
    table(count, &|k| sums[k] * tables.factorial(k))
}
