//! Longest common substring
//!
//! - url: https://judge.yosupo.jp/problem/longest_common_substring
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: strings generate longest_common_substring
//! - reference: strings solve longest_common_substring
//! - checker: strings check longest_common_substring
//!
//! One sweep over the sorted suffixes of both words: O(|S| + |T|).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (in_s, in_t) = longest_common_substring(input.bytes(), input.bytes());
    out.line((in_s.start, in_s.end, in_t.start, in_t.end));
}
