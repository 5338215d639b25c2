//! Binary searches on a convex polygon. Its edges are sorted by angle, which finds the corner that is
//! extreme in a direction; and between two opposite extremes, a line's side changes only once.

use super::point::{wide_cross, wide_dot};
use super::polygon::check_hull;
use super::{on_segment, turn, Point, Turn};

/// The index of the corner whose dot product with `direction` is greatest; of two, the one where
/// their edge starts. Any `direction` below 2⁶² in size is exact. O(log n).
///
/// The hull runs counter-clockwise from any corner, with no repeats and none inside an edge, as
/// [`convex_hull`](super::convex_hull) gives it.
///
/// # Panics
/// If the hull is empty, or runs clockwise.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let square = [(0, 0), (2, 0), (2, 2), (0, 2)].map(|(x, y)| Point::new(x, y));
/// assert_eq!(extreme_corner(&square, Point::new(-1, 5)), 3);
/// assert_eq!(hull_tangents(&square, Point::new(5, 5)), Some((1, 3)));
/// let crossing = hull_line_intersection(&square, (Point::new(0, 1), Point::new(1, 1)));
/// assert_eq!(crossing, HullLineIntersection::Crossing { enters: 3, leaves: 1 });
/// ```
#[doc(alias("extreme point", "extreme vertex", "support function", "볼록 다각형의 극점"))]
#[track_caller]
pub fn extreme_corner(hull: &[Point], direction: Point) -> usize {
    assert!(!hull.is_empty(), "the hull is empty");
    check_hull(hull);
    let n = hull.len();
    let edge = |at: usize| *hull.get(at + 1).unwrap_or(&hull[0]) - hull[at];
    let first = edge(0);
    // Whether a vector is half a turn or more from the first edge.
    let is_late = |vector: Point| match wide_cross(first, vector) {
        0 => (vector > Point::new(0, 0)) != (first > Point::new(0, 0)),
        cross => cross < 0,
    };
    let target = direction.perpendicular();
    let reaches_target = |at: usize| {
        if is_late(edge(at)) == is_late(target) {
            wide_cross(target, edge(at)) >= 0
        } else {
            is_late(edge(at))
        }
    };
    first_around(n, 0, n, reaches_target)
}

/// The corners where the tangents from `point` touch the hull; the part that `point` sees runs
/// counter-clockwise from the first to the second. Of two corners on one tangent, it gives the nearer.
/// `None` if `point` is inside or on the boundary, or the hull is empty. O(log n).
///
/// See [`extreme_corner`] for the hull's form, and an example.
#[doc(alias("tangents to a convex polygon", "볼록 다각형의 접선"))]
#[track_caller]
pub fn hull_tangents(hull: &[Point], point: Point) -> Option<(usize, usize)> {
    check_hull(hull);
    let n = hull.len();
    let (&first, &last) = (hull.first()?, hull.last()?);
    if n < 3 && turn(first, last, point) == Turn::Straight {
        let nearer = if wide_dot(last - first, point - first) <= 0 { 0 } else { 1 };
        return (!on_segment((first, last), point)).then_some((nearer, nearer));
    }
    let is_seen = |at: usize| turn(hull[at], hull[(at + 1) % n], point) == Turn::Right;
    // Among the triangles that fan out from the first corner, the one in whose direction `point` is.
    let wedge = hull[1..].partition_point(|&corner| turn(first, corner, point) == Turn::Left);
    let seen = [0, n - 1, wedge.max(1)].into_iter().find(|&at| is_seen(at))?;
    // The corner farthest behind a seen edge has an edge that is not seen.
    let step = hull[(seen + 1) % n] - hull[seen];
    let far = extreme_corner(hull, step.perpendicular());
    let hidden = if is_seen(far) { (far + n - 1) % n } else { far };
    let start = first_around(n, hidden, (seen + n - hidden) % n, is_seen);
    let end = first_around(n, seen, (hidden + n - seen) % n, |at| !is_seen(at));
    Some((start, end))
}

/// What a line shares with a convex polygon. Edge `i` runs from corner `i` to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HullLineIntersection {
    /// Nothing.
    Apart,
    /// Only this corner.
    Corner(usize),
    /// All of this edge, and nothing else.
    Side(usize),
    /// It has corners on both sides. If it passes through one, the edge that starts there is named.
    Crossing {
        /// The edge where the line comes in.
        enters: usize,
        /// The edge where it goes out.
        leaves: usize,
    },
}

/// What the hull shares with the line from `a` through `b`. O(log n).
/// See [`extreme_corner`] for the hull's form, and an example.
///
/// # Panics
/// If `a` and `b` are equal.
#[doc(alias("line-convex polygon intersection", "stabbing", "볼록 다각형과 직선의 교차"))]
#[track_caller]
pub fn hull_line_intersection(hull: &[Point], (a, b): (Point, Point)) -> HullLineIntersection {
    assert!(a != b, "a line needs two different points");
    let n = hull.len();
    if n == 0 {
        return HullLineIntersection::Apart;
    }
    let side = |at: usize| turn(a, b, hull[at % n]);
    let leftward = (b - a).perpendicular();
    let (left, right) = (extreme_corner(hull, leftward), extreme_corner(hull, -leftward));
    if side(left) == Turn::Right || side(right) == Turn::Left {
        return HullLineIntersection::Apart;
    }
    for corner in [left, right] {
        if side(corner) == Turn::Straight {
            if n > 1 && side(corner + 1) == Turn::Straight {
                return HullLineIntersection::Side(corner);
            }
            return HullLineIntersection::Corner(corner);
        }
    }
    HullLineIntersection::Crossing {
        enters: first_around(n, left, (right + n - left) % n, |at| side(at + 1) == Turn::Right),
        leaves: first_around(n, right, (left + n - right) % n, |at| side(at + 1) == Turn::Left),
    }
}

/// Among `count` indices from `start` round a cycle of `n`, the first from which `holds` is true, or
/// else the one after them.
fn first_around(n: usize, start: usize, count: usize, holds: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (start, start + count);
    while low < high {
        let middle = (low + high) / 2;
        if holds(middle % n) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low % n
}
