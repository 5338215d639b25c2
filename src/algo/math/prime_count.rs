//! Counting primes without listing them. What a prime p strikes up to v is what is left up to v / p, so only the
//! quotients of n need counts.

use crate::algo::everyday::isqrt;

/// How many primes there are up to `n`, in O(n^¾ / log n) time and O(√n) space.
///
/// ```
/// assert_eq!(ricochet::algo::prelude::count_primes(1_000_000), 78_498);
/// ```
#[doc(alias("prime counting", "Lucy_Hedgehog", "Meissel-Lehmer", "소수의 개수"))]
pub fn count_primes(n: u64) -> u64 {
    if n < 2 {
        return 0;
    }
    let root = isqrt(n) as usize;
    // How many numbers from 2 are left up to v, and up to n / d. A d that a prime has struck is never read again.
    let mut small: Vec<u32> = (0..=root as u32).map(|v| v.saturating_sub(1)).collect();
    let mut large: Vec<u64> = (0..=root as u64).map(|d| n / d.max(1) - 1).collect();
    let mut divisors: Vec<usize> = (1..=root).collect();
    for prime in 2..=root {
        let below = small[prime - 1];
        if small[prime] == below {
            continue;
        }
        if prime <= root / prime {
            divisors.retain(|d| d % prime != 0);
        }
        let share = n / prime as u64;
        let most = share / prime as u64;
        for &d in divisors.iter().take_while(|&&d| d as u64 <= most) {
            let left = match large.get(d.saturating_mul(prime)) {
                Some(&left) => left,
                None => small[(share / d as u64) as usize] as u64,
            };
            large[d] -= left - below as u64;
        }
        for quotient in (prime..=root / prime).rev() {
            let struck = small[quotient] - below;
            for count in small[quotient * prime..].iter_mut().take(prime) {
                *count -= struck;
            }
        }
    }
    large[1]
}
