//! Number of distinct substrings
//!
//! - url: https://judge.yosupo.jp/problem/number_of_substrings
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: strings generate number_of_substrings
//! - reference: strings solve number_of_substrings
//!
//! A substring is a prefix of a suffix. In sorted order, it repeats just where a suffix agrees with
//! the one before: O(N).

use ricochet::algo::{lcp_array, suffix_array};
use ricochet::io::Reader;

fn main() {
    let mut input = Reader::stdin();
    let text = input.bytes();
    let repeats: u64 =
        lcp_array(&text, &suffix_array(&text)).into_iter().map(|length| length as u64).sum();
    let n = text.len() as u64;
    println!("{}", n * (n + 1) / 2 - repeats);
}
