//! Weighted rectangles, summed over rectangles. A rectangle is four signed quadrants, and the one at
//! (a, b) puts w (x − a) (y − b) below and left of (x, y). So a sweep keeps the four coefficients of
//! that product in a Fenwick tree.

use super::Point;
use crate::algo::algebra::Additive;
use crate::algo::structures::{Compressed, Fenwick};
use std::ops::{Add, Mul, Sub};

/// For each query, the sum over the rectangles of the weight times the area shared with it. All have
/// sides along the axes, and are given by any two opposite corners. O((n + q) log n).
///
/// The weights may be `i64`, `i128` or [`Mod`](crate::algo::Mod). They add and multiply as `+` and
/// `*` do. An integer type is wide enough if it holds 16 times the total weight times the square of the largest
/// coordinate.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b, c, d] = [0, 1, 3, 9].map(|at| Point::new(at, at));
/// assert_eq!(rectangle_overlap_sums(&[(a, c, 10i64), (a, d, 1)], &[(b, d), (a, b)]), [104, 11]);
/// ```
#[doc(alias("rectangle add rectangle sum", "offline 2D range sum", "직사각형 합 쿼리"))]
pub fn rectangle_overlap_sums<T: Additive + Mul<Output = T> + From<i64>>(
    rectangles: &[(Point, Point, T)],
    queries: &[(Point, Point)],
) -> Vec<T> {
    let zero = T::default();
    let ys = Compressed::new(rectangles.iter().flat_map(|(a, b, _)| [a.y, b.y]));
    let mut walls =
        vertical_sides(rectangles.iter().map(|&(a, b, _)| (a, b)), &ys).into_iter().peekable();
    let mut tree = Fenwick::zeros(ys.len());
    let mut sums = vec![zero; queries.len()];
    for side in vertical_sides(queries.iter().copied(), &ys) {
        while let Some(wall) = walls.next_if(|wall| wall.x < side.x) {
            let weight = rectangles[wall.owner].2;
            for (y, rank, is_top) in wall.ends {
                let w = if is_top == wall.is_right { weight } else { zero - weight };
                let (a, b) = (T::from(wall.x), T::from(y));
                tree.add(rank as usize, Moments([w, w * a, w * b, w * a * b]));
            }
        }
        for (y, rank, is_top) in side.ends {
            let Moments([w, wa, wb, wab]) = tree.sum(..rank as usize);
            let (x, y) = (T::from(side.x), T::from(y));
            let quadrant = (w * x - wa) * y - (wb * x - wab);
            let sum = &mut sums[side.owner];
            *sum = if is_top == side.is_right { *sum + quadrant } else { *sum - quadrant };
        }
    }
    sums
}

struct VerticalSide {
    x: i64,
    owner: usize,
    is_right: bool,
    /// Each end's y, the rank of that, and whether it is the top.
    ends: [(i64, u32, bool); 2],
}

/// Both sides of each rectangle, from left to right.
fn vertical_sides(
    rectangles: impl Iterator<Item = (Point, Point)>,
    ys: &Compressed<i64>,
) -> Vec<VerticalSide> {
    let mut sides = Vec::new();
    for (owner, (a, b)) in rectangles.enumerate() {
        let end = |y: i64, is_top: bool| (y, ys.rank(&y) as u32, is_top);
        let ends = [end(a.y.min(b.y), false), end(a.y.max(b.y), true)];
        sides.push(VerticalSide { x: a.x.min(b.x), owner, is_right: false, ends });
        sides.push(VerticalSide { x: a.x.max(b.x), owner, is_right: true, ends });
    }
    sides.sort_unstable_by_key(|side| side.x);
    sides
}

/// The sums of w, w a, w b and w a b over some quadrants.
#[derive(Clone, Copy, Default)]
struct Moments<T>([T; 4]);

impl<T: Additive> Add for Moments<T> {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Moments(std::array::from_fn(|at| self.0[at] + other.0[at]))
    }
}

impl<T: Additive> Sub for Moments<T> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Moments(std::array::from_fn(|at| self.0[at] - other.0[at]))
    }
}
