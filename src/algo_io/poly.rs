//! Polynomials.

use crate::algo::poly::Poly;
use crate::io::{Writable, Writer};
use std::io::Write;

/// The coefficients, the lowest first.
impl<const M: u64> Writable for Poly<M> {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        out.put(&self.0);
    }
}
