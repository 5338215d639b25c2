//! The convex hull trick. Where each new slope is the least or the greatest so far, a new line can only
//! hide those at one end of the envelope.

use std::collections::VecDeque;

/// The lowest, or highest, of lines whose slopes come in order, rising or falling. Slopes and intercepts are
/// within ±2⁶², and the best value must fit `i64`. For any order, use a [`LiChao`](super::LiChao).
///
/// ```
/// let mut lines = ricochet::algo::prelude::LineHull::lowest();
/// lines.add_line(2, 0);
/// lines.add_line(-1, 6);
/// assert_eq!((lines.best_at(1), lines.best_at(5), lines.best_line_at(5)), (Some(2), Some(1), Some(1)));
/// ```
#[doc(alias("convex hull trick", "CHT", "monotone slopes"))]
#[derive(Clone, Debug)]
pub struct LineHull {
    /// The lower envelope from left to right, so with falling slopes.
    lines: VecDeque<Line>,
    added: usize,
    sign: i64,
}

#[derive(Clone, Copy, Debug)]
struct Line {
    slope: i64,
    intercept: i64,
    index: usize,
}

impl Line {
    fn at(&self, x: i64) -> i128 {
        self.slope as i128 * x as i128 + self.intercept as i128
    }

    /// Whether it is nowhere below both of its neighbours.
    fn is_hidden(&self, left: &Line, right: &Line) -> bool {
        let rise = (self.intercept - left.intercept) as i128 * (self.slope - right.slope) as i128;
        rise >= (right.intercept - self.intercept) as i128 * (left.slope - self.slope) as i128
    }
}

impl LineHull {
    /// For least values. O(1).
    pub fn lowest() -> Self {
        LineHull { lines: VecDeque::new(), added: 0, sign: 1 }
    }

    /// For greatest values. O(1).
    pub fn highest() -> Self {
        LineHull { sign: -1, ..Self::lowest() }
    }

    /// Adds `slope * x + intercept`, in amortised O(1).
    ///
    /// # Panics
    /// If the slope lies strictly between two earlier ones.
    #[track_caller]
    pub fn add_line(&mut self, slope: i64, intercept: i64) {
        let new =
            Line { slope: slope * self.sign, intercept: intercept * self.sign, index: self.added };
        self.added += 1;
        let lines = &mut self.lines;
        let is_last = lines.back().map_or(true, |last| new.slope <= last.slope);
        assert!(is_last || new.slope >= lines[0].slope, "the slopes do not come in order");
        loop {
            let from_end =
                |steps: usize| lines[if is_last { lines.len() - 1 - steps } else { steps }];
            if !lines.is_empty() && from_end(0).slope == new.slope {
                if from_end(0).intercept <= new.intercept {
                    return;
                }
            } else if lines.len() < 2 {
                break;
            } else {
                let (left, right) = if is_last { (from_end(1), new) } else { (new, from_end(1)) };
                if !from_end(0).is_hidden(&left, &right) {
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
            lines.push_back(new);
        } else {
            lines.push_front(new);
        }
    }

    /// The best value at `x`, if there is a line. O(log n).
    pub fn best_at(&self, x: i64) -> Option<i64> {
        self.best(x).map(|line| line.at(x) as i64 * self.sign)
    }

    /// The index of a line that is best at `x`, in the order added. O(log n).
    pub fn best_line_at(&self, x: i64) -> Option<usize> {
        self.best(x).map(|line| line.index)
    }

    fn best(&self, x: i64) -> Option<&Line> {
        let (mut low, mut high) = (0, self.lines.len().checked_sub(1)?);
        while low < high {
            let middle = (low + high) / 2;
            if self.lines[middle + 1].at(x) < self.lines[middle].at(x) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        Some(&self.lines[low])
    }
}
