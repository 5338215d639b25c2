//! From a polynomial's values at 0, 1, … to those at c, c + 1, ….

use crate::kit::field::{dot, inverse};
use crate::kit::{Lines, Problem, Source, Tokens, P};
use crate::series::draw_terms;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let [n, m] = [0; 2].map(|_| source.count(1, 1 << 19));
    let c = match source.shape(&["random", "overlapping", "wrapping"]) {
        "overlapping" => source.random.range(0..=n as i64),
        "wrapping" => P - source.random.range(1..=m as i64),
        _ => source.random.range(0..P),
    };
    let values = draw_terms(source, n);
    source.out.line((n, m, c));
    source.out.line(values);
}

/// f(x) is the sum of C(x, k) times the k-th difference at 0.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let ([n, m], c) = (input.sizes(), input.number());
    let mut differences = input.numbers(n);
    for order in 1..n {
        for at in (order..n).rev() {
            differences[at] = (differences[at] - differences[at - 1]).rem_euclid(P);
        }
    }
    let inverses: Vec<i64> = (1..n as i64).map(inverse).collect();
    out.row((c..c + m as i64).map(|x| {
        let mut binomials = vec![1];
        for (k, scale) in inverses.iter().enumerate() {
            binomials.push(binomials[k] * (x - k as i64).rem_euclid(P) % P * scale % P);
        }
        dot(&binomials, &differences)
    }));
}

/// Lagrange's formula, for a sample of the points.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let ([n, m], c) = (input.sizes(), input.number());
    let factorial = (1..n as i64).fold(1, |product, factor| product * factor % P);
    let mut inverse_factorials = vec![inverse(factorial); n];
    for k in (1..n).rev() {
        inverse_factorials[k - 1] = inverse_factorials[k] * k as i64 % P;
    }
    let mut weights = input.numbers(n);
    for (at, weight) in weights.iter_mut().enumerate() {
        let sign = if (n - 1 - at) % 2 == 0 { 1 } else { -1 };
        *weight = sign * *weight * inverse_factorials[at] % P * inverse_factorials[n - 1 - at] % P;
    }
    for query in 0..m {
        claim.sampled(query, m, || weighted_sum(&weights, c + query as i64));
    }
}

/// The sum of each weight times the product of x − j over every index j but its own.
fn weighted_sum(weights: &[i64], x: i64) -> i64 {
    let (mut sum, mut product) = (0, 1);
    for (weight, index) in weights.iter().zip(0..) {
        sum = (sum * (x - index) + weight * product) % P;
        product = product * (x - index) % P;
    }
    sum.rem_euclid(P)
}
