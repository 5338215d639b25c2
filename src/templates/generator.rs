//! Prints one random input. Give each value the problem's true bounds: rico makes most runs small,
//! and also tries the least, the extreme and the largest inputs that these bounds allow.

use ricochet::{io::Writer, random::Random};

fn main() {
    let (mut random, _) = Random::from_args();
    let mut out = Writer::stdout();
    let n = random.range(1..=200_000);
    out.line(n);
    out.list((0..n).map(|_| random.range(1..=1_000_000_000)), " ");
}
