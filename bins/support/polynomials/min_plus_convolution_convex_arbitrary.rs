//! The least sums of a convex sequence and any other.

use crate::kit::{Problem, Source, BILLION};
use crate::min_plus::{convex, min_plus, write_first};

pub fn problem() -> Problem {
    min_plus(generate)
}

fn generate(source: &mut Source) {
    let (shape, m) = write_first(source);
    if shape == "random" {
        return source.row(m, 0, BILLION);
    }
    // Where the second is nearly convex too, the best pair moves at almost every index.
    let noise = if shape == "small-slopes" { 4 } else { BILLION / 8 / m as i64 };
    let mut second = convex(source, m, shape, BILLION - noise);
    for value in &mut second {
        *value += source.random.range(0..=noise);
    }
    source.out.line(second);
}
