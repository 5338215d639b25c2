//! The number theory's routines as methods of every integer type, so that they mix with no casts.

use super::{congruences, factor, primality};

/// Each method is the function of its name, and gives its results in the type that it was called on.
///
/// # Panics
/// As the function does, and if a value does not fit the type that the function works in.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let n: usize = 12;
/// let last = *n.divisors().last().unwrap();
/// assert_eq!(5usize.pow_mod(3, last), 5usize.inverse_mod(n).unwrap());
/// assert_eq!(usize::crt([(2, 3), (3, 4)]), Some((11, n)));
/// ```
pub trait Integer: Copy + TryInto<i128> + TryFrom<i128> {
    /// See [`is_prime`](super::is_prime). No negative number is.
    fn is_prime(self) -> bool {
        u64::try_from(cast::<_, i128>(self)).is_ok_and(primality::is_prime)
    }

    /// See [`factorize`](super::factorize).
    #[track_caller]
    fn factorize(self) -> Vec<Self> {
        factor::factorize(cast(self)).into_iter().map(cast).collect()
    }

    /// See [`prime_powers`](super::prime_powers).
    #[track_caller]
    fn prime_powers(self) -> Vec<(Self, u32)> {
        factor::prime_powers(cast(self))
            .into_iter()
            .map(|(prime, count)| (cast(prime), count))
            .collect()
    }

    /// See [`divisors`](super::divisors).
    #[track_caller]
    fn divisors(self) -> Vec<Self> {
        factor::divisors(cast(self)).into_iter().map(cast).collect()
    }

    /// See [`pow_mod`](super::pow_mod). The base may be negative.
    #[track_caller]
    fn pow_mod(self, exponent: impl TryInto<i128>, modulus: Self) -> Self {
        let base = cast::<_, i128>(self).rem_euclid(cast(modulus));
        cast(congruences::pow_mod(cast(base), cast(exponent), cast(modulus)))
    }

    /// See [`inverse_mod`](super::inverse_mod).
    #[track_caller]
    fn inverse_mod(self, modulus: Self) -> Option<Self> {
        congruences::inverse_mod(cast(self), cast(modulus)).map(cast)
    }

    /// See [`crt`](super::crt).
    #[track_caller]
    fn crt(pairs: impl IntoIterator<Item = (Self, Self)>) -> Option<(Self, Self)> {
        let (least, period) = congruences::crt(pairs.into_iter().map(|(a, b)| (cast(a), cast(b))))?;
        Some((cast(least), cast(period)))
    }
}

impl<T: Copy + TryInto<i128> + TryFrom<i128>> Integer for T {}

#[track_caller]
fn cast<A: TryInto<i128>, B: TryFrom<i128>>(value: A) -> B {
    let converted = value.try_into().ok().and_then(|wide| wide.try_into().ok());
    converted.expect("a number is negative or too large for this routine")
}
