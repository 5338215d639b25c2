//! Suffix array
//!
//! - url: https://judge.yosupo.jp/problem/suffixarray
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: strings generate suffixarray
//! - reference: strings solve suffixarray
//!
//! Induced sorting: O(N).

use ricochet::algo::suffix_array;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    out.line(suffix_array(input.bytes()));
}
