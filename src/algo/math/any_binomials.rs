//! Binomials under any modulus. Under a prime's power, a factorial is a power of that prime times a product
//! that repeats; the Chinese remainder joins the results.

use super::{inverse_mod, prime_powers};

/// Binomials of any size, under a modulus that need not be prime.
///
/// ```
/// assert_eq!(ricochet::algo::prelude::AnyBinomials::new(100).choose(10, 5), 52);
/// ```
#[doc(alias("extended Lucas", "Granville", "binomial mod composite"))]
#[derive(Clone, Debug)]
pub struct AnyBinomials {
    modulus: u64,
    parts: Vec<Part>,
}

#[derive(Clone, Debug)]
struct Part {
    prime: u64,
    exponent: u32,
    /// For each number below the prime's power, the product up to it of those that the prime does not divide.
    products: Vec<u32>,
    /// 1 under this power, and 0 under the others.
    unit: u64,
}

impl AnyBinomials {
    /// In time and space, the sum of the modulus's prime powers.
    ///
    /// # Panics
    /// Unless it is from 1 to 2³².
    #[track_caller]
    pub fn new(modulus: u64) -> Self {
        assert!((1..=1 << 32).contains(&modulus), "the modulus is not from 1 to 2^32");
        let part = |(prime, exponent): (u64, u32)| {
            let (power, mut products) = (prime.pow(exponent), vec![1]);
            for n in 1..power {
                let factor = if n % prime == 0 { 1 } else { n };
                products.push((products[n as usize - 1] as u64 * factor % power) as u32);
            }
            let others = modulus / power;
            Part { prime, exponent, products, unit: others * inverse(others, power) }
        };
        AnyBinomials { modulus, parts: prime_powers(modulus).into_iter().map(part).collect() }
    }

    /// The ways to pick `k` of `n`; 0 if `k > n`. O(log n) for each prime of the modulus.
    pub fn choose(&self, n: u64, k: u64) -> u64 {
        if k > n {
            return 0;
        }
        self.parts.iter().map(|part| part.choose(n, k) * part.unit % self.modulus).sum::<u64>()
            % self.modulus
    }
}

impl Part {
    fn choose(&self, n: u64, k: u64) -> u64 {
        let power = self.products.len() as u64;
        let product = |n: u64| self.products[(n % power) as usize] as u64;
        let (mut above, mut below, mut carries) = (1, 1, 0);
        let (mut n, mut k, mut rest) = (n, k, n - k);
        while n > 0 {
            above = above * product(n) % power;
            below = below * product(k) % power * product(rest) % power;
            // The whole periods above and below cancel, but for one at most.
            if n / power > k / power + rest / power {
                above = above * product(power - 1) % power;
            }
            (n, k, rest) = (n / self.prime, k / self.prime, rest / self.prime);
            carries += (n - k - rest) as u32;
            if carries >= self.exponent {
                return 0;
            }
        }
        above * inverse(below, power) % power * self.prime.pow(carries) % power
    }
}

fn inverse(value: u64, modulus: u64) -> u64 {
    inverse_mod(value as i64, modulus as i64).unwrap() as u64
}
