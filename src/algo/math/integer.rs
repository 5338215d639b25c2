//! The integer types that number theory takes and gives back.

/// An integer type that number theory works in: `u32`, `usize`, `isize`, or one of 64 or 128 bits.
///
/// A routine gives its results in the type of its arguments. That cannot be `i32`, which Rust picks when a call
/// has only literals, since products of the results would overflow. Write `97u64` there.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let n: usize = 12;
/// let last = *divisors(n).last().unwrap();
/// assert_eq!(Some(pow_mod(5, 3, last)), inverse_mod(5, n));
/// ```
pub trait WideInteger: Copy + Ord + TryInto<i128> + TryFrom<i128> {}

macro_rules! wide_integers {
    ($($t:ty)*) => {$(
        impl WideInteger for $t {}
    )*};
}

wide_integers!(u32 u64 u128 usize i64 i128 isize);

/// The same number in another type.
#[track_caller]
pub fn cast<A: WideInteger, B: WideInteger>(value: A) -> B {
    let converted = value.try_into().ok().and_then(|wide| wide.try_into().ok());
    converted.expect("a number is negative or too large for this routine")
}

/// The remainder of `value`, from 0 up.
#[track_caller]
pub fn residue(value: impl WideInteger, modulus: u64) -> u64 {
    assert!(modulus > 0, "the modulus is 0");
    let value: i128 = cast(value);
    match u64::try_from(value) {
        Ok(value) => value % modulus,
        Err(_) => value.rem_euclid(modulus as i128) as u64,
    }
}
