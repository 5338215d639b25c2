//! The convex hull trick. Where each new slope is the least or the greatest so far, a new line can only
//! hide those at one end of the envelope.

use super::line::{answer, Line};
use std::collections::VecDeque;

/// Finds the lowest, or highest, of lines whose slopes come in order, rising or falling. For any order, use a
/// [`LiChao`](super::LiChao).
///
/// ```
/// let mut lines = ricochet::algo::LineHull::lowest();
/// lines.add_line(2, 0);
/// lines.add_line(-1, 6);
/// assert_eq!((lines.best_at(1), lines.best_at(5), lines.best_line_at(5)), (Some(2), Some(1), Some(1)));
/// ```
#[doc(alias("convex hull trick", "CHT", "monotone slopes", "monotone CHT"))]
#[doc(alias("볼록 껍질을 이용한 최적화", "컨벡스 헐 트릭"))]
#[derive(Clone, Debug)]
pub struct LineHull {
    /// The lower envelope from left to right, so with falling slopes. Each line has its index.
    lines: VecDeque<(Line, usize)>,
    added: usize,
    is_highest: bool,
}

/// Whether the middle line is nowhere below both of its neighbours.
#[inline]
fn is_hidden(left: Line, middle: Line, right: Line) -> bool {
    // It is, if it meets the left line no earlier than the right one. These are fractions of 64 bits and
    // a sign, so their cross products just fit `u128`.
    let before = middle.intercept.abs_diff(left.intercept) as u128
        * middle.slope.abs_diff(right.slope) as u128;
    let after = right.intercept.abs_diff(middle.intercept) as u128
        * left.slope.abs_diff(middle.slope) as u128;
    match (middle.intercept < left.intercept, right.intercept < middle.intercept) {
        (false, false) => before >= after,
        (true, true) => before <= after,
        (_, is_after_negative) => is_after_negative,
    }
}

impl LineHull {
    /// Makes a hull with no lines, for least values. O(1).
    pub fn lowest() -> Self {
        LineHull { lines: VecDeque::new(), added: 0, is_highest: false }
    }

    /// Makes a hull with no lines, for greatest values. O(1).
    pub fn highest() -> Self {
        LineHull { is_highest: true, ..Self::lowest() }
    }

    /// Adds `slope * x + intercept`, in amortised O(1).
    ///
    /// # Panics
    /// If the slope lies strictly between two earlier ones.
    #[track_caller]
    pub fn add_line(&mut self, slope: i64, intercept: i64) {
        let (new, index) = (Line { slope, intercept }.facing(self.is_highest), self.added);
        self.added += 1;
        let lines = &mut self.lines;
        let is_last = lines.back().map_or(true, |last| new.slope <= last.0.slope);
        assert!(is_last || new.slope >= lines[0].0.slope, "the slopes do not come in order");
        loop {
            let from_end =
                |steps: usize| lines[if is_last { lines.len() - 1 - steps } else { steps }].0;
            if !lines.is_empty() && from_end(0).slope == new.slope {
                if from_end(0).intercept <= new.intercept {
                    return;
                }
            } else if lines.len() < 2 {
                break;
            } else {
                let (left, right) = if is_last { (from_end(1), new) } else { (new, from_end(1)) };
                if !is_hidden(left, from_end(0), right) {
                    break;
                }
            }
            if is_last {
                lines.pop_back();
            } else {
                lines.pop_front();
            }
        }
        if is_last {
            lines.push_back((new, index));
        } else {
            lines.push_front((new, index));
        }
    }

    /// The best value at `x`, if there is a line. O(log n).
    ///
    /// # Panics
    /// If it does not fit `i64`.
    #[track_caller]
    pub fn best_at(&self, x: i64) -> Option<i64> {
        Some(answer(self.best(x)?.0.at(x), x, self.is_highest))
    }

    /// The index of a line that is best at `x`, in the order added. O(log n).
    pub fn best_line_at(&self, x: i64) -> Option<usize> {
        Some(self.best(x)?.1)
    }

    fn best(&self, x: i64) -> Option<(Line, usize)> {
        let (mut low, mut high) = (0, self.lines.len().checked_sub(1)?);
        while low < high {
            let middle = (low + high) / 2;
            if self.lines[middle + 1].0.at(x) < self.lines[middle].0.at(x) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        Some(self.lines[low])
    }
}
