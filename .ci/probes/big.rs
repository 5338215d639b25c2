//! Big integers, with division: at most 33 KiB.

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (a, b): (BigInt, BigInt) = input.read();
    out.line(a / b);
}
