//! What a float was meant to be. One that is whole, or has few decimal digits, was all but surely written so; any
//! other has been rounded. Only for the first kind can a near miss be told from a tie.

use super::Precise;

/// The prime for tests of exact zeros.
const PRIME: i128 = (1 << 62) - 57;

/// The number `digits / scale`, where the scale is a power of ten.
#[derive(Clone, Copy)]
pub struct Decimal {
    digits: f64,
    scale: f64,
}

impl Decimal {
    /// `None` unless `value` is a whole number that no other rounds to, or has at most 12 digits.
    pub fn of(value: f64) -> Option<Self> {
        let is_whole = value.abs() <= (1u64 << 53) as f64 && value as i64 as f64 == value;
        if is_whole || (value.abs() >= 1e15 && value.abs() <= 1e22 && value % 1e10 == 0.0) {
            return Some(Decimal { digits: value, scale: 1.0 });
        }
        let mut scale = 10.0;
        while scale <= 1e22 && value.abs() * scale < 1e12 {
            let digits = (value * scale + 0.5f64.copysign(value)) as i64 as f64;
            if digits / scale == value {
                return Some(Decimal { digits, scale });
            }
            scale *= 10.0;
        }
        None
    }

    pub fn precise(self) -> Precise {
        if self.scale == 1.0 {
            return self.digits.into();
        }
        Precise::from(self.digits) / self.scale.into()
    }

    /// 10²² times the number, modulo the prime.
    pub fn residue(self) -> i128 {
        (self.digits as i128 % PRIME) * (10i128.pow(22) / self.scale as i128 % PRIME) % PRIME
    }
}

/// `a * b - c * d`, for residues.
pub fn residue_cross(a: i128, b: i128, c: i128, d: i128) -> i128 {
    (a * b - c * d) % PRIME
}
