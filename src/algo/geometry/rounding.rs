//! The [rule of tolerance](super#tolerance). Each test and measure is first worked out in plain floats. Only
//! if most of it cancels is it worked out again with twice the digits.

use super::Turn;
use crate::algo::numeric::Precise;

/// The share of its size by which a rounded number may be off: some nine roundings.
pub const ROUNDING: f64 = 1e-15;

/// Whether `value` is taken to be just what was meant. Halves are, as they come from midpoints.
#[inline]
pub fn is_exact(value: f64) -> bool {
    // Floats of this size are half a unit apart.
    const SHIFT: f64 = (3u64 << 50) as f64;
    value.abs() <= 1e15 && value + SHIFT - SHIFT == value
}

/// The nearest floats, unless they would pass for an exact point though they are not. Then one takes a step
/// towards its true value, so that later tests allow for the rounding.
pub fn round_point<const N: usize>(point: [Precise; N]) -> [f64; N] {
    let mut rounded = point.map(|value| value.high + 0.0);
    if rounded.into_iter().all(is_exact) {
        let is_off = |value: &Precise| value.low.abs() > 1e-27 * value.high.abs();
        if let Some(axis) = point.iter().position(is_off) {
            rounded[axis] += (rounded[axis] * f64::EPSILON).copysign(point[axis].low);
        }
    }
    rounded
}

/// Whether `value` has 13 good digits, if it is a sum of terms whose sizes add up to `terms`.
#[inline]
pub fn keeps_digits(value: f64, terms: f64) -> bool {
    256.0 * value.abs() >= terms
}

/// How far a point may be off that was perhaps computed from others, none larger than `largest`, and
/// `extent` apart. Sums round at the first of these sizes; products, of which there are more, at the second.
#[inline]
pub fn computed_doubt(largest: f64, extent: f64) -> f64 {
    ROUNDING * (largest + 4.0 * extent)
}

/// The sign of `cross` as a turn, which is straight within `slack`.
#[inline]
pub fn turn_of(cross: f64, slack: f64) -> Turn {
    if cross > slack {
        Turn::Left
    } else if cross < -slack {
        Turn::Right
    } else {
        Turn::Straight
    }
}
