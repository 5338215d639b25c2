//! A+B, as the template has it: at most 12 KiB.

use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (a, b): (i64, i64) = input.read();
    out.line(a + b);
}
