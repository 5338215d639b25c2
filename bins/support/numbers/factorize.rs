//! Each number's prime factors.

use crate::kit::{Lines, Problem, Tokens};
use crate::primes::{is_large_prime, write_numbers};

pub fn problem() -> Problem {
    Problem::new(|source| write_numbers(source, 100), solve).with_audit(audit)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        let (mut n, mut factors, mut divisor) = (input.number(), Vec::new(), 2);
        while n > 1 {
            if divisor * divisor > n {
                divisor = n;
            }
            if n % divisor == 0 {
                factors.push(divisor);
                n /= divisor;
            } else {
                divisor += 1;
            }
        }
        out.row([vec![factors.len() as i64], factors].concat());
    }
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    for _ in 0..input.size() {
        let count = claim.size();
        let factors = claim.numbers(count);
        let product = factors.iter().try_fold(1i64, |product, &factor| product.checked_mul(factor));
        claim.require(product == Some(input.number()), "the factors make another number");
        claim.require(factors.iter().all(|&factor| is_large_prime(factor)), "a factor is no prime");
        claim.require(factors.windows(2).all(|two| two[0] <= two[1]), "the factors do not rise");
    }
}
