//! Find a linear recurrence
//!
//! - url: https://judge.yosupo.jp/problem/find_linear_recurrence
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: algebra_gen find_linear_recurrence
//! - reference: algebra_ref find_linear_recurrence
//! - checker: algo_check find_linear_recurrence
//!
//! Berlekamp-Massey: O(N²).

use ricochet::algo::{berlekamp_massey, Mod};
use ricochet::io::Reader;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let n: usize = input.read();
    let coefficients: Vec<String> =
        berlekamp_massey(&input.vec::<M>(n)).iter().map(M::to_string).collect();
    println!("{}\n{}", coefficients.len(), coefficients.join(" "));
}
