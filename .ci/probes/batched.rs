//! The vector reader: at most 19 KiB.

use ricochet::io::{Reader, Writer};

fn main() {
    let input = Reader::stdin();
    let mut out = Writer::stdout();
    let mut input = input.batched();
    out.line(input.read::<i64>() + input.read::<i64>());
}
