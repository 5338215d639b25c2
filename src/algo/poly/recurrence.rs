//! Linear recurrences. `coefficients[j]` multiplies the term `j + 1` places back.
//!
//! Bostan-Mori multiplies the generating function P(x) / Q(x) through by Q(−x), which makes the
//! denominator even and so halves the index.

use super::convolve;
use crate::algo::math::Mod;

/// The term of index `k`, from 0, of the sequence that starts with `first` and obeys `coefficients`. O(d
/// log d log k).
///
/// # Panics
/// If there are fewer first terms than coefficients.
///
/// ```
/// use ricochet::algo::{kth_term, Mod};
///
/// let [first, rule] = [[0, 1], [1, 1]].map(|pair| pair.map(Mod::<1000>::new));
/// assert_eq!(kth_term(&first, &rule, 12).value(), 144);
/// ```
#[doc(alias(
    "Bostan-Mori",
    "Kitamasa",
    "linear recurrence",
    "키타마사",
    "보스탄–모리",
    "선형 점화식"
))]
#[track_caller]
pub fn kth_term<const M: u64>(first: &[Mod<M>], coefficients: &[Mod<M>], mut k: u64) -> Mod<M> {
    assert!(first.len() >= coefficients.len(), "there are fewer first terms than coefficients");
    let mut below = vec![Mod::new(1)];
    below.extend(coefficients.iter().map(|&c| -c));
    let mut above = convolve(first, &below);
    above.truncate(first.len());
    if Mod::<M>::modulus() <= 1 << 30 {
        match first.len() {
            0..=2 => return short_term::<M, 3>(&above, &below, k),
            3..=4 => return short_term::<M, 5>(&above, &below, k),
            _ => {}
        }
    }
    while k > 0 {
        let mut mirror = below.clone();
        for c in mirror.iter_mut().skip(1).step_by(2) {
            *c = -*c;
        }
        let needed = usize::try_from(k / 2 + 1).unwrap_or(usize::MAX);
        let half = |terms: &[Mod<M>], parity| {
            convolve(terms, &mirror).into_iter().skip(parity).step_by(2).take(needed).collect()
        };
        (above, below) = (half(&above, k as usize % 2), half(&below, 0));
        k /= 2;
    }
    above.first().copied().unwrap_or(Mod(0))
}

/// The same in arrays, since allocating would take longer than multiplying. No sum of N products overflows.
fn short_term<const M: u64, const N: usize>(
    above: &[Mod<M>],
    below: &[Mod<M>],
    mut k: u64,
) -> Mod<M> {
    let padded =
        |terms: &[Mod<M>]| std::array::from_fn(|at| terms.get(at).copied().unwrap_or(Mod(0)));
    let (mut above, mut below): ([Mod<M>; N], [Mod<M>; N]) = (padded(above), padded(below));
    while k > 0 {
        let (mut aboves, mut belows) = ([[0; N]; 2], [0; N]);
        for j in 0..N {
            let mirror =
                if j % 2 == 0 { below[j].value() } else { Mod::<M>::modulus() - below[j].value() };
            for i in 0..N - 1 {
                aboves[(i + j) % 2][(i + j) / 2] += above[i].value() * mirror;
            }
            for i in 0..N {
                if (i + j) % 2 == 0 {
                    belows[(i + j) / 2] += below[i].value() * mirror;
                }
            }
        }
        for at in 1..N {
            (above[at - 1], below[at]) =
                (Mod::reduced(aboves[k as usize % 2][at - 1]), Mod::reduced(belows[at]));
        }
        k /= 2;
    }
    above[0]
}
