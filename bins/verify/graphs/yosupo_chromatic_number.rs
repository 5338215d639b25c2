//! Chromatic number
//!
//! - url: https://judge.yosupo.jp/problem/chromatic_number
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: graphs generate chromatic_number
//! - reference: graphs solve chromatic_number
//!
//! Unions of independent sets, by OR convolution: O(N² 2^N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let colours = least_colouring(&Graph::undirected(n, input.vec::<(u32, u32)>(m)));
    out.line(colours.into_iter().max().unwrap() + 1);
}
