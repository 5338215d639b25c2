//! A product under 2⁶⁴.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::series::POINT;
use std::num::Wrapping;

type Word = Wrapping<u64>;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let lengths = [0; 2].map(|_| source.count(1, 1 << 19));
    // Values at the top make the exact sums greatest, which too few primes cannot hold.
    let (low, high) = match source.shape(&["random", "greatest", "bits"]) {
        "greatest" => (u64::MAX - 1, u64::MAX),
        "bits" => (0, 1),
        _ => (0, u64::MAX),
    };
    source.out.line(lengths);
    for length in lengths {
        let row: Vec<u64> = (0..length).map(|_| source.random.range(low..=high)).collect();
        source.out.line(row);
    }
}

fn read_words(tokens: &mut Tokens, count: usize) -> Vec<Word> {
    (0..count).map(|_| Wrapping(tokens.parsed())).collect()
}

fn term(a: &[Word], b: &[Word], degree: usize) -> Word {
    let (first, last) = (degree.saturating_sub(b.len() - 1), degree.min(a.len() - 1));
    (first..=last).map(|i| a[i] * b[degree - i]).sum()
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [a, b] = input.sizes().map(|length| read_words(input, length));
    out.row((0..a.len() + b.len() - 1).map(|degree| term(&a, &b, degree)));
}

fn value(terms: &[Word]) -> Word {
    terms.iter().rev().fold(Wrapping(0), |sum, term| sum * Wrapping(POINT as u64) + term)
}

/// Errors in the top bits can cancel at a point, so a sample of the terms is worked out too.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let [a, b] = input.sizes().map(|length| read_words(input, length));
    let found = read_words(claim, a.len() + b.len() - 1);
    claim.require(value(&found) == value(&a) * value(&b), "the product has another value at a point");
    for degree in (0..found.len()).step_by(1 + found.len() / 40) {
        claim.require(found[degree] == term(&a, &b, degree), &format!("term {degree} is wrong"));
    }
}
