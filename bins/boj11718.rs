//! Echo (그대로 출력하기)
//!
//! - url: https://acmicpc.net/problem/11718
//! - time: 1 s
//! - memory: 256 MB
//! - generator: io_gen 11718
//! - reference: io_ref 11718
//!
//! Each line goes out as it came in, spaces and all.

use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    while let Some(line) = input.line_bytes() {
        out.bytes(line);
        out.put('\n');
    }
}
