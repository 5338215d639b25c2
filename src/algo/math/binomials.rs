//! Factorials and binomials. One inverse, that of the last factorial, gives all the others.

use super::{is_prime, Mod};
use crate::algo::bounds::checked;

/// Factorials and binomials for `0..=max`, under a prime modulus. Methods take O(1), and panic past `max`.
///
/// ```
/// let counts = ricochet::algo::Binomials::<1_000_000_007>::new(10);
/// assert_eq!((counts.choose(5, 2).value(), counts.choose(2, 5).value()), (10, 0));
/// ```
#[doc(alias(
    "nCr",
    "combinations",
    "factorials",
    "binomial coefficient",
    "nCk",
    "조합론",
    "이항 계수",
    "multinomial",
    "Catalan numbers",
    "카탈란 수"
))]
#[derive(Clone, Debug)]
pub struct Binomials<const M: u64> {
    factorials: Vec<Mod<M>>,
    inverses: Vec<Mod<M>>,
}

impl<const M: u64> Binomials<M> {
    /// Builds the tables, in O(max). `Binomials::<0>` uses the run-time modulus.
    ///
    /// # Panics
    /// Unless `max` is below the prime.
    #[track_caller]
    pub fn new(max: usize) -> Self {
        assert!((max as u64) < Mod::<M>::modulus(), "{max}! is 0 under this modulus");
        let mut factorials = vec![Mod::new(1); max + 1];
        for n in 1..=max {
            factorials[n] = factorials[n - 1] * Mod(n as u32);
        }
        let mut inverses = vec![1 / factorials[max]; max + 1];
        for n in (1..=max).rev() {
            inverses[n - 1] = inverses[n] * Mod(n as u32);
        }
        Binomials { factorials, inverses }
    }

    /// The factorial of `n`. O(1).
    #[track_caller]
    pub fn factorial(&self, n: usize) -> Mod<M> {
        self.factorials[checked(n, self.factorials.len())]
    }

    /// The inverse of the factorial of `n`. O(1).
    #[track_caller]
    pub fn inverse_factorial(&self, n: usize) -> Mod<M> {
        self.inverses[checked(n, self.inverses.len())]
    }

    /// The ways to pick `k` of `n` in order; 0 if `k > n`.
    #[track_caller]
    pub fn arrange(&self, n: usize, k: usize) -> Mod<M> {
        if k > n {
            Mod(0)
        } else {
            self.factorial(n) * self.inverses[n - k]
        }
    }

    /// The ways to pick `k` of `n`; 0 if `k > n`. O(1).
    #[track_caller]
    pub fn choose(&self, n: usize, k: usize) -> Mod<M> {
        if k > n {
            Mod(0)
        } else {
            self.arrange(n, k) * self.inverses[k]
        }
    }

    /// The ways to deal items into groups of these sizes. O(their number).
    #[track_caller]
    pub fn multinomial(&self, sizes: &[usize]) -> Mod<M> {
        let orders = self.factorial(sizes.iter().sum());
        sizes.iter().fold(orders, |count, &size| count * self.inverses[size])
    }

    /// The Catalan number: the ways to nest `n` pairs of brackets. It needs the tables up to 2n.
    #[doc(alias("카탈란 수"))]
    #[track_caller]
    pub fn catalan(&self, n: usize) -> Mod<M> {
        self.choose(2 * n, n) - self.choose(2 * n, n + 1)
    }

    /// The ways to pick `k` of `n`; 0 if `k > n` or either is negative. O(1).
    #[track_caller]
    pub fn choose_signed(&self, n: i64, k: i64) -> Mod<M> {
        if n.min(k) < 0 {
            Mod(0)
        } else {
            self.choose(n as usize, k as usize)
        }
    }
}

impl<const M: u64> Mod<M> {
    /// The tables of [`Binomials`] under this modulus, in O(max): `M::binomials(max)`.
    #[track_caller]
    pub fn binomials(max: usize) -> Binomials<M> {
        Binomials::new(max)
    }
}

/// One binomial, with no table and for any `n`: under a prime, digit by digit in base M, as Lucas
/// showed. O(min(k, n − k, M) · log_M n).
///
/// # Panics
/// If the modulus is no prime, and has a factor up to min(k, n − k).
///
/// ```
/// assert_eq!(ricochet::algo::binomial::<7>(10, 2).value(), 45 % 7);
/// ```
#[doc(alias("Lucas", "nCr", "뤼카 정리", "이항 계수"))]
#[track_caller]
pub fn binomial<const M: u64>(mut n: u64, mut k: u64) -> Mod<M> {
    let modulus = Mod::<M>::modulus().max(2);
    let mut product = Mod::new(1);
    if n >= modulus && is_prime(modulus) {
        while n >= modulus {
            product *= falling_quotient(n % modulus, k % modulus);
            (n, k) = (n / modulus, k / modulus);
        }
    }
    product * falling_quotient(n, k)
}

/// n(n − 1)…(n − k + 1) / k!
#[track_caller]
fn falling_quotient<const M: u64>(n: u64, k: u64) -> Mod<M> {
    let Some(rest) = n.checked_sub(k) else { return Mod(0) };
    let (mut above, mut below) = (Mod::new(1), Mod::new(1));
    // After as many steps as the modulus, the divisor is 0 for good.
    for step in 0..rest.min(k).min(Mod::<M>::modulus()) {
        above *= n - step;
        below *= step + 1;
    }
    above * below.inverse().expect("this binomial needs a prime modulus")
}
