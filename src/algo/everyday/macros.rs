//! What a function cannot be. Each is exported under a longer name, since the library's root is its user's.

/// Lowers a place to a value, if that is less, and says whether it was, in O(1). The value is worked out
/// first, so it may read the same table.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let mut best = vec![1, 9];
/// assert!(chmin!(best[1], best[0] + 2));
/// assert_eq!(best, [1, 3]);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! rico_chmin {
    ($place:expr, $value:expr) => {{
        let value = $value;
        let place = &mut $place;
        let is_less = value < *place;
        if is_less {
            *place = value;
        }
        is_less
    }};
}

/// Raises a place to a value, if that is greater, and says whether it was, in O(1).
///
/// ```
/// let mut best = 0.5;
/// assert!(!ricochet::algo::prelude::chmax!(best, 0.25));
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! rico_chmax {
    ($place:expr, $value:expr) => {{
        let value = $value;
        let place = &mut $place;
        let is_greater = value > *place;
        if is_greater {
            *place = value;
        }
        is_greater
    }};
}

/// Makes nested vectors of one value, with the outermost length first, in O(cells).
///
/// ```
/// let table = ricochet::algo::prelude::ndvec![0; 1, 2, 3];
/// assert_eq!(table, [[[0, 0, 0], [0, 0, 0]]]);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! rico_ndvec {
    ($value:expr; $length:expr) => { vec![$value; $length] };
    ($value:expr; $length:expr, $($inner:expr),+) => { vec![$crate::rico_ndvec![$value; $($inner),+]; $length] };
}

#[doc(inline)]
pub use {rico_chmax as chmax, rico_chmin as chmin, rico_ndvec as ndvec};
