//! Small questions about a list.

use std::collections::BTreeMap;

/// Each run of equal neighbours, as its item and its length. O(n).
///
/// ```
/// assert_eq!(ricochet::algo::prelude::runs("aaba".chars()), [('a', 2), ('b', 1), ('a', 1)]);
/// ```
#[doc(alias("run-length encoding", "RLE", "group by", "런 렝스 부호화"))]
pub fn runs<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut runs: Vec<(T, usize)> = Vec::new();
    for item in items {
        match runs.last_mut() {
            Some((last, length)) if *last == item => *length += 1,
            _ => runs.push((item, 1)),
        }
    }
    runs
}

/// How often each item occurs. O(n log n).
///
/// ```
/// assert_eq!(ricochet::algo::prelude::counts([7, 2, 7])[&7], 2);
/// ```
#[doc(alias("Counter", "frequencies", "histogram", "빈도"))]
pub fn counts<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

/// The least number from 0 that is not among the values. O(n).
///
/// ```
/// assert_eq!(ricochet::algo::prelude::mex([1, 0, -5, 9]), 2);
/// ```
#[doc(alias("Grundy", "minimum excluded", "스프라그–그런디 정리"))]
pub fn mex(values: impl IntoIterator<Item = impl TryInto<usize>>) -> usize {
    let values: Vec<usize> = values.into_iter().filter_map(|value| value.try_into().ok()).collect();
    let mut is_there = vec![false; values.len()];
    for value in values {
        if let Some(slot) = is_there.get_mut(value) {
            *slot = true;
        }
    }
    is_there.iter().take_while(|&&is_there| is_there).count()
}

/// Two items of one slice at once, both to be changed. O(1).
///
/// # Panics
/// If the indices are the same, or out of range.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let mut reach = vec![BitSet::new(9); 2];
/// reach[0].insert(4);
/// let (into, from) = pair_mut(&mut reach, 1, 0);
/// *into |= from;
/// assert!(reach[1].contains(4));
/// ```
#[track_caller]
pub fn pair_mut<T>(items: &mut [T], a: usize, b: usize) -> (&mut T, &mut T) {
    assert!(a != b && a.max(b) < items.len(), "indices {a} and {b} are the same, or out of range");
    let (low, high) = items.split_at_mut(a.max(b));
    if a < b {
        (&mut low[a], &mut high[0])
    } else {
        (&mut high[0], &mut low[b])
    }
}
