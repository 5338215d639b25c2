//! Maximum independent set
//!
//! - url: https://judge.yosupo.jp/problem/maximum_independent_set
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate maximum_independent_set
//! - reference: graphs solve maximum_independent_set
//! - checker: graphs check maximum_independent_set
//!
//! A largest clique of the complement, by backtracking with a bound from colours.

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let set = largest_independent_set(&Graph::undirected(n, input.vec::<(u32, u32)>(m)));
    out.line(set.len());
    out.line(set);
}
