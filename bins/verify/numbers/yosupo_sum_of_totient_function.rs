//! Sum of Euler's totient
//!
//! - url: https://judge.yosupo.jp/problem/sum_of_totient_function
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: numbers generate sum_of_totient_function
//! - reference: numbers solve sum_of_totient_function
//!
//! A sieve for the small sums, and Dirichlet's hyperbola for the large: O(N^⅔).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    out.line(M::new(phi_sum(input.read())));
}
