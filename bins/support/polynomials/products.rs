//! Products of polynomials, by their definition.

use crate::kit::field::{read_residues, write_rows};
use crate::kit::{Lines, Problem, Source, Tokens};

pub fn product(a: &[i64], b: &[i64], modulus: i64) -> Vec<i64> {
    let mut sums = vec![0; a.len() + b.len() - 1];
    for (i, x) in a.iter().enumerate() {
        for (j, y) in b.iter().enumerate() {
            sums[i + j] = (sums[i + j] + x * y) % modulus;
        }
    }
    sums
}

/// The problem of one product under the prime `M`.
pub fn convolution<const M: i64>() -> Problem {
    Problem::new(generate::<M>, solve::<M>).with_audit(audit::<M>)
}

fn generate<const M: i64>(source: &mut Source) {
    let lengths = [0; 2].map(|_| source.count(1, 1 << 19));
    source.out.line(lengths);
    write_rows(source, &lengths, M);
}

fn solve<const M: i64>(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    out.row(product(&input.numbers(n), &input.numbers(m), M));
}

/// Both sides have the same value at an arbitrary point.
fn audit<const M: i64>(input: &mut Tokens, claim: &mut Tokens) {
    let value =
        |terms: Vec<i64>| terms.iter().rev().fold(0, |sum, term| (sum * 271_828_183 + term) % M);
    let [n, m] = input.sizes();
    let expected = value(input.numbers(n)) * value(input.numbers(m)) % M;
    let found = value(read_residues(claim, n + m - 1, M));
    claim.require(found == expected, "the product has another value at a point");
}
