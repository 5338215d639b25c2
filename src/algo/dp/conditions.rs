//! Checks of what the optimisations need of their costs.

use crate::algo::algebra::{greater, Number, Weight};

/// Whether the first pair adds up to more than the second. For floats it must do so by far more than the rounding
/// of these terms, and of those in `scale`, could explain.
#[inline]
pub fn outweighs<T: Number>(pair: [T; 2], other: [T; 2], scale: [T; 2]) -> bool {
    match (pair[0].checked_plus(pair[1]), other[0].checked_plus(other[1])) {
        (Some(first), Some(second)) if first <= second => false,
        _ => clearly_outweighs(pair, other, scale),
    }
}

#[cold]
fn clearly_outweighs<T: Number>(pair: [T; 2], other: [T; 2], scale: [T; 2]) -> bool {
    let is_float = T::GREATEST.checked_plus(T::one()).is_some();
    if !is_float {
        let sum = |[a, b]: [T; 2]| a.to_wide().plus(b.to_wide());
        return sum(pair) > sum(other);
    }
    let sizes =
        [pair, other, scale].into_iter().flatten().map(|term| greater(term, T::default() - term));
    let coarse = sizes.fold(T::default(), greater) * T::from_count(1 << 24);
    coarse + ((pair[0] + pair[1]) - (other[0] + other[1])) > coarse
}

/// Refuses a sequence whose steps fall somewhere. O(n).
#[track_caller]
pub fn assert_convex<T: Number>(values: &[T]) {
    let Some((&first, &last)) = values.first().zip(values.last()) else { return };
    for (at, three) in values.windows(3).enumerate() {
        let bulges = outweighs([three[1]; 2], [three[0], three[2]], [first, last]);
        assert!(!bulges, "the sequence is not convex at index {}", at + 1);
    }
}

/// The total of a partition, after checking that moving no one cut makes it cheaper. O(n) calls.
#[track_caller]
pub fn checked_total<T: Number>(cuts: &[usize], mut cost: impl FnMut(usize, usize) -> T) -> T {
    let parts: Vec<T> = cuts.windows(2).map(|part| cost(part[0], part[1])).collect();
    for (three, two) in cuts.windows(3).zip(parts.windows(2)) {
        let present = [two[0], two[1]];
        for cut in (three[0] + 1..three[2]).filter(|&cut| cut != three[1]) {
            let moved = [cost(three[0], cut), cost(cut, three[2])];
            assert!(
                !outweighs(present, moved, present),
                "the cost breaks the quadrangle inequality"
            );
        }
    }
    crate::algo::graph::headroom::total(parts)
}
