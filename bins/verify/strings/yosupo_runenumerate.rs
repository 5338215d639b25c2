//! Run enumerate
//!
//! - url: https://judge.yosupo.jp/problem/runenumerate
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: strings generate runenumerate
//! - reference: strings solve runenumerate
//!
//! Each run grows from a Lyndon word: O(N log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let found = maximal_repetitions(input.token());
    out.line(found.len());
    for run in found {
        out.line((run.period, run.start, run.end));
    }
}
