//! A lazy tree of residues: at most 31 KiB.

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let mut sums = LazyTree::add_sum(input.vec::<Mod<998_244_353>>(9));
    sums.apply(2.., input.read());
    out.line(sums.query(..5));
}
