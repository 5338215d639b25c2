//! Segment tree beats. A cap that lies between a node's two greatest values changes only the copies of
//! the greatest, so it can stop there. Where it must go deeper it merges values, which pays for the trip.

use crate::algo::bounds::{checked, ends};
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// Sums and extremes of ranges of `i64`, while ranges are added to, capped and raised. Changes take
/// amortised O(log² n), and queries O(log n). Values stay within ±2⁶², and sums must fit.
///
/// # Panics
/// Each method, out of range.
///
/// ```
/// let mut row = ricochet::algo::prelude::SegmentBeats::new([5, 1, 9]);
/// row.cap(.., 4);
/// row.raise(..2, 2);
/// assert_eq!((row.sum(..), row.max(1..)), (10, Some(4)));
/// ```
#[doc(alias("segment tree beats", "range chmin", "range chmax"))]
#[derive(Clone)]
pub struct SegmentBeats {
    nodes: Vec<Node>,
    len: usize,
}

/// The two greatest distinct values, and how often the first occurs.
#[derive(Clone, Copy)]
struct Peak {
    top: i64,
    second: i64,
    count: i64,
}

const ABSENT: i64 = i64::MIN;
/// The least values are kept as the greatest of the negated ones, so one routine serves both.
const SIGNS: [i64; 2] = [1, -1];

#[derive(Clone, Copy)]
struct Node {
    peaks: [Peak; 2],
    sum: i64,
    /// What has yet to be added to the children.
    waiting: i64,
}

impl Peak {
    fn merged(self, other: Peak) -> Peak {
        let (high, low) = if self.top >= other.top { (self, other) } else { (other, self) };
        if high.top == low.top {
            return Peak {
                second: high.second.max(low.second),
                count: high.count + low.count,
                ..high
            };
        }
        Peak { second: high.second.max(low.top), ..high }
    }
}

impl Node {
    fn single(value: i64) -> Node {
        let peak = |top| Peak { top, second: ABSENT, count: 1 };
        Node { peaks: [peak(value), peak(-value)], sum: value, waiting: 0 }
    }

    fn add(&mut self, amount: i64, len: usize) {
        for (peak, sign) in self.peaks.iter_mut().zip(SIGNS) {
            peak.top += sign * amount;
            if peak.second != ABSENT {
                peak.second += sign * amount;
            }
        }
        self.sum += amount * len as i64;
        self.waiting += amount;
    }

    /// Lowers one side's top to a bound that is above its second.
    fn cap(&mut self, side: usize, bound: i64) {
        let Peak { top, count, .. } = self.peaks[side];
        if bound >= top {
            return;
        }
        self.sum -= SIGNS[side] * (top - bound) * count;
        self.peaks[side].top = bound;
        let other = &mut self.peaks[1 - side];
        if other.top == -top {
            other.top = -bound;
        } else if other.second == -top {
            other.second = -bound;
        }
    }
}

impl SegmentBeats {
    /// O(n).
    pub fn new(values: impl IntoIterator<Item = i64>) -> Self {
        let values: Vec<i64> = values.into_iter().collect();
        let mut tree =
            SegmentBeats { nodes: vec![Node::single(0); 2 * values.len()], len: values.len() };
        let mut values = values.into_iter();
        tree.visit(.., |node, len| {
            if len == 1 {
                *node = Node::single(values.next().unwrap());
            }
            len == 1
        });
        tree
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds `amount` to every value of a range.
    #[track_caller]
    pub fn add(&mut self, range: impl RangeBounds<usize>, amount: i64) {
        self.visit(range, |node, len| {
            node.add(amount, len);
            true
        });
    }

    /// Lowers to `most` each value of a range that is greater.
    #[track_caller]
    pub fn cap(&mut self, range: impl RangeBounds<usize>, most: i64) {
        self.cap_side(range, 0, most);
    }

    /// Raises to `least` each value of a range that is less.
    #[track_caller]
    pub fn raise(&mut self, range: impl RangeBounds<usize>, least: i64) {
        self.cap_side(range, 1, least.saturating_neg());
    }

    /// The sum of a range.
    #[track_caller]
    pub fn sum(&mut self, range: impl RangeBounds<usize>) -> i64 {
        let mut sum = 0;
        self.visit(range, |node, _| {
            sum += node.sum;
            true
        });
        sum
    }

    /// One value.
    #[track_caller]
    pub fn get(&mut self, at: usize) -> i64 {
        self.sum(checked(at, self.len)..=at)
    }

    /// The greatest value of a range, unless it is empty.
    #[track_caller]
    pub fn max(&mut self, range: impl RangeBounds<usize>) -> Option<i64> {
        self.top(range, 0)
    }

    /// The least value of a range, unless it is empty.
    #[track_caller]
    pub fn min(&mut self, range: impl RangeBounds<usize>) -> Option<i64> {
        self.top(range, 1).map(|top| -top)
    }

    #[track_caller]
    fn top(&mut self, range: impl RangeBounds<usize>, side: usize) -> Option<i64> {
        let mut top = None;
        self.visit(range, |node, _| {
            top = top.max(Some(node.peaks[side].top));
            true
        });
        top
    }

    #[track_caller]
    fn cap_side(&mut self, range: impl RangeBounds<usize>, side: usize, bound: i64) {
        self.visit(range, |node, _| {
            let can_stop = bound > node.peaks[side].second;
            if can_stop {
                node.cap(side, bound);
            }
            can_stop
        });
    }

    /// Offers the nodes within a range to `settle`, from the left, and goes below those that it leaves.
    #[track_caller]
    fn visit(
        &mut self,
        range: impl RangeBounds<usize>,
        mut settle: impl FnMut(&mut Node, usize) -> bool,
    ) {
        let (start, end) = ends(range, self.len);
        if start < end {
            descend(&mut self.nodes[..2 * self.len - 1], start, end, &mut settle);
        }
    }
}

/// `nodes` is a subtree in preorder, and the range counts from its first leaf.
fn descend(
    nodes: &mut [Node],
    start: usize,
    end: usize,
    settle: &mut impl FnMut(&mut Node, usize) -> bool,
) {
    let len = nodes.len() / 2 + 1;
    let (node, below) = nodes.split_first_mut().unwrap();
    if start == 0 && end >= len && settle(node, len) {
        return;
    }
    let half = len / 2;
    let (left, right) = below.split_at_mut(2 * half - 1);
    for (child, len) in [(&mut left[0], half), (&mut right[0], len - half)] {
        child.add(node.waiting, len);
        child.cap(0, node.peaks[0].top);
        child.cap(1, node.peaks[1].top);
    }
    if start < half {
        descend(left, start, end, settle);
    }
    if end > half {
        descend(right, start.saturating_sub(half), end - half, settle);
    }
    let peak = |side: usize| left[0].peaks[side].merged(right[0].peaks[side]);
    *node = Node { peaks: [peak(0), peak(1)], sum: left[0].sum + right[0].sum, waiting: 0 };
}

impl Debug for SegmentBeats {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut copy = self.clone();
        formatter.debug_list().entries((0..self.len).map(|at| copy.sum(at..=at))).finish()
    }
}
