//! The prime factors of a number, and primes to build numbers from.

use crate::modular::{gcd, times};
use crate::primes::is_large_prime;

/// The greatest prime up to `n`, or 2.
pub fn prime_up_to(n: i64) -> i64 {
    (3..=n).rev().find(|&candidate| is_large_prime(candidate)).unwrap_or(2)
}

/// Each prime that divides `n`, once.
pub fn prime_factors(mut n: i64) -> Vec<i64> {
    let mut primes = Vec::new();
    while n > 1 {
        let mut factor = n;
        while !is_large_prime(factor) {
            factor = proper_divisor(factor);
        }
        primes.push(factor);
        while n % factor == 0 {
            n /= factor;
        }
    }
    primes
}

pub fn totient(n: i64) -> i64 {
    prime_factors(n).iter().fold(n, |count, prime| count / prime * (prime - 1))
}

fn proper_divisor(composite: i64) -> i64 {
    match (2..10_000).find(|divisor| composite % divisor == 0) {
        Some(divisor) => divisor,
        None => (1..).find_map(|increment| rho(composite, increment)).unwrap(),
    }
}

/// One try of Pollard's method. It fails when all the factors turn up in the same batch.
fn rho(n: i64, increment: i64) -> Option<i64> {
    const BATCH: u64 = 32;
    let (mut anchor, mut walker, mut product) = (0, 0, 1);
    let mut steps = 0u64;
    loop {
        steps += 1;
        walker = times(walker, walker, n) + increment;
        product = times(product, (walker - anchor).abs(), n);
        if steps % BATCH == 0 {
            let divisor = gcd(product, n);
            if divisor > 1 {
                return (divisor < n).then_some(divisor);
            }
        }
        if steps.is_power_of_two() {
            anchor = walker;
        }
    }
}
