//! Segments. Two cross if each has the other's ends on different sides; otherwise they can meet only
//! where an end of one lies on the other. A segment includes its ends, and may be a single point.

use super::{turn, Point, Turn};

/// What two segments share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intersection {
    /// Nothing.
    Empty,
    /// One point: its x and y, rounded to floats.
    At(f64, f64),
    /// A segment longer than a point, from its lesser end to its greater.
    Overlap(Point, Point),
}

/// Whether `point` lies on the segment. O(1).
pub fn on_segment((a, b): (Point, Point), point: Point) -> bool {
    turn(a, b, point) == Turn::Straight && a.min(b) <= point && point <= a.max(b)
}

/// Whether two segments share any point. O(1).
///
/// ```
/// use ricochet::algo::{intersection, segments_intersect, Intersection, Point};
///
/// let [a, b, c, d] = [(0, 0), (1, 1), (0, 1), (1, 0)].map(|(x, y)| Point::new(x, y));
/// assert!(segments_intersect((a, b), (c, d)) && !segments_intersect((a, c), (b, d)));
/// assert_eq!(intersection((a, b), (c, d)), Intersection::At(0.5, 0.5));
/// ```
#[doc(alias("segment intersection"))]
pub fn segments_intersect((a, b): (Point, Point), (c, d): (Point, Point)) -> bool {
    if turn(a, b, c) != turn(a, b, d) && turn(c, d, a) != turn(c, d, b) {
        return true;
    }
    on_segment((a, b), c) || on_segment((a, b), d) || on_segment((c, d), a)
}

/// What two segments share. Which kind it is, is exact. O(1).
pub fn intersection((a, b): (Point, Point), (c, d): (Point, Point)) -> Intersection {
    if !segments_intersect((a, b), (c, d)) {
        return Intersection::Empty;
    }
    let (part, whole) = ((c - a).cross(d - c) as i128, (b - a).cross(d - c) as i128);
    if whole != 0 {
        // Adding zero turns -0.0 into 0.0.
        let along = |from: i64, to: i64| {
            (from as i128 * whole + (to - from) as i128 * part) as f64 / whole as f64 + 0.0
        };
        return Intersection::At(along(a.x, b.x), along(a.y, b.y));
    }
    let (start, end) = (a.min(b).max(c.min(d)), a.max(b).min(c.max(d)));
    if start == end {
        return Intersection::At(start.x as f64, start.y as f64);
    }
    Intersection::Overlap(start, end)
}
