//! Segment tree beats. A cap that lies between a node's two greatest values changes only the copies of
//! the greatest, so it can stop there. Where it must go deeper it merges values, which pays for the trip.

use super::beats_node::Node;
use crate::algo::bounds::{checked, ends};
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// Gives sums and extremes of ranges of `i64`, while ranges are added to, capped and raised. Changes
/// take amortised O(log² n), and queries O(log n).
///
/// # Panics
/// Each method, out of range. `add`, if a value overflows.
///
/// ```
/// let mut row = ricochet::algo::SegmentBeats::new([5, 1, 9]);
/// row.cap(.., 4);
/// row.raise(..2, 2);
/// assert_eq!((row.sum(..), row.max(1..)), (10, Some(4)));
/// ```
#[doc(alias("segment tree beats", "range chmin", "range chmax", "세그먼트 트리 비츠"))]
#[derive(Clone)]
pub struct SegmentBeats {
    root: Node,
    /// The children of each inner node, in preorder.
    pairs: Vec<[Node; 2]>,
    len: usize,
}

/// How much of a node a range holds.
#[derive(Clone, Copy)]
struct Overlap {
    len: usize,
    is_whole: bool,
}

impl SegmentBeats {
    /// Builds the tree in O(n).
    pub fn new(values: impl IntoIterator<Item = i64>) -> Self {
        let values: Vec<i64> = values.into_iter().collect();
        let mut pairs = Vec::with_capacity(values.len());
        let root = if values.is_empty() { Node::filled(0, 0) } else { build(&mut pairs, &values) };
        SegmentBeats { root, pairs, len: values.len() }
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
        self.visit::<true>(range, |node, overlap| {
            if overlap.is_whole {
                node.add(amount, overlap.len);
            }
            overlap.is_whole
        });
    }

    /// Lowers to `most` each value of a range that is greater.
    #[track_caller]
    pub fn cap(&mut self, range: impl RangeBounds<usize>, most: i64) {
        self.cap_side::<0>(range, most);
    }

    /// Raises to `least` each value of a range that is less.
    #[track_caller]
    pub fn raise(&mut self, range: impl RangeBounds<usize>, least: i64) {
        self.cap_side::<1>(range, !least);
    }

    /// The sum of a range. Where values differ by 2⁶⁴ / k, it takes a step more for each k of them.
    ///
    /// # Panics
    /// If it does not fit `i64`.
    #[track_caller]
    pub fn sum(&mut self, range: impl RangeBounds<usize>) -> i64 {
        let mut sum = 0i128;
        self.visit::<false>(range, |node, overlap| {
            let part = if overlap.is_whole {
                node.exact_sum(overlap.len)
            } else {
                node.is_flat().then(|| node.extremes().0 as i128 * overlap.len as i128)
            };
            sum += part.unwrap_or(0);
            part.is_some()
        });
        assert!(i64::try_from(sum).is_ok(), "a sum does not fit its type");
        sum as i64
    }

    /// The value at `at`.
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
        self.top(range, 1).map(|top| !top)
    }

    #[track_caller]
    fn top(&mut self, range: impl RangeBounds<usize>, side: usize) -> Option<i64> {
        let mut top = None;
        self.visit::<false>(range, |node, overlap| {
            let is_known = overlap.is_whole || node.is_flat();
            if is_known {
                top = top.max(Some(node.peaks[side].top));
            }
            is_known
        });
        top
    }

    #[track_caller]
    fn cap_side<const SIDE: usize>(&mut self, range: impl RangeBounds<usize>, bound: i64) {
        self.visit::<true>(range, |node, overlap| {
            if bound >= node.peaks[SIDE].top {
                return true;
            }
            let can_stop = overlap.is_whole && (bound > node.peaks[SIDE].second || node.is_flat());
            if can_stop {
                node.cap(SIDE, bound, overlap.len);
            }
            can_stop
        });
    }

    /// Offers the nodes that meet a range to `settle`, and goes below those for which it says false.
    #[track_caller]
    fn visit<const CHANGES: bool>(
        &mut self,
        range: impl RangeBounds<usize>,
        mut settle: impl FnMut(&mut Node, Overlap) -> bool,
    ) {
        let (start, end) = ends(range, self.len);
        if start < end {
            offer::<CHANGES>(&mut self.root, &mut self.pairs, (start, end), &mut settle);
        }
    }
}

fn build(pairs: &mut Vec<[Node; 2]>, values: &[i64]) -> Node {
    let (at, half, leaf) = (pairs.len(), values.len() / 2, Node::filled(values[0], 1));
    if half == 0 {
        return leaf;
    }
    pairs.push([leaf; 2]);
    let (left, right) = (build(pairs, &values[..half]), build(pairs, &values[half..]));
    pairs[at] = [left, right];
    Node::merged(&left, &right)
}

/// `below` is the rest of the node's subtree. The range lies within that, and counts from its first leaf.
#[inline(always)]
fn offer<const CHANGES: bool>(
    node: &mut Node,
    below: &mut [[Node; 2]],
    (start, end): (usize, usize),
    settle: &mut impl FnMut(&mut Node, Overlap) -> bool,
) {
    if !settle(node, Overlap { len: end - start, is_whole: end - start > below.len() }) {
        descend::<CHANGES>(node, below, (start, end), settle);
    }
}

fn descend<const CHANGES: bool>(
    node: &mut Node,
    below: &mut [[Node; 2]],
    (start, end): (usize, usize),
    settle: &mut impl FnMut(&mut Node, Overlap) -> bool,
) {
    let len = below.len() + 1;
    let half = len / 2;
    let (children, rest) = below.split_first_mut().unwrap();
    node.push_down(children, [half, len - half]);
    let ([left, right], (below_left, below_right)) = (children, rest.split_at_mut(half - 1));
    if start < half {
        offer::<CHANGES>(left, below_left, (start, end.min(half)), settle);
    }
    if end > half {
        offer::<CHANGES>(right, below_right, (start.saturating_sub(half), end - half), settle);
    }
    if CHANGES {
        *node = Node::merged(left, right);
    }
}

impl Debug for SegmentBeats {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut copy = self.clone();
        formatter.debug_list().entries((0..self.len).map(|at| copy.get(at))).finish()
    }
}
