//! Half-plane intersection. In order of angle, the lines that matter form a chain, and a new one cuts
//! corners only off its ends. The region can be unbounded only if the directions leave a gap of half
//! a turn, so no bounding box is needed.

use super::line::exact_crossing;
use super::point::wide_cross;
use super::rounding::ROUNDING;
use super::span::check_span;
use super::{compare_angles, sides_of, turn, Point, RationalPoint, RealLine, RealPoint, Turn};
use crate::algo::numeric::Precise;
use std::cmp::Ordering;
use std::collections::VecDeque;

/// What some open half-planes share.
#[derive(Clone, Debug, PartialEq)]
pub enum HalfPlaneRegion<P> {
    /// Nothing. The closed half-planes may still share a point, or a part of a line.
    Empty,
    /// A region of infinite area.
    Unbounded,
    /// A convex polygon with some area.
    Polygon {
        /// Counter-clockwise, with no repeats and none inside an edge.
        corners: Vec<P>,
        /// For each corner, the index of the line that runs from it to the next.
        sides: Vec<usize>,
    },
}

/// The points strictly to the left of every line, each directed from its first point to its second.
/// It is exact. O(n log n).
///
/// # Panics
/// If the two points of a line are equal, or the points are [too far apart](super#limits).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b, c] = [(0, 0), (4, 0), (0, 4)].map(|(x, y)| Point::new(x, y));
/// let lines = [(a, b), (b, c), (c, a)];
/// let HalfPlaneRegion::Polygon { corners, .. } = half_plane_intersection(&lines) else { panic!() };
/// assert_eq!(polygon_area(&corners), 8.0);
/// assert_eq!(half_plane_intersection(&lines[..2]), HalfPlaneRegion::Unbounded);
/// let inward = lines.map(|(from, to)| RealLine::new(from, to).shifted_left(1.5));
/// assert_eq!(half_plane_intersection_real(&inward), HalfPlaneRegion::Empty);
/// ```
#[doc(alias("HPI", "halfplane intersection", "polygon kernel", "반평면 교집합"))]
#[track_caller]
pub fn half_plane_intersection(lines: &[(Point, Point)]) -> HalfPlaneRegion<RationalPoint> {
    assert!(lines.iter().all(|(a, b)| a != b), "a line needs two different points");
    check_span(lines.iter().flat_map(|(a, b)| [a.coordinates(), b.coordinates()]));
    intersect_half_planes(lines)
}

/// The same as [`half_plane_intersection`], by the [rule of tolerance](super#tolerance). O(n log n).
#[doc(alias("HPI", "반평면 교집합"))]
pub fn half_plane_intersection_real(lines: &[RealLine]) -> HalfPlaneRegion<RealPoint> {
    intersect_half_planes(lines)
}

/// A directed line, with the half-plane on its left.
trait HalfPlane: Copy {
    type Corner;
    fn angle_order(self, other: Self) -> Ordering;
    fn bend_to(self, other: Self) -> Turn;
    /// Whether the directions are less than a quarter turn apart.
    fn runs_with(self, other: Self) -> bool;
    /// Whether a parallel line is strictly inside.
    fn holds_parallel(self, other: Self) -> bool;
    /// Whether the corner is strictly inside, where `b` bends left from `a`.
    fn holds_corner(self, a: Self, b: Self) -> bool;
    fn corner_with(self, other: Self) -> Self::Corner;
}

fn intersect_half_planes<L: HalfPlane>(lines: &[L]) -> HalfPlaneRegion<L::Corner> {
    let order = tightest_by_angle(lines);
    if order.len() < 2 {
        return HalfPlaneRegion::Unbounded;
    }
    for (a, b) in sides_of(&order) {
        let bend = lines[a].bend_to(lines[b]);
        if bend == Turn::Straight && !lines[a].holds_parallel(lines[b]) {
            return HalfPlaneRegion::Empty;
        }
        if bend != Turn::Left {
            return HalfPlaneRegion::Unbounded;
        }
    }
    let mut chain = VecDeque::new();
    let cuts = |line: usize, chain: &VecDeque<usize>, at: usize| {
        !lines[line].holds_corner(lines[chain[at]], lines[chain[at + 1]])
    };
    for line in order {
        while chain.len() > 1 && cuts(line, &chain, chain.len() - 2) {
            chain.pop_back();
        }
        while chain.len() > 1 && cuts(line, &chain, 0) {
            chain.pop_front();
        }
        if chain.back().is_some_and(|&last| lines[last].bend_to(lines[line]) != Turn::Left) {
            return HalfPlaneRegion::Empty;
        }
        chain.push_back(line);
    }
    while chain.len() > 2 && cuts(chain[0], &chain, chain.len() - 2) {
        chain.pop_back();
    }
    let mut sides = Vec::from(chain);
    if sides.len() < 3 || lines[sides[sides.len() - 1]].bend_to(lines[sides[0]]) != Turn::Left {
        return HalfPlaneRegion::Empty;
    }
    let corners = sides_of(&sides).map(|(a, b)| lines[a].corner_with(lines[b])).collect();
    sides.rotate_left(1);
    HalfPlaneRegion::Polygon { corners, sides }
}

/// The index of the innermost line of each direction, in order of angle.
fn tightest_by_angle<L: HalfPlane>(lines: &[L]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..lines.len()).collect();
    order.sort_by(|&a, &b| lines[a].angle_order(lines[b]));
    // If the two have one direction, leaves the tighter in `kept`.
    let absorbs = |kept: &mut usize, other: usize| {
        let (a, b) = (lines[*kept], lines[other]);
        let is_alike = a.bend_to(b) == Turn::Straight && a.runs_with(b);
        if is_alike && a.holds_parallel(b) {
            *kept = other;
        }
        is_alike
    };
    order.dedup_by(|other, kept| absorbs(kept, *other));
    // Rounding can put one direction at both -π and π.
    if let [first, .., last] = &mut order[..] {
        if absorbs(first, *last) {
            order.pop();
        }
    }
    order
}

impl HalfPlane for (Point, Point) {
    type Corner = RationalPoint;

    fn angle_order(self, other: Self) -> Ordering {
        compare_angles(self.1 - self.0, other.1 - other.0)
    }

    fn bend_to(self, other: Self) -> Turn {
        turn(Point::new(0, 0), self.1 - self.0, other.1 - other.0)
    }

    fn runs_with(self, other: Self) -> bool {
        (self.1 - self.0).dot(other.1 - other.0) > 0
    }

    fn holds_parallel(self, other: Self) -> bool {
        turn(self.0, self.1, other.0) == Turn::Left
    }

    fn holds_corner(self, a: Self, b: Self) -> bool {
        let (step, a_step, b_step) = (self.1 - self.0, a.1 - a.0, b.1 - b.0);
        // The corner is `part / whole` of the way along `a`. Each product is below 2^126.
        let (part, whole) = (wide_cross(b.0 - a.0, b_step), wide_cross(a_step, b_step));
        wide_cross(step, a.0 - self.0) * whole + wide_cross(step, a_step) * part > 0
    }

    fn corner_with(self, other: Self) -> RationalPoint {
        exact_crossing(self, other)
    }
}

impl HalfPlane for RealLine {
    type Corner = RealPoint;

    fn angle_order(self, other: Self) -> Ordering {
        let (mine, theirs) = (self.direction(), other.direction());
        let is_upper = |step: RealPoint| step.y > 0.0 || (step.y == 0.0 && step.x < 0.0);
        // A sort needs a true order, so this has no tolerance.
        is_upper(mine).cmp(&is_upper(theirs)).then_with(|| {
            let (left, right) = (mine.y * theirs.x, mine.x * theirs.y);
            left.partial_cmp(&right).expect("a line is not finite").then_with(|| {
                let (left, right) =
                    (Precise::product(mine.y, theirs.x), Precise::product(mine.x, theirs.y));
                (left.low + 0.0).total_cmp(&(right.low + 0.0))
            })
        })
    }

    fn bend_to(self, other: Self) -> Turn {
        self.turn_towards(other)
    }

    fn runs_with(self, other: Self) -> bool {
        self.direction().dot(other.direction()) > 0.0
    }

    fn holds_parallel(self, other: Self) -> bool {
        self.side_of_parallel(other) == Turn::Left
    }

    fn holds_corner(self, a: Self, b: Self) -> bool {
        // The depth is the integer one: the corner's height over this line, times `whole`.
        let [step, a_step, b_step] = [self, a, b].map(RealLine::direction);
        let (part, whole) = ((b.from - a.from).cross(b_step), a_step.cross(b_step));
        let depth = step.cross(a.from - self.from) * whole + step.cross(a_step) * part;
        let steps = step.size() + a_step.size() + b_step.size();
        let extent = (a.from - self.from).size() + (b.from - a.from).size() + steps;
        let pairs = step.size() * (a_step.size() + b_step.size()) + a_step.size() * b_step.size();
        if depth.abs() > 24.0 * ROUNDING * (self.size() + extent) * extent * pairs {
            return depth > 0.0;
        }
        let [step, a_step, b_step] = [self, a, b].map(|line| line.from.step_to(line.to));
        let (part, whole) = (a.from.step_to(b.from).cross(b_step), a_step.cross(b_step));
        let (height, lean) = (step.cross(self.from.step_to(a.from)), step.cross(a_step));
        // A shift of one line matters as much as the other two are apart in direction.
        let corner = a.crossing_with(b);
        let mut slack = self.slack_at(corner) * whole.high.abs()
            + a.slack_at(corner) * step.cross(b_step).high.abs()
            + b.slack_at(corner) * lean.high.abs();
        if self.doubt() + a.doubt() + b.doubt() > 0.0 {
            // Even 32 digits round, which shows where such lines meet in one exact point.
            slack += ROUNDING * ROUNDING * extent * extent * pairs;
        }
        Precise::exact_dot(&[(height, whole), (lean, part)]) > slack
    }

    fn corner_with(self, other: Self) -> RealPoint {
        self.crossing_with(other)
    }
}
