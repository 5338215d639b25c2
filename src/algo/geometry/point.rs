//! Points and turns. The cross product is twice a triangle's area, with a sign for its direction, and
//! nearly every exact test comes down to that sign.

use std::ops::{Add, Mul, Neg, Sub};

/// A point or a vector. Points sort by `x`, and then `y`. Everything takes O(1). Its own arithmetic is
/// that of `i64`, in which products of differences fit for coordinates up to 10⁹ in size.
///
/// ```
/// use ricochet::algo::{turn, Point, Turn};
///
/// let (a, b, c) = (Point::new(0, 0), Point::new(4, 0), Point::new(4, 3));
/// assert_eq!((turn(a, b, c), (b - a).cross(c - a), a.distance2(c)), (Turn::Left, 12, 25));
/// ```
#[doc(alias("vector", "geometry", "기하학", "점", "벡터"))]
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
        let (x, y) = ((self.x - other.x) as f64, (self.y - other.y) as f64);
        (x * x + y * y).sqrt()
    }

    /// This vector after a quarter turn to the left.
    #[doc(alias("rotate 90", "normal"))]
    pub fn perpendicular(self) -> Self {
        Point::new(-self.y, self.x)
    }

    pub(super) fn coordinates(&self) -> [i64; 2] {
        [self.x, self.y]
    }
}

impl From<(i64, i64)> for Point {
    fn from((x, y): (i64, i64)) -> Self {
        Point::new(x, y)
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
#[doc(alias("CCW", "cross product", "orientation", "외적"))]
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

/// The dot product, likewise.
pub(super) fn wide_dot(a: Point, b: Point) -> i128 {
    a.x as i128 * b.x as i128 + a.y as i128 * b.y as i128
}

/// A polygon's sides: each corner with the next, and the last with the first. O(1) for each.
///
/// ```
/// let sides: Vec<_> = ricochet::algo::sides_of(&['a', 'b', 'c']).collect();
/// assert_eq!(sides, [('a', 'b'), ('b', 'c'), ('c', 'a')]);
/// ```
#[doc(alias("polygon edges", "cyclic pairs", "다각형의 변"))]
pub fn sides_of<P: Copy>(polygon: &[P]) -> impl Iterator<Item = (P, P)> + '_ {
    (0..polygon.len()).map(|at| (polygon[at], *polygon.get(at + 1).unwrap_or(&polygon[0])))
}
