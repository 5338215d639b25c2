//! Modular and big integers.

use crate::algo::math::{BigInt, Mod};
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
