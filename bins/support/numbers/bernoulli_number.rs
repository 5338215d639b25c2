//! The Bernoulli numbers.

use crate::bounds::write_last_index;
use crate::identities::value_of_product;
use crate::kit::field::{dot, inverse, read_residues};
use crate::kit::{Lines, Problem, Tokens, P};

pub fn problem() -> Problem {
    Problem::new(write_last_index, solve).with_audit(audit)
}

/// For m > 0, the sum of C(m + 1, k)·Bₖ over k ≤ m is 0.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let (mut numbers, mut binomials) = (vec![1], vec![1, 1]);
    for m in 1..=input.size() {
        binomials.push(0);
        for k in (1..=m + 1).rev() {
            binomials[k] = (binomials[k] + binomials[k - 1]) % P;
        }
        numbers.push((P - dot(&numbers, &binomials)) * inverse(m as i64 + 1) % P);
    }
    out.row(numbers);
}

/// The series of Bₖ/k! times (eˣ − 1)/x is 1.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let count = input.size() + 1;
    let factorial = (1..=count as i64).fold(1, |product, factor| product * factor % P);
    let mut inverse_factorials = vec![inverse(factorial); count + 1];
    for k in (1..=count).rev() {
        inverse_factorials[k - 1] = inverse_factorials[k] * k as i64 % P;
    }
    let numbers = read_residues(claim, count, P);
    let series: Vec<i64> = numbers.iter().zip(&inverse_factorials).map(|(b, scale)| b * scale % P).collect();
    claim.require(value_of_product(&series, &inverse_factorials[1..]) == 1, "the series is not x/(e^x - 1)");
}
