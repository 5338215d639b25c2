//! Maps x → ax + b modulo P, as pairs.

use crate::kit::{Source, P};

pub fn draw_map(source: &mut Source) -> (i64, i64) {
    (source.random.range(1..P), source.random.range(0..P))
}

/// Sends `x` through the maps in their order.
pub fn through<'a>(maps: impl IntoIterator<Item = &'a (i64, i64)>, x: i64) -> i64 {
    maps.into_iter().fold(x, |x, (a, b)| (a * x + b) % P)
}

/// Whether a queue of this length drops a map next. A `triangle` fills up and then drains.
pub fn drops(source: &mut Source, shape: &str, length: usize, is_late: bool) -> bool {
    let chance = match shape {
        "triangle" if is_late => 1.0,
        "triangle" | "growing" => 0.0,
        _ => 0.45,
    };
    length > 0 && source.random.chance(chance)
}
