//! The next arrangement in dictionary order. The longest falling tail is the last of its kind, so the
//! item before it grows as little as it can, and the tail starts over.

/// Moves to the next arrangement, in O(n). After the last it gives false, and the items are sorted.
///
/// ```
/// let mut letters = *b"aba";
/// assert!(ricochet::algo::prelude::next_permutation(&mut letters));
/// assert_eq!(&letters, b"baa");
/// ```
#[doc(alias("다음 순열"))]
pub fn next_permutation<T: Ord>(items: &mut [T]) -> bool {
    step(items, |a, b| a < b)
}

/// Moves to the previous arrangement, in O(n). After the first it gives false, and the items are sorted downwards.
///
/// ```
/// assert!(!ricochet::algo::prelude::previous_permutation(&mut [1, 2, 2]));
/// ```
#[doc(alias("prev_permutation", "이전 순열"))]
pub fn previous_permutation<T: Ord>(items: &mut [T]) -> bool {
    step(items, |a, b| a > b)
}

fn step<T>(items: &mut [T], is_before: impl Fn(&T, &T) -> bool) -> bool {
    let Some(last_rise) = items.windows(2).rposition(|two| is_before(&two[0], &two[1])) else {
        items.reverse();
        return false;
    };
    let next = items.iter().rposition(|item| is_before(&items[last_rise], item)).unwrap();
    items.swap(last_rise, next);
    items[last_rise + 1..].reverse();
    true
}
