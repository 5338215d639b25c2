//! Fractions of any size, as the reference for floats. Roots and angles have 54 decimals.

use ricochet::algo::BigInt;
use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Neg, Sub};

/// The denominator is positive. It is not reduced.
#[derive(Clone, Debug)]
pub struct Ratio(BigInt, BigInt);

pub fn whole(value: i64) -> Ratio {
    Ratio(value.into(), 1.into())
}

impl Ratio {
    /// Exactly.
    pub fn of(value: f64) -> Self {
        let (mut value, mut halvings) = (value, 0);
        while value.fract() != 0.0 {
            (value, halvings) = (value * 2.0, halvings + 1);
        }
        Ratio(format!("{value:.0}").parse().unwrap(), BigInt::from(2).pow(halvings))
    }

    pub fn to_f64(&self) -> f64 {
        let shift = (self.1.to_string().len() + 25).saturating_sub(self.0.to_string().len());
        let digits = &self.0 * BigInt::from(10).pow(shift as u32) / &self.1;
        format!("{digits}e-{shift}").parse().unwrap()
    }

    pub fn sign(&self) -> i32 {
        self.0.cmp(&BigInt::default()) as i32
    }

    pub fn reduced(self) -> Self {
        let (mut a, mut b) = (self.0.abs(), self.1.clone());
        while b != BigInt::default() {
            (a, b) = (b.clone(), a % b);
        }
        Ratio(self.0 / &a, self.1 / a)
    }

    pub fn shortened(self) -> Self {
        let unit = BigInt::from(10).pow(54);
        Ratio(self.0 * &unit / self.1, unit)
    }

    pub fn sqrt(&self) -> Self {
        if self.sign() <= 0 {
            return whole(0);
        }
        let step = |root: Ratio, _| ((self / &root + root) / whole(2)).shortened();
        (0..2).fold(Ratio::of(self.to_f64().sqrt()), step)
    }

    /// `atan2`: the float's angle, and the tangent of what is left.
    pub fn angle(y: &Ratio, x: &Ratio) -> Self {
        if y.sign() == 0 && x.sign() >= 0 {
            return whole(0);
        }
        let rough = Ratio::of(y.to_f64().atan2(x.to_f64())).shortened();
        let (unit, mut term) = (rough.1.clone(), rough.1.clone());
        let mut sums = [BigInt::default(), BigInt::default()];
        for power in 0..64 {
            sums[power % 2] += &term * [1, 1, -1, -1][power % 4];
            term = term * &rough.0 / &unit / (power + 1);
        }
        let [cosine, sine] = sums.map(|sum| Ratio(sum, unit.clone()));
        (rough + (y * &cosine - x * &sine) / (x * cosine + y * sine)).shortened()
    }
}

macro_rules! operator {
    ($op:ident $method:ident |$a:ident, $b:ident| $body:expr) => {
        impl<T: std::borrow::Borrow<Ratio>> $op<T> for &Ratio {
            type Output = Ratio;
            fn $method(self, other: T) -> Ratio {
                let ($a, $b) = (self, other.borrow());
                $body
            }
        }

        impl<T: std::borrow::Borrow<Ratio>> $op<T> for Ratio {
            type Output = Ratio;
            fn $method(self, other: T) -> Ratio {
                (&self).$method(other)
            }
        }
    };
}

operator!(Add add |a, b| if a.1 == b.1 {
    Ratio(&a.0 + &b.0, a.1.clone())
} else {
    Ratio(&a.0 * &b.1 + &b.0 * &a.1, &a.1 * &b.1)
});
operator!(Sub sub |a, b| Add::add(a, b.clone().neg()));
operator!(Mul mul |a, b| Ratio(&a.0 * &b.0, &a.1 * &b.1));
operator!(Div div |a, b| Ratio(&a.0 * &b.1 * b.sign(), &a.1 * b.0.abs()));

impl Neg for Ratio {
    type Output = Ratio;
    fn neg(self) -> Ratio {
        Ratio(-self.0, self.1)
    }
}

impl PartialEq for Ratio {
    fn eq(&self, other: &Self) -> bool {
        (self - other).sign() == 0
    }
}

impl PartialOrd for Ratio {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some((self - other).sign().cmp(&0))
    }
}

/// Eleven digits must agree.
#[track_caller]
pub fn assert_digits(found: f64, expected: &Ratio) {
    let expected = expected.to_f64();
    assert!(
        (found - expected).abs() <= 1e-11 * expected.abs() + 1e-18,
        "{found} is not {expected}"
    );
}
