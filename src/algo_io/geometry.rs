//! Points and circles.

use crate::algo::geometry::{Circle, Point, Point3, RationalPoint, RealPoint, RealPoint3};
use crate::io::{Batched, Fixed, Integers, Readable, Reader, Writable, Writer};
use std::io::Write;

/// `x y`.
impl Readable for Point {
    fn read_from(input: &mut Reader) -> Self {
        Point::new(input.read(), input.read())
    }
}

impl Integers for Point {
    fn take_from(input: &mut Batched) -> Self {
        Point::new(input.read(), input.read())
    }
}

impl Writable for Point {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        out.put((self.x, self.y));
    }
}

/// `x y`.
impl Readable for RealPoint {
    fn read_from(input: &mut Reader) -> Self {
        RealPoint::new(input.read(), input.read())
    }
}

impl Writable for RealPoint {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        out.put((self.x, self.y));
    }
}

/// `x y z`.
impl Readable for Point3 {
    fn read_from(input: &mut Reader) -> Self {
        Point3::new(input.read(), input.read(), input.read())
    }
}

impl Integers for Point3 {
    fn take_from(input: &mut Batched) -> Self {
        Point3::new(input.read(), input.read(), input.read())
    }
}

impl Writable for Point3 {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        out.put((self.x, self.y, self.z));
    }
}

/// `x y z`.
impl Readable for RealPoint3 {
    fn read_from(input: &mut Reader) -> Self {
        RealPoint3::new(input.read(), input.read(), input.read())
    }
}

impl Writable for RealPoint3 {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        out.put((self.x, self.y, self.z));
    }
}

/// `x y radius`.
impl Readable for Circle {
    fn read_from(input: &mut Reader) -> Self {
        Circle::new(input.read::<RealPoint>(), input.read())
    }
}

impl Writable for Circle {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        out.put((self.centre, self.radius));
    }
}

/// `x y`, rounded to floats.
impl Writable for RationalPoint {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        out.put(RealPoint::from(*self));
    }
}

impl RealPoint {
    /// The point as `out.line` writes it with so many decimals.
    ///
    /// ```
    /// use ricochet::algo::prelude::*;
    ///
    /// let mut text = Vec::new();
    /// Writer::new(&mut text).line(RealPoint::new(0.5, -0.0001).fixed(3));
    /// assert_eq!(text, b"0.500 0.000\n");
    /// ```
    #[doc(alias("print point", "decimals", "소수점 출력"))]
    pub fn fixed(self, decimals: usize) -> (Fixed, Fixed) {
        (Fixed(self.x, decimals), Fixed(self.y, decimals))
    }
}

impl RationalPoint {
    /// The point as `out.line` writes it with so many decimals.
    pub fn fixed(self, decimals: usize) -> (Fixed, Fixed) {
        RealPoint::from(self).fixed(decimals)
    }
}

impl RealPoint3 {
    /// The point as `out.line` writes it with so many decimals.
    pub fn fixed(self, decimals: usize) -> (Fixed, Fixed, Fixed) {
        (Fixed(self.x, decimals), Fixed(self.y, decimals), Fixed(self.z, decimals))
    }
}
