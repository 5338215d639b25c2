//! Multipoint evaluation
//!
//! - url: https://judge.yosupo.jp/problem/multipoint_evaluation
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: polynomials generate multipoint_evaluation
//! - reference: polynomials solve multipoint_evaluation
//!
//! A walk down the tree of the points' products: O(N log² N).

use ricochet::algo::prelude::*;

type P = Poly<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    out.line(P::from(input.vec(n)).at_each(&input.vec(m)));
}
