//! The product of two matrices of bits.

use crate::bits::{apply, arbitrary_vectors, draw_bits, read_words, shown};
use crate::kit::{Lines, Problem, Source, Tokens};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let [n, m, k] = [0; 3].map(|_| source.count(1, 4096));
    let rounds = if source.shape(&["random", "many-ones"]) == "random" { 1 } else { 4 };
    source.out.line((n, m, k));
    for length in [vec![m; n], vec![k; m]].concat() {
        let row = draw_bits(source, length, rounds);
        source.out.line(shown(&row, length));
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m, k] = input.sizes();
    let (a, b) = (read_words(input, n, m), read_words(input, m, k));
    for row in a {
        let mut sums = vec![b'0'; k];
        for (factor, other) in row.bytes().zip(&b) {
            for (sum, digit) in sums.iter_mut().zip(other.bytes()) {
                *sum ^= factor & digit & 1;
            }
        }
        out.line(String::from_utf8(sums).unwrap());
    }
}

/// Freivalds' test.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let [n, m, k] = input.sizes();
    let (a, b) = (read_words(input, n, m), read_words(input, m, k));
    let (found, vectors) = (read_words(claim, n, k), arbitrary_vectors(k));
    claim.require(apply(&found, &vectors) == apply(&a, &apply(&b, &vectors)), "a row is wrong");
}
