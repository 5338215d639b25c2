//! One small structure, through the prelude: at most 14 KiB.

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let mut sets = Dsu::new(input.read());
    out.line(sets.union(input.read(), input.read()));
}
