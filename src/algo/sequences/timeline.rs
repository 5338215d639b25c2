//! Deletion by undoing. An item's lifespan is O(log t) nodes of a segment tree over time, and a walk
//! round that tree adds each on the way down and undoes it on the way back.

use crate::algo::bounds::ends;
use crate::algo::structures::{cover, Buckets};
use std::ops::RangeBounds;

/// What [`timeline`] asks for next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimelineStep {
    /// The item of this index is added.
    Add(usize),
    /// The latest addition that stands, which was of this item, is undone.
    Undo(usize),
    /// The items that are in are now those that live at this time.
    Answer(usize),
}

/// Visits the times `0..times` in order, with each item added during its lifespan, for a structure that can
/// only add and undo. O(times + n log times) steps.
///
/// # Panics
/// If a lifespan is reversed or out of range.
///
/// ```
/// use ricochet::algo::{timeline, TimelineStep::*};
///
/// let (heights, mut tallest, mut seen) = ([5, 9], vec![0], Vec::new());
/// timeline(3, [0..3, 1..2], |step| match step {
///     Add(item) => tallest.push(heights[item].max(tallest[tallest.len() - 1])),
///     Undo(_) => tallest.truncate(tallest.len() - 1),
///     Answer(_) => seen.extend(tallest.last().copied()),
/// });
/// assert_eq!(seen, [5, 9, 5]);
/// ```
#[doc(alias("offline deletion", "segment tree on time"))]
#[doc(alias("오프라인 동적 연결성 판정", "오프라인 쿼리"))]
#[track_caller]
pub fn timeline(
    times: usize,
    lifespans: impl IntoIterator<Item = impl RangeBounds<usize>>,
    mut take: impl FnMut(TimelineStep),
) {
    let leaves = times.next_power_of_two();
    let mut pieces = Vec::new();
    for (lifespan, item) in lifespans.into_iter().zip(0u32..) {
        let (start, end) = ends(lifespan, times);
        // What lasts to the end may as well fill the tree, which takes fewer nodes.
        let end = if start < end && end == times { leaves } else { end };
        pieces.extend(cover(leaves + start, leaves + end).map(|(node, _)| (node as u32, item)));
    }
    walk(&Buckets::new(2 * leaves, &pieces), 1, times, &mut take);
}

fn walk(items: &Buckets<u32>, node: usize, times: usize, take: &mut impl FnMut(TimelineStep)) {
    let here = &items[node];
    for &item in here {
        take(TimelineStep::Add(item as usize));
    }
    match node.checked_sub(times.next_power_of_two()) {
        Some(time) if time < times => take(TimelineStep::Answer(time)),
        Some(_) => {}
        None => {
            walk(items, 2 * node, times, take);
            walk(items, 2 * node + 1, times, take);
        }
    }
    for &item in here.iter().rev() {
        take(TimelineStep::Undo(item as usize));
    }
}
