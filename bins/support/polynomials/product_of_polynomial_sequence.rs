//! The product of many polynomials.

use crate::kit::field::read_residues;
use crate::kit::{Lines, Problem, Source, Tokens, P};
use crate::products::product;
use crate::series::{draw_polynomial, value};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let total = source.count(0, 500_000);
    let mut degrees = match source.shape(&["random", "linear", "unbalanced"]) {
        "linear" => vec![1; total],
        // One long factor, which must not be multiplied again for each of the others.
        "unbalanced" => [vec![total / 2], vec![1; total / 2], vec![0; total / 4]].concat(),
        _ => {
            let count = source.random.range(1..=total.max(1));
            source.random.partition(total, count, 0)
        }
    };
    source.random.shuffle(&mut degrees);
    source.out.line(degrees.len());
    for degree in degrees {
        let factor = draw_polynomial(source, degree + 1);
        source.out.line((degree, factor));
    }
}

fn read_factor(input: &mut Tokens) -> Vec<i64> {
    let degree = input.size();
    input.numbers(degree + 1)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let mut whole = vec![1];
    for _ in 0..input.size() {
        whole = product(&whole, &read_factor(input), P);
    }
    out.row(whole);
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let (mut degree, mut expected) = (0, 1);
    for _ in 0..input.size() {
        let factor = read_factor(input);
        degree += factor.len() - 1;
        expected = expected * value(&factor) % P;
    }
    let found = value(&read_residues(claim, degree + 1, P));
    claim.require(found == expected, "the product has another value at a point");
}
