//! The least rotation. If two rotations agree for k items and then one loses, so does each that starts
//! within those k items, to the one as far into the other. So every comparison rules out a start.

use std::cmp::Ordering;

/// The first start of the least rotation, or 0 for an empty text. O(n).
///
/// ```
/// let mut word = *b"banana";
/// let start = ricochet::algo::least_rotation(word);
/// word.rotate_left(start);
/// assert_eq!(&word, b"abanan");
/// ```
#[doc(alias("minimal rotation", "minimum cyclic shift", "Booth", "최소 회전"))]
pub fn least_rotation<T: Ord>(text: impl AsRef<[T]>) -> usize {
    let text = text.as_ref();
    let n = text.len();
    let item = |at: usize| &text[if at < n { at } else { at - n }];
    let (mut best, mut rival, mut agreed) = (0, 1, 0);
    while rival < n && agreed < n {
        match item(best + agreed).cmp(item(rival + agreed)) {
            Ordering::Equal => agreed += 1,
            Ordering::Less => (rival, agreed) = (rival + agreed + 1, 0),
            Ordering::Greater => {
                best = rival.max(best + agreed + 1);
                (rival, agreed) = (best + 1, 0);
            }
        }
    }
    best
}
