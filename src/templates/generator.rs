//! Prints one random input. The size hint runs from 1 to 100; keep small ones small.

use ricochet::{io::Writer, random::Random};

fn main() {
    let (mut random, size) = Random::from_args();
    let mut out = Writer::stdout();
    let n = random.range(1..=size);
    out.line(n);
    out.list((0..n).map(|_| random.range(1..=100)), " ");
}
