//! Adaptive Simpson's rule. How much a piece's area changes when it is halved estimates its error. Always
//! halving the worst piece spends the calls at corners and jumps, and lets the work stop at any time.

use crate::algo::bounds::real_ends;
use std::collections::BinaryHeap;
use std::ops::RangeBounds;

const FIRST_PIECES: usize = 31;
const MOST_PIECES: usize = 1 << 18;

/// The integral of `f`, which must be finite on the whole range, to an estimated absolute error of
/// `tolerance`. It makes from 125 to about 10⁶ calls, and then gives the best it has.
///
/// A bump narrower than 1/80 of the range can be missed: split the range there.
///
/// # Panics
/// If the range is reversed or lacks an end.
///
/// ```
/// let half_disc = ricochet::algo::prelude::integrate(-1.0..=1.0, 1e-9, |x| (1.0 - x * x).sqrt());
/// assert!((half_disc - std::f64::consts::FRAC_PI_2).abs() < 1e-9);
/// ```
#[doc(alias("adaptive Simpson", "numerical integration", "quadrature"))]
#[track_caller]
pub fn integrate(
    range: impl RangeBounds<f64>,
    tolerance: f64,
    mut f: impl FnMut(f64) -> f64,
) -> f64 {
    let (low, high) = real_ends(range);
    let mut pieces = Vec::new();
    let (mut start, mut at_start) = (low, f(low));
    for left in (0..FIRST_PIECES).rev() {
        // The pieces differ in width, so that they cannot all fall in step with a periodic function.
        let share = (left as f64 + (left as f64).powi(2).sin() / 4.0) / FIRST_PIECES as f64;
        let end = start.max(high - (high - low) * share);
        let values = [at_start, f((start + end) / 2.0), f(end)];
        pieces.push(Piece::new(start, end, values, &mut f));
        (start, at_start) = (end, values[2]);
    }
    // The bits of floats that are not negative compare as the floats do.
    let mut worst: BinaryHeap<_> =
        pieces.iter().map(|piece| piece.error.to_bits()).zip(0..).collect();
    let mut error: f64 = pieces.iter().map(|piece| piece.error).sum();
    let rounding = 8.0 * f64::EPSILON * pieces.iter().map(|piece| piece.area.abs()).sum::<f64>();
    while error > tolerance.max(rounding) && pieces.len() < MOST_PIECES {
        let (_, index): (u64, usize) = worst.pop().unwrap();
        let Piece { start, end, values: [a, b, c, d, e], .. } = pieces[index];
        let middle = (start + end) / 2.0;
        error -= pieces[index].error;
        pieces[index] = Piece::new(start, middle, [a, b, c], &mut f);
        pieces.push(Piece::new(middle, end, [c, d, e], &mut f));
        for half in [index, pieces.len() - 1] {
            error += pieces[half].error;
            worst.push((pieces[half].error.to_bits(), half));
        }
    }
    pieces.iter().map(|piece| piece.area).sum()
}

#[derive(Clone, Copy)]
struct Piece {
    start: f64,
    end: f64,
    /// At five evenly spaced points.
    values: [f64; 5],
    area: f64,
    error: f64,
}

impl Piece {
    /// From the values at its start, middle and end.
    fn new(start: f64, end: f64, [a, c, e]: [f64; 3], f: &mut impl FnMut(f64) -> f64) -> Self {
        let width = end - start;
        let (b, d) = (f(start + width / 4.0), f(end - width / 4.0));
        let whole = (a + 4.0 * c + e) * width / 6.0;
        let halves = (a + 4.0 * b + 2.0 * c + 4.0 * d + e) * width / 12.0;
        // On a smooth curve the halves have a sixteenth of the whole's error, which can so be taken off.
        let area = halves + (halves - whole) / 15.0;
        Piece { start, end, values: [a, b, c, d, e], area, error: (halves - whole).abs() }
    }
}
