//! Points and circles.

use crate::algo::geometry::{Circle, Point, Point3, RealPoint, RealPoint3};
use crate::io::{Batched, Integers, Readable, Reader, Writable, Writer};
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
