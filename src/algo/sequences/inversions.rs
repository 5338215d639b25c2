//! Counting inversions. In a merge sort, an item of the right half passes all that are left of the left.

/// How many pairs have the greater item first. O(n log n).
///
/// ```
/// assert_eq!(ricochet::algo::inversions(&[3, 1, 3, 2]), 3);
/// ```
#[doc(alias("inversion count", "bubble sort swaps", "반전 수", "역전 쌍"))]
pub fn inversions<T: Ord + Clone>(values: &[T]) -> u64 {
    sort(&mut values.to_vec(), &mut values.to_vec())
}

/// Both start with the same items, and `into` ends with them sorted.
fn sort<T: Ord + Clone>(into: &mut [T], spare: &mut [T]) -> u64 {
    let middle = into.len() / 2;
    if middle == 0 {
        return 0;
    }
    let mut count = sort(&mut spare[..middle], &mut into[..middle])
        + sort(&mut spare[middle..], &mut into[middle..]);
    let (mut left, mut right) = (0, middle);
    while left < middle && right < spare.len() {
        // With no branch, since the order is anyone's guess.
        let passes = (spare[right] < spare[left]) as usize;
        into[left + right - middle] = spare[[left, right][passes]].clone();
        count += (passes * (middle - left)) as u64;
        (left, right) = (left + 1 - passes, right + passes);
    }
    let rest = if left < middle { &spare[left..middle] } else { &spare[right..] };
    into[left + right - middle..].clone_from_slice(rest);
    count
}
