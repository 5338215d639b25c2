//! The linear sieve. Each number is struck once, by its least prime factor, and that factor is what
//! multiplicative functions are built from.

use crate::algo::bounds::checked;

/// The least prime factor of each number in `0..=max`.
///
/// # Panics
/// Each method, past `max`.
///
/// ```
/// let sieve = ricochet::algo::Sieve::new(12);
/// assert_eq!((sieve.primes(), sieve.factors(12)), (&[2, 3, 5, 7, 11][..], vec![2, 2, 3]));
/// assert_eq!((sieve.phi_table()[12], sieve.moebius_table()[10]), (4, 1));
/// ```
#[doc(alias(
    "Eratosthenes",
    "linear sieve",
    "smallest prime factor",
    "에라토스테네스의 체",
    "정수론"
))]
#[derive(Clone, Debug)]
pub struct Sieve {
    least: Vec<u32>,
    primes: Vec<usize>,
}

impl Sieve {
    /// Sieves `0..=max`, in O(max) time and four bytes for each number.
    pub fn new(max: usize) -> Self {
        let (mut least, mut primes) = (vec![0; max + 1], Vec::new());
        for n in 2..=max {
            if least[n] == 0 {
                least[n] = n as u32;
                primes.push(n);
            }
            for &prime in &primes {
                if prime > least[n] as usize || prime * n > max {
                    break;
                }
                least[prime * n] = prime as u32;
            }
        }
        Sieve { least, primes }
    }

    /// The primes, rising. O(1).
    pub fn primes(&self) -> &[usize] {
        &self.primes
    }

    /// Whether `n` is prime. O(1).
    #[track_caller]
    pub fn is_prime(&self, n: usize) -> bool {
        self.least[checked(n, self.least.len())] as usize == n && n > 0
    }

    /// The prime factors, rising, with repeats; none for 0 and 1. O(log n).
    #[track_caller]
    pub fn factors(&self, mut n: usize) -> Vec<usize> {
        let mut factors = Vec::new();
        while checked(n, self.least.len()) > 1 {
            factors.push(self.least[n] as usize);
            n /= self.least[n] as usize;
        }
        factors
    }

    /// Euler's phi of each number, and 0 for 0. O(max).
    pub fn phi_table(&self) -> Vec<usize> {
        self.table(|rest, prime, repeats| rest * if repeats { prime } else { prime - 1 })
    }

    /// The Moebius function of each number, and 0 for 0. O(max).
    pub fn moebius_table(&self) -> Vec<i64> {
        self.table(|rest: i64, _, repeats| if repeats { 0 } else { -rest })
    }

    /// `extend` gets the value without the least prime, that prime, and whether it divides again.
    fn table<T: Copy + From<bool>>(&self, extend: impl Fn(T, usize, bool) -> T) -> Vec<T> {
        let mut table: Vec<T> = (0..self.least.len()).map(|n| T::from(n == 1)).collect();
        for n in 2..table.len() {
            let rest = (n as u32 / self.least[n]) as usize;
            table[n] =
                extend(table[rest], self.least[n] as usize, self.least[rest] == self.least[n]);
        }
        table
    }
}
