//! Points and turns. The cross product is twice a triangle's area, with a sign for its direction, and
//! nearly every exact test comes down to that sign.

use std::ops::{Add, Mul, Neg, Sub};

/// A point or a vector. Points sort by `x`, and then `y`. Everything takes O(1).
///
/// ```
/// use ricochet::algo::{turn, Point, Turn};
///
/// let (a, b, c) = (Point::new(0, 0), Point::new(4, 0), Point::new(4, 3));
/// assert_eq!((turn(a, b, c), (b - a).cross(c - a), a.distance2(c)), (Turn::Left, 12, 25));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// To the right.
    pub x: i64,
    /// Upward.
    pub y: i64,
}

impl Point {
    /// The point at `x` and `y`.
    pub const fn new(x: i64, y: i64) -> Self {
        Point { x, y }
    }

    /// Positive if `other` points to the left of this vector, and 0 if they are parallel.
    pub fn cross(self, other: Self) -> i64 {
        self.x * other.y - self.y * other.x
    }

    /// Positive if the angle between the two vectors is acute, and 0 if it is right.
    pub fn dot(self, other: Self) -> i64 {
        self.x * other.x + self.y * other.y
    }

    /// The distance, squared.
    pub fn distance2(self, other: Self) -> i64 {
        (self - other).dot(self - other)
    }

    /// The distance, rounded to a float.
    pub fn distance(self, other: Self) -> f64 {
        (self.distance2(other) as f64).sqrt()
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i64> for Point {
    type Output = Self;
    fn mul(self, scale: i64) -> Self {
        Point::new(self.x * scale, self.y * scale)
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        self * -1
    }
}

/// Which way a path bends. As a number, it is the sign of the cross product.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// Clockwise.
    Right = -1,
    /// The points are on one line, or some are the same.
    Straight = 0,
    /// Counter-clockwise.
    Left = 1,
}

/// How the path from `a` through `b` to `c` bends. O(1), and exact for coordinates below 2⁶² in size.
#[doc(alias("CCW", "cross product"))]
pub fn turn(a: Point, b: Point, c: Point) -> Turn {
    let (ab, ac) = (b - a, c - a);
    match ab.x as i128 * ac.y as i128 - ab.y as i128 * ac.x as i128 {
        0 => Turn::Straight,
        1.. => Turn::Left,
        _ => Turn::Right,
    }
}

/// The cross product, for vectors or sums that may not fit 64 bits.
pub(super) fn wide_cross(a: Point, b: Point) -> i128 {
    a.x as i128 * b.y as i128 - a.y as i128 * b.x as i128
}

/// Each corner of a polygon with the next, and the last with the first.
pub(super) fn sides_of<P: Copy>(polygon: &[P]) -> impl Iterator<Item = (P, P)> + '_ {
    (0..polygon.len()).map(|at| (polygon[at], polygon[(at + 1) % polygon.len()]))
}
