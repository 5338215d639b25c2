//! Adaptive integration. A piece's area is that under the quartic through five samples, and how far they are from
//! a cubic estimates its error. Splitting the worst pieces spends the calls at corners and jumps.
//!
//! Pieces are split off their middle. Evenly spaced samples of a staircase or a wave can lie on a straight
//! line, but these cannot. No sample is ever dropped, so what has once been seen is not lost.

use crate::algo::bounds::real_ends;
use std::ops::RangeBounds;

const FIRST_PIECES: usize = 31;
const MOST_PIECES: usize = 1 << 21;
/// Where a piece is split, and so where its samples are.
const SPLIT: f64 = 0.485_406_196_731_842_7;
const PLACES: [f64; 5] = [0.0, SPLIT * SPLIT, SPLIT, SPLIT * (2.0 - SPLIT), 1.0];

/// The integral of `f` over a range, to an absolute error of about `tolerance`, or as near as `f64` can come.
/// Steps, corners and ranges of any width are fine. A smooth `f` takes a few hundred calls, and each
/// step a few hundred more. After about 10⁷ calls it settles for one part in 10⁹.
///
/// It knows `f` only by samples. They are dense near the ends and near 0, and elsewhere at most a
/// hundredth of the range apart. A lone bump can hide between two, so split the range at one.
///
/// # Panics
/// If the range is reversed or not finite, if a value of `f` is not finite, or if `f` is too rough to settle.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let half_disc = integrate(-1.0..=1.0, 1e-9, |x| (1.0 - x * x).sqrt());
/// assert!((half_disc - std::f64::consts::FRAC_PI_2).abs() < 1e-9);
/// assert!((integrate(0.0..=100.0, 1e-9, f64::floor) - 4950.0).abs() < 1e-9);
/// ```
#[doc(alias(
    "adaptive Simpson",
    "numerical integration",
    "quadrature",
    "수치해석",
    "미적분학",
    "적분"
))]
#[track_caller]
pub fn integrate(
    range: impl RangeBounds<f64>,
    tolerance: f64,
    mut f: impl FnMut(f64) -> f64,
) -> f64 {
    let (low, high) = real_ends(range);
    assert!((high - low).is_finite(), "the range is not finite");
    let mut f = |x: f64| {
        let value = f(x);
        assert!(value.is_finite(), "the function is {value} at {x}");
        value
    };
    let rule = Rule::new();
    let mut pieces = Vec::with_capacity(4 * FIRST_PIECES);
    let (mut start, mut at_start) = (low, f(low));
    for end in first_cuts(low, high) {
        let values = [at_start, f(start + (end - start) * SPLIT), f(end)];
        pieces.push(rule.piece(start, end, values, &mut f));
        (start, at_start) = (end, values[2]);
    }
    let mut rough_splits = 0;
    loop {
        let (mut error, mut worst, mut size) = (0.0, 0.0, 0.0);
        for piece in &pieces {
            error += piece.error();
            size += piece.area.abs();
            if piece.error() > worst {
                worst = piece.error();
            }
        }
        let count = pieces.len();
        let goal = tolerance.max(size * 32.0 * f64::EPSILON);
        let is_close = error <= goal;
        if count >= MOST_PIECES {
            assert!(is_close || error <= size * 1e-9, "the function is too rough to integrate");
            break;
        }
        let least_split = worst.min(error / count as f64).max(worst / 32.0);
        // Where there are some steps there may be more, so as much work goes into an even search. So it does
        // on a wide range that seems blank.
        let mut widest = (high - low) / rough_splits.min(1 << 16) as f64;
        if size <= tolerance {
            widest = widest.min(((high - low) / 4096.0).max(4.0));
        }
        for index in 0..count {
            let piece = &pieces[index];
            let is_wanted = if is_close {
                piece.end - piece.start > widest || piece.has_trace()
            } else {
                piece.error() >= least_split && error > goal
            };
            if is_wanted {
                let (first, second) = rule.halves(piece, &mut f);
                error += first.error() + second.error() - piece.error();
                rough_splits += usize::from(first.is_rough && !is_close);
                pieces[index] = first;
                pieces.push(second);
            }
        }
        if pieces.len() == count {
            break;
        }
    }
    pieces.iter().fold(super::Precise::default(), |sum, piece| sum + piece.area.into()).high
}

/// The ends of the first pieces, rising. They shrink towards the ends of the range and towards 0, where a
/// function on a wide range tends to have all its weight.
fn first_cuts(low: f64, high: f64) -> Vec<f64> {
    let width = high - low;
    let mut cuts = Vec::with_capacity(2 * FIRST_PIECES);
    for at in 1..FIRST_PIECES {
        let jitter = (at * at % 17) as f64 / 73.7;
        cuts.push(low + width * ((at as f64 + jitter) / FIRST_PIECES as f64));
    }
    let mut gap = width / FIRST_PIECES as f64;
    while gap > (width / 1000.0).min(1.0) {
        gap /= 7.3;
        cuts.extend([low + gap, high - gap, -gap, gap]);
    }
    cuts.retain(|&cut| low < cut && cut < high);
    cuts.push(high);
    cuts.sort_unstable_by(f64::total_cmp);
    cuts
}

#[derive(Clone, Copy)]
struct Piece {
    start: f64,
    end: f64,
    /// At `PLACES`.
    values: [f64; 5],
    area: f64,
    /// How far the area may be off, if the function is smooth.
    estimate: f64,
    /// Whether it may have a step or a corner, which the estimate understates.
    is_rough: bool,
}

impl Piece {
    fn error(&self) -> f64 {
        self.estimate * if self.is_rough { 16.0 } else { 1.0 }
    }

    /// Whether the inside stands far above the ends. However faint, that may be the foot of a bump.
    fn has_trace(&self) -> bool {
        let [a, b, c, d, e] = self.values.map(f64::abs);
        b + c + d > 100.0 * (a + e)
    }
}

/// What each sample adds to the area of a piece of width 1, and to the estimate of its error.
struct Rule([(f64, f64); 5]);

impl Rule {
    fn new() -> Self {
        Rule(std::array::from_fn(|own| {
            // The quartic that is 1 at this place and 0 at the others, from its constant up.
            let (mut terms, mut at_own) = ([1.0, 0.0, 0.0, 0.0, 0.0], 1.0);
            for other in (0..5).filter(|&other| other != own) {
                for power in (0..5).rev() {
                    let below = if power > 0 { terms[power - 1] } else { 0.0 };
                    terms[power] = below - terms[power] * (PLACES[other] - 0.5);
                }
                at_own *= PLACES[own] - PLACES[other];
            }
            // It is measured from the middle, where odd powers add no area.
            ((terms[0] + terms[2] / 12.0 + terms[4] / 80.0) / at_own, 1.0 / (128.0 * at_own))
        }))
    }

    fn halves(&self, piece: &Piece, f: &mut impl FnMut(f64) -> f64) -> (Piece, Piece) {
        let Piece { start, end, values: [a, b, c, d, e], estimate, .. } = *piece;
        let middle = start + (end - start) * SPLIT;
        let mut first = self.piece(start, middle, [a, b, c], f);
        let mut second = self.piece(middle, end, [c, d, e], f);
        // A smooth curve bends much alike in both halves.
        let is_rough =
            first.estimate > 8.0 * second.estimate || second.estimate > 8.0 * first.estimate;
        (first.is_rough, second.is_rough) = (is_rough, is_rough);
        // An estimate that falls much faster than on a smooth curve may be small by luck.
        if first.estimate + second.estimate < estimate / 32.0 {
            (first.estimate, second.estimate) = (estimate / 64.0, estimate / 64.0);
        }
        (first, second)
    }

    /// From the values at its start, at its split and at its end.
    #[inline]
    fn piece(
        &self,
        start: f64,
        end: f64,
        [a, c, e]: [f64; 3],
        f: &mut impl FnMut(f64) -> f64,
    ) -> Piece {
        let (width, middle) = (end - start, start + (end - start) * SPLIT);
        let (b, d) = (f(start + (middle - start) * SPLIT), f(middle + (end - middle) * SPLIT));
        let values = [a, b, c, d, e];
        let (mut mean, mut bend, mut swing) = (c, 0.0, 0.0);
        for (value, (share, sway)) in values.into_iter().zip(self.0) {
            mean += (value - c) * share;
            bend += (value - c) * sway;
            swing += (value - c).abs();
        }
        // No split can mend what comes from the rounding of x itself.
        let blur = swing * (start.abs() + end.abs()) * f64::EPSILON / 8.0;
        let estimate = (bend.abs() * width - blur).max(0.0);
        Piece { start, end, values, area: mean * width, estimate, is_rough: true }
    }
}
