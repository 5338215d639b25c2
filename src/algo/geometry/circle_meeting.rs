//! Where a circle meets a line or a circle. The case is the sign of a difference of squares, which is a whole
//! number for integer input, and the same difference gives the length of the chord.

use super::circle::squared_gap;
use super::rounding::{computed_doubt, is_exact, keeps_digits, ROUNDING};
use super::{Circle, RealLine, RealPoint};
use crate::algo::numeric::Precise;

/// What a circle and a line share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CircleLineIntersection {
    /// Nothing.
    Apart,
    /// One point.
    Tangent(RealPoint),
    /// Where the line enters, and where it leaves.
    Crossing(RealPoint, RealPoint),
}

/// What a circle and a line share, by the [rule of tolerance](super#tolerance). O(1).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [left, right] = [-4.0, 4.0].map(|x| RealPoint::new(x, 3.0));
/// let circle = Circle::new(Point::new(0, 0), 5.0);
/// let chord = circle_line_intersection(circle, RealLine::new(left, right));
/// assert_eq!(chord, CircleLineIntersection::Crossing(left, right));
/// let above = Circle::new(Point::new(0, 6), 5.0);
/// assert_eq!(circle_intersection(circle, above), CircleIntersection::Crossing(right, left));
/// ```
#[doc(alias("circle-line intersection", "원과 직선의 교점"))]
pub fn circle_line_intersection(circle: Circle, line: RealLine) -> CircleLineIntersection {
    let Circle { centre, radius } = circle;
    let (step, height) = (line.direction(), line.height(centre));
    let length2 = step.dot(step);
    let (reach2, extent) = (radius * radius * length2, (centre - line.from).size() + step.size());
    let depth = reach2 - height * height;
    let most_slack = 24.0 * ROUNDING * (line.size() + centre.size() + radius) * extent;
    let terms = reach2 + 256.0 * most_slack * (radius * step.size() + height.abs());
    if keeps_digits(depth, terms) && depth < 0.0 {
        return CircleLineIntersection::Apart;
    }
    if keeps_digits(depth, terms) && depth > 0.0 {
        let foot = centre - step.perpendicular() * (height / length2);
        let half = step * (depth.sqrt() / length2);
        // The points must also be near enough to the line for `side` to find them on it.
        let size = centre.size() + radius;
        let is_sound = |end: RealPoint| {
            end.is_sound(size + extent) && size <= 2.0 * (end.size() + line.size())
        };
        if is_sound(foot - half) && is_sound(foot + half) {
            return CircleLineIntersection::Crossing(foot - half, foot + half);
        }
    }
    close_line_intersection(circle, line)
}

#[cold]
fn close_line_intersection(circle: Circle, line: RealLine) -> CircleLineIntersection {
    let Circle { centre, radius } = circle;
    let step = line.from.step_to(line.to);
    let (length2, height) = (step.dot(step), step.cross(line.from.step_to(centre)));
    let radius2 = Precise::product(radius, radius);
    let depth = Precise::exact_dot(&[(radius2, length2), (-height, height)]);
    assert!(depth.is_finite(), "a point or a radius is not finite");
    let foot = centre.precise() - step.perpendicular() * (height / length2);
    let (touch, length) = (RealPoint::rounded(foot), length2.high.sqrt());
    let mut slack = line.slack_at(touch);
    if line.doubt() > 0.0 || !(centre.is_exact() && is_exact(radius)) {
        slack += computed_doubt(centre.largest(), radius) * length;
    }
    if depth.abs() <= slack * (radius * length + height.high.abs()) {
        return CircleLineIntersection::Tangent(touch);
    }
    if depth < 0.0 {
        return CircleLineIntersection::Apart;
    }
    // The exact depth has 16 digits, and this one more unless most of it cancels.
    let mut fuller = radius2 * length2 - height * height;
    if depth < 1e-16 * radius2.high * length2.high {
        fuller = depth.into();
    }
    let half = step * (fuller.square_root() / length2);
    let [enters, leaves] = [foot - half, foot + half].map(RealPoint::rounded);
    CircleLineIntersection::Crossing(enters, leaves)
}

/// What two circles share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CircleIntersection {
    /// Nothing: each is outside the other.
    Apart,
    /// Nothing: one is inside the other, about another centre.
    Nested,
    /// Nothing: they have one centre, and different radii.
    Concentric,
    /// Every point.
    Same,
    /// One point, and each is otherwise outside the other.
    TangentOutside(RealPoint),
    /// One point, and one is otherwise inside the other.
    TangentInside(RealPoint),
    /// Where the first, going counter-clockwise, enters the second, and where it leaves.
    Crossing(RealPoint, RealPoint),
}

/// What two circles share, by the [rule of tolerance](super#tolerance). O(1).
/// See [`circle_line_intersection`] for an example.
#[doc(alias("circle-circle intersection", "두 원의 위치 관계", "두 원의 교점"))]
pub fn circle_intersection(a: Circle, b: Circle) -> CircleIntersection {
    let gap = |radius: f64| squared_gap((a.centre, a.radius), (b.centre, radius));
    let outer = gap(b.radius);
    if outer > 0.0 {
        return CircleIntersection::Apart;
    }
    let inner = gap(-b.radius);
    if inner <= 0.0 && gap(-a.radius) == 0.0 {
        return if inner == 0.0 {
            CircleIntersection::Same
        } else {
            CircleIntersection::Concentric
        };
    }
    if outer == 0.0 {
        return CircleIntersection::TangentOutside(touching_point(a, b.centre, 1.0));
    }
    if inner == 0.0 {
        let way = (a.radius - b.radius).signum();
        return CircleIntersection::TangentInside(touching_point(a, b.centre, way));
    }
    if inner < 0.0 {
        return CircleIntersection::Nested;
    }
    // The crossings round least when measured from the circle with the smaller numbers.
    let base = usize::from(a.centre.size() + a.radius > b.centre.size() + b.radius);
    let points = crossings([a, b][base], [a, b][1 - base], outer, inner);
    CircleIntersection::Crossing(points[base], points[1 - base])
}

/// The point of the circle that is nearest to `target` if `way` is 1, and farthest if it is -1.
pub(super) fn touching_point(circle: Circle, target: RealPoint, way: f64) -> RealPoint {
    let step = circle.centre.step_to(target);
    let share = Precise::from(way * circle.radius) / step.dot(step).square_root();
    RealPoint::rounded(circle.centre.precise() + step * share)
}

/// The direction from a circle's centre to a crossing, with x towards the other circle's centre. `outer`
/// and `inner` are their squared gaps. This is Heron's formula.
pub(super) fn crossing_direction(radius: f64, other: f64, outer: f64, inner: f64) -> RealPoint {
    RealPoint::new(inner + 2.0 * radius * (radius - other), (-outer * inner).sqrt())
}

/// The right one first, as seen from the centre of `a`.
fn crossings(a: Circle, b: Circle, outer: f64, inner: f64) -> [RealPoint; 2] {
    let (step, turned) =
        (b.centre - a.centre, crossing_direction(a.radius, b.radius, outer, inner));
    let step = step * (a.radius / (step.dot(step) * turned.dot(turned)).sqrt());
    let (middle, half) = (a.centre + step * turned.x, step.perpendicular() * turned.y);
    if (middle - half).is_sound(a.centre.size()) && (middle + half).is_sound(a.centre.size()) {
        return [middle - half, middle + half];
    }
    precise_crossings(a, b)
}

#[cold]
fn precise_crossings(a: Circle, b: Circle) -> [RealPoint; 2] {
    let step = a.centre.step_to(b.centre);
    let [sum, difference] = [b.radius, -b.radius].map(|other| Precise::sum(a.radius, other));
    let distance2 = step.dot(step);
    let across = ((sum * sum - distance2) * (distance2 - difference * difference)).square_root();
    let step = step * (Precise::from(0.5) / distance2);
    let middle = a.centre.precise() + step * (distance2 + sum * difference);
    let half = step.perpendicular() * across;
    [middle - half, middle + half].map(RealPoint::rounded)
}
