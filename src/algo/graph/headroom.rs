//! Sums that may pass their type's limits on the way. A routine works in the weights' own type where that
//! has room, which is quick, and else in the wide type. Only its answer has to fit.

use crate::algo::algebra::{greater, lesser, Number, Semiring, Weight};

/// Whether any `terms` of the values, with repeats, can be added and subtracted without passing the limits.
pub fn has_room<W: Number>(values: impl IntoIterator<Item = W>, terms: usize) -> bool {
    let (mut least, mut most) = (W::default(), W::default());
    for value in values {
        (least, most) = (lesser(least, value), greater(most, value));
    }
    let Some(depth) = W::Wide::default().checked_minus(least.to_wide()) else { return false };
    let reach = greater(depth, most.to_wide()).checked_times(Semiring::from_count(terms));
    reach.and_then(W::from_wide).is_some()
}

/// Refuses 128-bit values that are too large to have room even in the wide type.
#[track_caller]
pub fn assert_wide_room<W: Number>(values: impl IntoIterator<Item = W>, terms: usize) {
    assert!(has_room(values.into_iter().map(W::to_wide), terms), "a sum does not fit 128 bits");
}

/// An integer in the wide type, where 2³² like it can be added without a check.
#[track_caller]
pub fn summand<T: Number<Wide = i128>>(value: T) -> i128 {
    let wide = value.to_wide();
    assert!(wide.unsigned_abs() < 1 << 95, "a value is 2^95 or more in size");
    wide
}

/// An answer, back in its own type.
#[track_caller]
pub fn narrowed<W: Number>(wide: W::Wide) -> W {
    W::from_wide(wide).expect("a sum does not fit its type")
}

/// The sum of the values, which alone has to fit their type.
#[track_caller]
pub fn total<W: Number>(values: impl IntoIterator<Item = W>) -> W {
    narrowed(values.into_iter().map(W::to_wide).fold(Default::default(), Weight::plus))
}
