//! Binomials of huge numbers under a small modulus, which need not be prime.

use crate::factors::prime_factors;
use crate::kit::{Lines, Problem, Source, Tokens, BILLION};
use crate::modular::{gcd, power};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let count = source.count(1, 200_000);
    let modulus: i64 = match source.shape(&["random", "many-primes", "prime-power"]) {
        "many-primes" => 720_720,
        "prime-power" if source.is_largest() => 1 << 19,
        "prime-power" => *source.random.pick(&[1, 2, 4, 8, 9, 27, 125, 1024]),
        _ => source.random.range(1..=1_000_000),
    };
    source.out.line((count, modulus));
    for _ in 0..count {
        let top = if source.is_largest() || source.random.chance(0.5) { BILLION * BILLION } else { 100 };
        let n = source.random.range(0..=top);
        // Carries in k + (n − k) soon make the answer 0, so k is small or is made of n's own bits.
        let k = if source.is_largest() && source.random.chance(0.5) {
            (n & source.random.bits() as i64) ^ source.random.range(0..256i64)
        } else {
            let most = source.small_count(0, 60, 1000) as i64;
            source.random.range(0..=most)
        };
        let k = k.min(n);
        source.out.line((n, if source.random.chance(0.5) { k } else { n - k }));
    }
}

/// Cancels k! out of n(n − 1)…(n − k + 1).
fn by_cancelling(n: i64, k: i64, modulus: i64) -> i64 {
    let mut factors: Vec<i64> = (n - k + 1..=n).collect();
    for mut divisor in 2..=k {
        for factor in &mut factors {
            let common = gcd(*factor, divisor);
            *factor /= common;
            divisor /= common;
            if divisor == 1 {
                break;
            }
        }
    }
    factors.iter().fold(1 % modulus, |product, factor| factor % modulus * product % modulus)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let (count, modulus) = (input.size(), input.number());
    for (n, k) in input.pairs(count) {
        out.line(by_cancelling(n, k.min(n - k), modulus));
    }
}

/// Factorials under the greatest power of one prime that divides the modulus.
struct Factorials {
    prime: i64,
    modulus: i64,
    /// The products of the numbers up to each index that the prime does not divide.
    products: Vec<i64>,
}

impl Factorials {
    fn new(prime: i64, whole: i64) -> Self {
        let mut modulus = prime;
        while whole % (modulus * prime) == 0 {
            modulus *= prime;
        }
        let mut products = vec![1];
        for number in 1..=modulus {
            let factor = if number % prime == 0 { 1 } else { number };
            products.push(products[number as usize - 1] * factor % modulus);
        }
        Factorials { prime, modulus, products }
    }

    /// How often the prime divides n!, and what is left then.
    fn split(&self, mut n: i64) -> (i64, i64) {
        let (mut exponent, mut rest) = (0, 1);
        while n > 0 {
            let rounds = power(self.products[self.modulus as usize], n / self.modulus, self.modulus);
            rest = rest * rounds * self.products[(n % self.modulus) as usize] % self.modulus;
            n /= self.prime;
            exponent += n;
        }
        (exponent, rest)
    }

    fn is_binomial(&self, found: i64, n: i64, k: i64) -> bool {
        let [all, taken, left] = [n, k, n - k].map(|number| self.split(number));
        let primes = power(self.prime, all.0 - taken.0 - left.0, self.modulus);
        found * taken.1 * left.1 % self.modulus == all.1 * primes % self.modulus
    }
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let (count, modulus) = (input.size(), input.number());
    let tables: Vec<_> = prime_factors(modulus).into_iter().map(|prime| Factorials::new(prime, modulus)).collect();
    for (query, (n, k)) in input.pairs(count).into_iter().enumerate() {
        let found = claim.below(modulus as usize) as i64;
        if query % (1 + count / 300) == 0 {
            let holds = tables.iter().all(|table| table.is_binomial(found, n, k));
            claim.require(holds, &format!("query {query} is wrong"));
        }
    }
}
