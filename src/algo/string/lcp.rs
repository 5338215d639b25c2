//! Longest common prefixes. Dropping a suffix's first item shortens its match by one at most, so in
//! the text's order each comparison goes on from the last.

use crate::algo::bounds::checked;

/// How far each two neighbours in `suffixes`, the suffix array of `text`, agree: n − 1 lengths. O(n).
///
/// # Panics
/// If the two differ in length.
///
/// ```
/// use ricochet::algo::{lcp_array, suffix_array};
///
/// assert_eq!(lcp_array("banana", &suffix_array("banana")), [1, 3, 0, 0, 2]);
/// ```
#[doc(alias("LCP", "Kasai", "접미사 배열과 LCP 배열"))]
#[track_caller]
pub fn lcp_array<T: PartialEq>(text: impl AsRef<[T]>, suffixes: &[usize]) -> Vec<usize> {
    let text = text.as_ref();
    let n = text.len();
    assert!(suffixes.len() == n, "the suffix array is not this text's");
    // For each suffix, the one before it in order, and then how far they agree.
    let mut table = vec![n as u32; n];
    for pair in suffixes.windows(2) {
        table[checked(pair[1], n)] = pair[0] as u32;
    }
    let mut length = 0;
    for (start, entry) in table.iter_mut().enumerate() {
        let other = *entry as usize;
        while start.max(other) + length < n && text[start + length] == text[other + length] {
            length += 1;
        }
        *entry = length as u32;
        length = length.saturating_sub(1);
    }
    suffixes.iter().skip(1).map(|&start| table[start] as usize).collect()
}
