//! Power series under 998,244,353, and their values at one arbitrary point.

use crate::kit::{Source, P};

pub const POINT: i64 = 271_828_183;

pub fn power(mut base: i64, mut exponent: i64) -> i64 {
    let mut result = 1;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = result * base % P;
        }
        base = base * base % P;
        exponent /= 2;
    }
    result
}

pub fn value_at(terms: &[i64], x: i64) -> i64 {
    terms.iter().rev().fold(0, |sum, term| (sum * x + term) % P)
}

pub fn value(terms: &[i64]) -> i64 {
    value_at(terms, POINT)
}

/// The value of the product, cut off at the length that both series have.
pub fn value_of_product(a: &[i64], b: &[i64]) -> i64 {
    let (mut total, mut start_of_b, mut power) = (0, 0, 1);
    for (x, y) in a.iter().rev().zip(b) {
        start_of_b = (start_of_b + y * power) % P;
        power = power * POINT % P;
        total = (total * POINT + x * start_of_b) % P;
    }
    total
}

/// One coefficient of the product. Terms that `known` does not have yet count as 0.
pub fn term_of_product(whole: &[i64], known: &[i64], degree: usize) -> i64 {
    whole[..=degree].iter().rev().zip(known).fold(0, |sum, (x, y)| (sum + x * y) % P)
}

/// x times the derivative, which keeps each term at its degree.
pub fn slope(terms: &[i64]) -> Vec<i64> {
    terms.iter().zip(0..).map(|(term, degree)| term * degree % P).collect()
}

/// Any residues, or in a drawn input often only zeros and ones, or values at the top.
pub fn draw_terms(source: &mut Source, count: usize) -> Vec<i64> {
    let ranges = [(0, P - 1), (0, P - 1), (0, P - 1), (0, 1), (0, 1), (P - 2, P - 1), (0, 0)];
    let (low, high) = if source.is_largest() { ranges[0] } else { *source.random.pick(&ranges) };
    source.values(count, low, high)
}

/// As `draw_terms`, with a last term that is not 0.
pub fn draw_polynomial(source: &mut Source, count: usize) -> Vec<i64> {
    let mut terms = draw_terms(source, count);
    terms[count - 1] = terms[count - 1].max(1);
    terms
}

/// A length, and a series with that first term.
pub fn write_series(source: &mut Source, first: i64) {
    let n = source.count(1, 500_000);
    let mut terms = draw_terms(source, n);
    terms[0] = first;
    source.out.line(n);
    source.out.line(terms);
}
