//! For each item, the nearest one that is equal or less.

use crate::algo::structures::ranks;

/// For each item, the position of the last equal one before it. Those in a range that point before its start
/// are its distinct values. O(n log n).
///
/// ```
/// assert_eq!(ricochet::algo::previous_equal(&[7, 3, 7]), [None, None, Some(0)]);
/// ```
#[doc(alias("count distinct", "서로 다른 수", "distinct values in a range"))]
pub fn previous_equal<T: Ord>(values: &[T]) -> Vec<Option<usize>> {
    let mut last = vec![None; values.len()];
    ranks(values).into_iter().enumerate().map(|(at, rank)| last[rank].replace(at)).collect()
}

/// Each position's parent in the tree whose root is the least value, the first of equals, with the parts on its two sides
/// as its subtrees. O(n).
///
/// ```
/// assert_eq!(ricochet::algo::cartesian_tree(&[3, 1, 4, 2]), [Some(1), None, Some(3), Some(1)]);
/// ```
#[doc(alias("Cartesian tree", "데카르트 트리"))]
pub fn cartesian_tree<T: PartialOrd>(values: &[T]) -> Vec<Option<usize>> {
    let mut parents = vec![None; values.len()];
    let mut right_spine: Vec<usize> = Vec::new();
    for (at, value) in values.iter().enumerate() {
        let mut left_child = None;
        while right_spine.last().is_some_and(|&last| *value < values[last]) {
            left_child = right_spine.pop();
        }
        if let Some(child) = left_child {
            parents[child] = Some(at);
        }
        parents[at] = right_spine.last().copied();
        right_spine.push(at);
    }
    parents
}
