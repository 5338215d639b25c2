//! Reading and writing the types of `algo`, which itself knows nothing of `io`.

use crate::algo::geometry::{Circle, Point3, RealPoint, RealPoint3};
use crate::algo::poly::Poly;
use crate::algo::{BigInt, Mod, Point};
use crate::io::{Batched, Integers, Readable, Reader, Writable, Writer};
use std::io::Write;

/// Any `i64`, reduced.
impl<const M: u64> Readable for Mod<M> {
    #[inline(always)]
    fn read_from(input: &mut Reader) -> Self {
        Mod::new(input.read::<i64>())
    }
}

impl<const M: u64> Integers for Mod<M> {
    #[inline(always)]
    fn take_from(input: &mut Batched) -> Self {
        Mod::new(input.read::<i64>())
    }
}

impl<const M: u64> Writable for Mod<M> {
    #[inline(always)]
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        out.put(self.value());
    }
}

/// The coefficients, the lowest first.
impl<const M: u64> Writable for Poly<M> {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        out.put(&self.0);
    }
}

impl Readable for BigInt {
    fn read_from(input: &mut Reader) -> Self {
        BigInt::from_decimal(input.token()).unwrap_or_else(|| input.reject("an integer"))
    }
}

impl Writable for BigInt {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        out.bytes(&self.to_decimal());
    }
}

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
