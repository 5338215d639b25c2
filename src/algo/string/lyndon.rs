//! Duval's algorithm. What has been read is a Lyndon word repeated, and then a prefix of it. A greater
//! letter than the repetition expects makes it all one word; a lesser one closes the whole copies.

use std::cmp::Ordering;

/// The cuts, 0 and n included, that split `text` into Lyndon words of which none is less than the next.
/// A Lyndon word is less than all its shorter non-empty suffixes. O(n).
///
/// ```
/// assert_eq!(ricochet::algo::lyndon_factorization("banana"), [0, 1, 3, 5, 6]);
/// ```
#[doc(alias("Duval", "Lyndon decomposition", "린든 분해"))]
pub fn lyndon_factorization<T: Ord>(text: impl AsRef<[T]>) -> Vec<usize> {
    let text = text.as_ref();
    let (mut cuts, mut start) = (vec![0], 0);
    while start < text.len() {
        let (mut period, mut end) = (1, start + 1);
        while end < text.len() {
            match text[end].cmp(&text[end - period]) {
                Ordering::Less => break,
                Ordering::Equal => {}
                Ordering::Greater => period = end + 1 - start,
            }
            end += 1;
        }
        while start + period <= end {
            start += period;
            cuts.push(start);
        }
    }
    cuts
}
