//! Montgomery's multiplication for an odd modulus of 64 bits. With each value scaled by 2⁶⁴, the
//! division in a reduction becomes a shift.

#[derive(Clone, Copy)]
pub struct Montgomery {
    modulus: u64,
    /// Of the modulus, under 2⁶⁴.
    inverse: u64,
    /// 2¹²⁸ under the modulus, by which a product scales a value.
    square: u64,
}

impl Montgomery {
    pub fn new(modulus: u64) -> Self {
        // Each of Newton's steps doubles the bits that are right.
        let mut inverse = modulus;
        for _ in 0..5 {
            inverse = inverse.wrapping_mul(2u64.wrapping_sub(modulus.wrapping_mul(inverse)));
        }
        let square = ((modulus as u128).wrapping_neg() % modulus as u128) as u64;
        Montgomery { modulus, inverse, square }
    }

    pub fn scaled(self, value: u64) -> u64 {
        self.times(value, self.square)
    }

    pub fn times(self, a: u64, b: u64) -> u64 {
        self.times_minus(a, b, 0)
    }

    /// The subtraction runs beside the reduction, and so takes no time.
    pub fn times_minus(self, a: u64, b: u64, less: u64) -> u64 {
        let product = a as u128 * b as u128;
        let multiple = (product as u64).wrapping_mul(self.inverse) as u128 * self.modulus as u128;
        self.minus(self.minus((product >> 64) as u64, less), (multiple >> 64) as u64)
    }

    /// From the lowest bit up, so that the processor can work on the two products of a step at once.
    pub fn pow(self, mut base: u64, mut exponent: u64) -> u64 {
        let one = self.scaled(1);
        let mut result = one;
        while exponent > 0 {
            result = self.times(result, if exponent % 2 == 1 { base } else { one });
            (base, exponent) = (self.times(base, base), exponent / 2);
        }
        result
    }

    pub fn minus(self, a: u64, b: u64) -> u64 {
        a.wrapping_sub(b).wrapping_add(if a < b { self.modulus } else { 0 })
    }
}
