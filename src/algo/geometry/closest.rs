//! Closest pair, by halves. A better pair across the dividing line lies in a narrow strip, where each
//! point has only a few neighbours that are near enough in y.

use super::span::check_span;
use super::Point;

/// The indices of two points that are nearest, the lower first. Equal points are at distance 0.
/// `None` if there are fewer than two. O(n log n).
///
/// # Panics
/// If the points are [too far apart](super#limits).
///
/// ```
/// use ricochet::algo::{closest_pair, Point};
///
/// assert_eq!(closest_pair(&[(0, 0), (9, 9), (1, 2)].map(|(x, y)| Point::new(x, y))), Some((0, 2)));
/// ```
#[doc(alias("nearest points", "가장 가까운 두 점"))]
#[track_caller]
pub fn closest_pair(points: &[Point]) -> Option<(usize, usize)> {
    check_span(points.iter().map(Point::coordinates));
    let mut best = (points.first()?.distance2(*points.get(1)?), 0, 1);
    let mut numbered: Vec<(Point, usize)> = points.iter().copied().zip(0..).collect();
    numbered.sort_unstable_by_key(|(point, _)| point.x);
    improve(&mut numbered, &mut Vec::new(), &mut best);
    Some((best.1.min(best.2), best.1.max(best.2)))
}

/// Takes the points in order of x, and leaves them in order of y.
fn improve(
    points: &mut [(Point, usize)],
    strip: &mut Vec<(Point, usize)>,
    best: &mut (i64, usize, usize),
) {
    if points.len() < 2 {
        return;
    }
    let (left, right) = points.split_at_mut(points.len() / 2);
    let line = right[0].0.x;
    improve(left, strip, best);
    improve(right, strip, best);
    // The stable sort merges two sorted runs in linear time.
    points.sort_by_key(|(point, _)| point.y);
    strip.clear();
    for &(point, index) in points.iter() {
        if (point.x - line).pow(2) >= best.0 {
            continue;
        }
        for &(other, other_index) in strip.iter().rev() {
            if (point.y - other.y).pow(2) >= best.0 {
                break;
            }
            *best = (*best).min((point.distance2(other), index, other_index));
        }
        strip.push((point, index));
    }
}
