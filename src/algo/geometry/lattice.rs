//! Pick's theorem. A lattice polygon's area is the points inside, plus half of those on its boundary,
//! less 1; and an edge passes as many points as the gcd of its two steps.

use super::{doubled_area, sides_of, Point};
use crate::algo::math::gcd;

/// How many lattice points are strictly inside a simple polygon, and how many on its boundary.
/// O(n log C) for coordinates up to C.
///
/// # Panics
/// If it has no area, or twice its area does not fit `i64`.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(lattice_points(&[(0, 0), (3, 0), (0, 3)].map(|(x, y)| Point::new(x, y))), (1, 9));
/// ```
#[doc(alias("Pick", "Pick theorem", "픽의 정리"))]
#[track_caller]
pub fn lattice_points(polygon: &[Point]) -> (i64, i64) {
    let doubled = doubled_area(polygon).abs();
    assert!(doubled > 0, "the polygon has no area");
    let mut boundary = 0;
    for (a, b) in sides_of(polygon) {
        boundary += gcd((b.x - a.x).abs(), (b.y - a.y).abs());
    }
    ((doubled - boundary) / 2 + 1, boundary)
}
