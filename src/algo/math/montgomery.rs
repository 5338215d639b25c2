//! Montgomery's multiplication for an odd modulus of 64 bits. With each value scaled by 2⁶⁴, the
//! division in a reduction becomes a shift.

#[derive(Clone, Copy)]
pub struct Montgomery {
    pub modulus: u64,
    /// Of the modulus, under 2⁶⁴.
    inverse: u64,
}

impl Montgomery {
    pub fn new(modulus: u64) -> Self {
        // Each of Newton's steps doubles the bits that are right.
        let mut inverse = modulus;
        for _ in 0..5 {
            inverse = inverse.wrapping_mul(2u64.wrapping_sub(modulus.wrapping_mul(inverse)));
        }
        Montgomery { modulus, inverse }
    }

    pub fn scaled(self, value: u64) -> u64 {
        (((value as u128) << 64) % self.modulus as u128) as u64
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

    fn minus(self, a: u64, b: u64) -> u64 {
        a.wrapping_sub(b).wrapping_add(if a < b { self.modulus } else { 0 })
    }
}
