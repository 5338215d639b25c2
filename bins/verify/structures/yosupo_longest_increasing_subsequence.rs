//! Longest increasing subsequence
//!
//! - url: https://judge.yosupo.jp/problem/longest_increasing_subsequence
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate longest_increasing_subsequence
//! - reference: structures solve longest_increasing_subsequence
//! - checker: structures check longest_increasing_subsequence
//!
//! Keep the least value that ends a subsequence of each length: O(N log N).

use ricochet::algo::longest_increasing;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    let positions = longest_increasing(&input.vec::<u32>(n));
    out.line(positions.len());
    out.line(positions);
}
