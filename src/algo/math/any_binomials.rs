//! Binomials under any modulus. Under a prime's power, a factorial is a power of that prime times a product
//! that repeats; the Chinese remainder joins the results.

use super::{inverse_mod, prime_powers};

/// Binomials of any size, under a modulus that need not be prime.
///
/// ```
/// assert_eq!(ricochet::algo::prelude::AnyBinomials::new(100).choose(10, 5), 52);
/// ```
#[doc(alias("extended Lucas", "Granville", "binomial mod composite", "뤼카 정리"))]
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
    /// Builds the tables, in O(the sum of the modulus's prime powers) time and space.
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
        let (power, prime) = (Divisor::new(self.products.len() as u64), Divisor::new(self.prime));
        // The numbers whose factorials are left, as the prime is divided out of each again and again.
        let levels = std::iter::successors(Some([n, k, n - k]), |parts| {
            (parts[0] >= self.prime).then(|| parts.map(|part| prime.divide(part).0))
        });
        let mut carries = 0;
        for [n, k, rest] in levels.clone() {
            carries += (n - k - rest) as u32;
            if carries >= self.exponent {
                return 0;
            }
        }
        let times = |a: u64, factor: u64| power.divide(a * self.products[factor as usize] as u64).1;
        let (mut above, mut below, mut periods) = (1, 1, 0);
        for parts in levels {
            let [whole, chosen, left] = parts.map(|part| power.divide(part));
            (above, below) = (times(above, whole.1), times(times(below, chosen.1), left.1));
            periods += whole.0 - chosen.0 - left.0;
        }
        // The product of a whole period is 1 or -1.
        above = times(above, periods % 2 * (power.value - 1));
        above * inverse(below, power.value) % power.value * self.prime.pow(carries) % power.value
    }
}

/// Barrett's division, by a product with the reciprocal.
struct Divisor {
    value: u64,
    reciprocal: u64,
}

impl Divisor {
    fn new(value: u64) -> Self {
        Divisor { value, reciprocal: u64::MAX / value }
    }

    /// The quotient and the remainder.
    fn divide(&self, n: u64) -> (u64, u64) {
        let estimate = ((n as u128 * self.reciprocal as u128) >> 64) as u64;
        let quotient = estimate + (n - estimate * self.value >= self.value) as u64;
        (quotient, n - quotient * self.value)
    }
}

fn inverse(value: u64, modulus: u64) -> u64 {
    inverse_mod(value, modulus).unwrap()
}
