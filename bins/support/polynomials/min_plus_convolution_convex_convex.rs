//! The least sums of two convex sequences.

use crate::kit::{Problem, Source, BILLION};
use crate::min_plus::{convex, min_plus, write_first};

pub fn problem() -> Problem {
    min_plus(generate)
}

fn generate(source: &mut Source) {
    let (shape, m) = write_first(source);
    let second = convex(source, m, shape, BILLION);
    source.out.line(second);
}
