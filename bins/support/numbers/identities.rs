//! Identities between power series, tested at one arbitrary point.

use crate::kit::P;

pub const POINT: i64 = 271_828_183;

pub fn value(series: &[i64]) -> i64 {
    series.iter().rev().fold(0, |sum, term| (sum * POINT + term) % P)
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

/// Whether f starts with 1 and x·f′ = f·growth, which only one series does.
pub fn grows_by(f: &[i64], growth: &[i64]) -> bool {
    let slope: Vec<i64> = f.iter().zip(0..).map(|(term, degree)| term * degree % P).collect();
    f[0] == 1 && value(&slope) == value_of_product(f, growth)
}
