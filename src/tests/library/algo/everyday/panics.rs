//! A call that makes no sense says why.

use super::*;

#[test]
fn broken_constraints() {
    refuses("digits need a base from 2, and no sign", || digits(-1, 10));
    refuses("digits need a base from 2, and no sign", || digits(5, 1));
    refuses("a sum of products does not fit its type", || from_digits([9u8; 19], 10i64));
    refuses("a root needs a number from 0 to 2^64 - 1", || isqrt(-1));
    refuses("there is no 0th root", || iroot(8, 0));
    refuses("indices 1 and 1 are the same, or out of range", || *pair_mut(&mut [1, 2], 1, 1).0);
}
