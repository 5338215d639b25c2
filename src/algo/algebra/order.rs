//! Comparisons of values that are only partly ordered.

/// `min` for floats too.
pub(in crate::algo) fn lesser<T: PartialOrd>(a: T, b: T) -> T {
    if b < a {
        b
    } else {
        a
    }
}

/// `max` for floats too.
pub(in crate::algo) fn greater<T: PartialOrd>(a: T, b: T) -> T {
    if b > a {
        b
    } else {
        a
    }
}
