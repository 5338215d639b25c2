//! The Z function. Inside the match that reaches furthest, the text repeats its start, whose answers
//! are known; only what lies past it is compared.

/// For each position, how far the text from there agrees with its start. O(n).
///
/// ```
/// assert_eq!(ricochet::algo::z_function("aabaa"), [5, 1, 0, 2, 1]);
/// ```
#[doc(alias("Z algorithm", "Z 알고리즘"))]
pub fn z_function<T: PartialEq>(text: impl AsRef<[T]>) -> Vec<usize> {
    let text = text.as_ref();
    let mut lengths = vec![text.len(); text.len()];
    let (mut start, mut end) = (0, 0);
    for at in 1..text.len() {
        let mut length = if at < end { lengths[at - start].min(end - at) } else { 0 };
        while text.get(at + length) == Some(&text[length]) {
            length += 1;
        }
        lengths[at] = length;
        if at + length > end {
            (start, end) = (at, at + length);
        }
    }
    lengths
}
