//! The union of rectangles, by a sweep. A tree over the y axis counts the rectangles that span each
//! node. A rectangle leaves by the nodes where it came, so no count is ever pushed down.

use super::Point;

/// The area that at least one rectangle covers. Each has sides along the axes, and is given by any two
/// opposite corners. O(n log n).
///
/// # Panics
/// If two y coordinates are 2³² or more apart, or the area does not fit `i64`.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let square = |at| (Point::new(at, at), Point::new(at + 2, at + 2));
/// assert_eq!(rectangle_union_area(&[square(0), square(1)]), 7);
/// ```
#[doc(alias(
    "union of rectangles",
    "Klee measure",
    "sweep line",
    "스위핑",
    "직사각형의 합집합 넓이"
))]
#[track_caller]
pub fn rectangle_union_area(rectangles: &[(Point, Point)]) -> i64 {
    let mut ys: Vec<(i64, usize)> =
        rectangles.iter().flat_map(|(a, b)| [a.y, b.y]).zip(0..).collect();
    ys.sort_unstable_by_key(|&(y, _)| y);
    let [(bottom, _), .., (top, _)] = ys[..] else { return 0 };
    assert!(top.abs_diff(bottom) < 1 << 32, "two y coordinates are 2^32 or more apart");
    // Leaf `i` is the gap below the i-th distinct y. The first leaf and the last stay empty.
    let (mut ranks, mut gaps) = (vec![0; ys.len()], vec![0]);
    for pair in ys.windows(2) {
        if pair[0].0 < pair[1].0 {
            gaps.push((pair[1].0 - pair[0].0) as u32);
        }
        ranks[pair[1].1] = gaps.len() as u32 - 1;
    }
    let mut events = Vec::with_capacity(ranks.len());
    for ((a, b), ends) in rectangles.iter().zip(ranks.chunks(2)) {
        let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        events.extend([(a.x.min(b.x), low, high, 1), (a.x.max(b.x), low, high, -1)]);
    }
    events.sort_unstable_by_key(|event| event.0);
    let mut tree = CoverTree::new(&gaps);
    let (mut area, mut previous) = (0u128, events[0].0);
    for (x, low, high, change) in events {
        area += x.abs_diff(previous) as u128 * tree.0[1].covered() as u128;
        previous = x;
        tree.change_between(low as usize, high as usize + 1, change);
    }
    assert!(area <= i64::MAX as u128, "the area does not fit i64");
    area as i64
}

#[derive(Clone, Copy, Default)]
struct CoverNode {
    count: i32,
    length: u32,
    covered_below: u32,
}

impl CoverNode {
    fn covered(self) -> u32 {
        if self.count > 0 {
            self.length
        } else {
            self.covered_below
        }
    }
}

/// Node `i` has the children `2i` and `2i + 1`.
struct CoverTree(Vec<CoverNode>);

impl CoverTree {
    fn new(gaps: &[u32]) -> Self {
        let leaves = (gaps.len() + 1).next_power_of_two();
        let mut nodes = vec![CoverNode::default(); 2 * leaves];
        for (leaf, &gap) in nodes[leaves..].iter_mut().zip(gaps) {
            leaf.length = gap;
        }
        for node in (1..leaves).rev() {
            nodes[node].length = nodes[2 * node].length + nodes[2 * node + 1].length;
        }
        CoverTree(nodes)
    }

    /// Adds `change` to the leaves strictly between two.
    fn change_between(&mut self, below: usize, above: usize, change: i32) {
        let leaves = self.0.len() / 2;
        let (mut below, mut above) = (leaves + below, leaves + above);
        while below / 2 != above / 2 {
            // Products stand in for branches here, which would be mispredicted half of the time.
            self.0[below ^ 1].count += change * (below % 2 == 0) as i32;
            self.0[above ^ 1].count += change * (above % 2 == 1) as i32;
            below = self.refresh_parent(below);
            above = self.refresh_parent(above);
        }
        while below > 1 {
            below = self.refresh_parent(below);
        }
    }

    fn refresh_parent(&mut self, node: usize) -> usize {
        self.0[node / 2].covered_below = self.0[node].covered() + self.0[node ^ 1].covered();
        node / 2
    }
}
