//! Li Chao tree. A node keeps the line that is best at the middle of its span. Two lines cross once,
//! so the loser can be best in one half at most, and goes down there.

use super::line::{answer, Line};
use crate::algo::bounds::{closed_ends, open_ends};
use std::ops::RangeBounds;

/// Finds the lowest, or highest, of a growing set of lines at any integer `x`. Lines may come in any
/// order. W is the width of the span of `x`.
///
/// ```
/// let mut lines = ricochet::algo::LiChao::lowest(-100..=100);
/// assert_eq!(lines.best_at(0), None);
/// lines.add_line(2, 0);
/// lines.add_line(-1, 6);
/// assert_eq!((lines.best_at(1), lines.best_at(5)), (Some(2), Some(1)));
/// ```
#[doc(alias("Li Chao tree", "convex hull trick", "CHT", "리-차오 트리"))]
#[doc(alias("볼록 껍질을 이용한 최적화"))]
#[derive(Clone, Debug)]
pub struct LiChao {
    nodes: Vec<Node>,
    span: Span,
    is_highest: bool,
    /// If the places are known, spans are of indices into them.
    places: Option<Vec<i64>>,
}

/// Half-open.
type Span = (i64, i64);

/// A missing child is 0.
#[derive(Clone, Debug, Default)]
struct Node {
    line: Option<Line>,
    children: [u32; 2],
}

#[inline]
fn middle((low, high): Span) -> i64 {
    low + (high - low) / 2
}

#[inline]
fn half(span: Span, side: usize) -> Span {
    [(span.0, middle(span)), (middle(span), span.1)][side]
}

impl LiChao {
    /// Makes a tree with no lines, for least values at any `x` in `span`. O(1).
    ///
    /// # Panics
    /// If the range is reversed, lacks an end, or goes beyond ±2⁶².
    #[track_caller]
    pub fn lowest(span: impl RangeBounds<i64>) -> Self {
        let (low, high) = closed_ends(span).map_or((0, 0), |(first, last)| (first, last + 1));
        assert!(low.abs().max(high) < 1 << 62, "the span must lie within ±2^62");
        LiChao {
            nodes: vec![Node::default()],
            span: (low as i64, high as i64),
            is_highest: false,
            places: None,
        }
    }

    /// As [`lowest`](Self::lowest), for greatest values.
    #[track_caller]
    pub fn highest(span: impl RangeBounds<i64>) -> Self {
        LiChao { is_highest: true, ..Self::lowest(span) }
    }

    /// The same kind of tree with no lines, for questions at these places alone. W is then their number,
    /// and the memory O(W) however many segments there are. O(W log W).
    ///
    /// ```
    /// let mut lines = ricochet::algo::LiChao::lowest(0..100).only_at([7, 90]);
    /// lines.add_segment(1, 0, ..50);
    /// assert_eq!((lines.best_at(7), lines.best_at(90)), (Some(7), None));
    /// ```
    pub fn only_at(self, places: impl IntoIterator<Item = i64>) -> Self {
        let mut places: Vec<i64> = places.into_iter().collect();
        places.sort_unstable();
        places.dedup();
        LiChao {
            nodes: vec![Node::default()],
            span: (0, places.len() as i64),
            places: Some(places),
            ..self
        }
    }

    /// Adds `slope * x + intercept`, in O(log W).
    pub fn add_line(&mut self, slope: i64, intercept: i64) {
        self.sink(Line { slope, intercept }.facing(self.is_highest), 0, self.span);
    }

    /// Adds a line that exists only over `span`, in O(log² W). Unless earlier lines hide it, it takes
    /// about 1 KB of memory where W is 10⁹, which [`only_at`](Self::only_at) spares.
    ///
    /// # Panics
    /// If the range is reversed.
    #[track_caller]
    pub fn add_segment(&mut self, slope: i64, intercept: i64, span: impl RangeBounds<i64>) {
        let Some((mut first, mut last)) = open_ends(span) else { return };
        if let Some(places) = &self.places {
            first = places.partition_point(|&x| x < first) as i64;
            last = places.partition_point(|&x| x <= last) as i64 - 1;
        }
        let part = (first.max(self.span.0), last.min(self.span.1 - 1) + 1);
        if part.0 < part.1 {
            self.spread(Line { slope, intercept }.facing(self.is_highest), 0, self.span, part);
        }
    }

    /// The best value at `x`, if a line is there, in O(log W).
    ///
    /// # Panics
    /// If `x` is out of the span or not one of the places, or the value does not fit `i64`.
    #[track_caller]
    pub fn best_at(&self, x: i64) -> Option<i64> {
        let (mut node, mut span) = (0, self.span);
        let at = match &self.places {
            Some(places) => places.binary_search(&x).map_or(-1, |at| at as i64),
            None => x,
        };
        assert!(at >= 0 || self.places.is_none(), "{x} is not one of the places");
        assert!(span.0 <= at && at < span.1, "{x} is out of {}..{}", span.0, span.1);
        let mut best = i128::MAX;
        loop {
            if let Some(line) = self.nodes[node].line {
                best = best.min(line.at(x));
            }
            let side = (at >= middle(span)) as usize;
            (node, span) = (self.nodes[node].children[side] as usize, half(span, side));
            if node == 0 {
                break;
            }
        }
        if best == i128::MAX {
            return None;
        }
        Some(answer(best, x, self.is_highest))
    }

    /// Sinks a line from each node that lies within `part`, which is within this node's span.
    fn spread(&mut self, line: Line, node: usize, span: Span, part: Span) {
        if part == span {
            return self.sink(line, node, span);
        }
        // Most segments are hidden by a line high in the tree.
        if let Some(kept) = self.nodes[node].line {
            if !self.beats(line, kept, part.0) && !self.beats(line, kept, part.1 - 1) {
                return;
            }
        }
        for side in 0..2 {
            let span = half(span, side);
            let part = (part.0.max(span.0), part.1.min(span.1));
            if part.0 < part.1 {
                let child = self.child(node, side);
                self.spread(line, child, span, part);
            }
        }
    }

    fn sink(&mut self, mut line: Line, mut node: usize, mut span: Span) {
        while span.0 < span.1 {
            let mut kept = *self.nodes[node].line.get_or_insert(line);
            if self.beats(line, kept, middle(span)) {
                self.nodes[node].line = Some(line);
                (line, kept) = (kept, line);
            }
            let side = (line.slope < kept.slope) as usize;
            if !self.beats(line, kept, [span.0, span.1 - 1][side]) {
                return;
            }
            (node, span) = (self.child(node, side), half(span, side));
        }
    }

    #[inline]
    fn beats(&self, line: Line, other: Line, at: i64) -> bool {
        let x = self.places.as_ref().map_or(at, |places| places[at as usize]);
        line.at(x) < other.at(x)
    }

    fn child(&mut self, node: usize, side: usize) -> usize {
        if self.nodes[node].children[side] == 0 {
            self.nodes[node].children[side] = self.nodes.len() as u32;
            self.nodes.push(Node::default());
        }
        self.nodes[node].children[side] as usize
    }
}
