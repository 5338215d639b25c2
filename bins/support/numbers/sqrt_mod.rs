//! Square roots under primes.

use crate::factors::prime_up_to;
use crate::kit::{Lines, Problem, Source, Tokens, Trial, BILLION, P};
use crate::modular::power;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "4 2 7 3 7 0 5 1 2",
        right: &["3 -1 0 1", "4 -1 0 1"],
        wrong: &["-1 -1 0 1", "3 2 0 1", "10 -1 0 1", "-3 -1 0 1", "3 -1 -1 1", "3 -1 0 -1"],
    };
    Problem::new(generate, solve).with_certificate(verify, trial)
}

fn generate(source: &mut Source) {
    let count = source.count(1, 100_000);
    let top = if source.is_largest() { BILLION } else { source.count(2, 100).pow(2) as i64 };
    // Tonelli and Shanks's method is slowest where many twos divide p − 1.
    let primes = match source.shape(&["random", "many-twos"]) {
        "many-twos" if source.is_largest() => vec![P, 469_762_049, 167_772_161],
        "many-twos" => vec![2, 3, 5, 17, 97, 257, 769, 12_289],
        _ => source.values(200, 2, top).into_iter().map(prime_up_to).collect(),
    };
    source.out.line(count);
    for _ in 0..count {
        let prime = *source.random.pick(&primes);
        let value = source.random.range(0..prime);
        let square = if source.random.chance(0.7) { value * value % prime } else { value };
        source.out.line((square, prime));
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        let (square, prime) = (input.number(), input.number());
        out.line((0..=prime / 2).find(|root| root * root % prime == square).unwrap_or(-1));
    }
}

/// Euler's criterion says where there is no root.
fn verify(input: &mut Tokens, claim: &mut Tokens) {
    for _ in 0..input.size() {
        let (square, prime, root) = (input.number(), input.number(), claim.number());
        if root == -1 {
            let has_root = square == 0 || power(square, (prime - 1) / 2, prime) == 1;
            claim.require(!has_root, "a root was missed");
        } else {
            claim.require((0..prime).contains(&root), "a root is out of range");
            claim.require(root * root % prime == square, "a root has another square");
        }
    }
}
