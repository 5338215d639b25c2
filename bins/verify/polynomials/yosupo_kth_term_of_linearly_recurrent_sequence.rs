//! K-th term of a linear recurrence
//!
//! - url: https://judge.yosupo.jp/problem/kth_term_of_linearly_recurrent_sequence
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: polynomials generate kth_term_of_linearly_recurrent_sequence
//! - reference: polynomials solve kth_term_of_linearly_recurrent_sequence
//!
//! Bostan-Mori halves k with two convolutions: O(d log d log k).

use ricochet::algo::{kth_term, Mod};
use ricochet::io::Reader;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let (order, k): (usize, u64) = input.read();
    println!("{}", kth_term(&input.vec::<M>(order), &input.vec::<M>(order), k));
}
