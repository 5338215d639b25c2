//! The transform, under any modulus: at most 32 KiB.

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let terms = input.vec::<Mod<1_000_000_007>>(99);
    out.line(convolve(&terms, &terms));
}
