//! Pollard's rho, in Brent's form. Under an unknown factor p, the walk x → x² − c repeats within about
//! √p steps, and a gcd shows it. Two walks share the time of one, since each mostly waits on itself.

use super::integer::{cast, WideInteger};
use super::{gcd, is_prime, montgomery::Montgomery};
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

/// The prime factors, rising, with repeats. Expected O(n^¼).
///
/// # Panics
/// Unless `n` is from 1 to 2⁶⁴ − 1.
///
/// ```
/// assert_eq!(ricochet::algo::factorize(360u64), [2, 2, 2, 3, 3, 5]);
/// ```
#[doc(alias("Pollard rho", "prime factorization", "소인수분해", "폴라드 로"))]
#[track_caller]
pub fn factorize<T: WideInteger>(n: T) -> Vec<T> {
    let mut n: u64 = cast(n);
    assert!(n > 0, "0 has no factorisation");
    let mut primes = Vec::with_capacity(32);
    for small in [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37] {
        while n % small == 0 {
            primes.push(small);
            n /= small;
        }
    }
    let mut pending = vec![n];
    while let Some(part) = pending.pop() {
        if is_prime(part) {
            primes.push(part);
        } else if part > 1 {
            let root = (part as f64).sqrt().round() as u64;
            let factor = if root.checked_pow(2) == Some(part) { root } else { proper_factor(part) };
            pending.extend([factor, part / factor]);
        }
    }
    primes.sort_unstable();
    primes.into_iter().map(cast).collect()
}

fn proper_factor(n: u64) -> u64 {
    let ring = Montgomery::new(n);
    // A fixed seed would let an input be made for which the walks are long.
    let mut seed = RandomState::new().build_hasher().finish() % (n - 3);
    loop {
        seed = (seed + 2) % (n - 3);
        let step = |x: [u64; 2]| {
            [ring.times_minus(x[0], x[0], seed), ring.times_minus(x[1], x[1], seed + 1)]
        };
        let (mut at, mut lap) = ([2, 3], 16);
        'laps: loop {
            let anchor = at;
            for _ in 0..lap / 2 {
                at = step(at);
            }
            for _ in 0..(lap / 512).max(1) {
                let (mut again, mut products) = (at, [1, 1]);
                for _ in 0..lap.min(512) {
                    at = step(at);
                    products[0] = ring.times(products[0], at[0].abs_diff(anchor[0]));
                    products[1] = ring.times(products[1], at[1].abs_diff(anchor[1]));
                }
                match gcd(ring.times(products[0], products[1]), n) {
                    1 => continue,
                    factor if factor < n => return factor,
                    _ => {}
                }
                // The batch holds every factor at once, so go over it a step at a time.
                for _ in 0..lap.min(512) {
                    again = step(again);
                    for walk in 0..2 {
                        let factor = gcd(again[walk].abs_diff(anchor[walk]), n);
                        if factor == n {
                            break 'laps;
                        } else if factor > 1 {
                            return factor;
                        }
                    }
                }
            }
            lap *= 2;
        }
    }
}

/// Each prime factor, rising, with its exponent. Expected O(n^¼).
///
/// ```
/// assert_eq!(ricochet::algo::prime_powers(360u64), [(2, 3), (3, 2), (5, 1)]);
/// ```
#[doc(alias("prime factorization", "소인수분해"))]
#[track_caller]
pub fn prime_powers<T: WideInteger>(n: T) -> Vec<(T, u32)> {
    let mut powers: Vec<(T, u32)> = Vec::new();
    for prime in factorize(n) {
        match powers.last_mut() {
            Some((last, exponent)) if *last == prime => *exponent += 1,
            _ => powers.push((prime, 1)),
        }
    }
    powers
}

/// The divisors, rising. Expected O(n^¼), and the time to sort them.
///
/// ```
/// assert_eq!(ricochet::algo::divisors(12u64), [1, 2, 3, 4, 6, 12]);
/// ```
#[doc(alias("약수"))]
#[track_caller]
pub fn divisors<T: WideInteger>(n: T) -> Vec<T> {
    let mut divisors = vec![1];
    for (prime, exponent) in prime_powers::<u64>(cast(n)) {
        for at in 0..divisors.len() * exponent as usize {
            divisors.push(divisors[at] * prime);
        }
    }
    divisors.sort_unstable();
    divisors.into_iter().map(cast).collect()
}

/// Euler's phi: how many of `1..=n` are coprime to `n`. Expected O(n^¼).
///
/// ```
/// assert_eq!(ricochet::algo::phi(12u64), 4);
/// ```
#[doc(alias("totient", "Euler phi", "오일러 피 함수"))]
#[track_caller]
pub fn phi<T: WideInteger>(n: T) -> T {
    let n: u64 = cast(n);
    cast(prime_powers(n).into_iter().fold(n, |count, (prime, _)| count - count / prime))
}

/// The Moebius function: 0 if a square divides `n`, else a factor of −1 for each prime. Expected O(n^¼).
///
/// ```
/// assert_eq!([6u64, 7, 8].map(ricochet::algo::moebius), [1, -1, 0]);
/// ```
#[doc(alias("Mobius function", "뫼비우스 함수", "뫼비우스 반전 공식", "Möbius function"))]
#[track_caller]
pub fn moebius(n: impl WideInteger) -> i64 {
    prime_powers(n).into_iter().fold(1, |sign, (_, exponent)| if exponent > 1 { 0 } else { -sign })
}
