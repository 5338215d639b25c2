//! Manacher's algorithm. Inside the palindrome that reaches furthest, each centre mirrors an earlier
//! one; only what lies past it is compared.

/// The length of the longest palindrome at each of the 2n − 1 centres: item, gap, item and so on.
/// So `l..r` is a palindrome if the value at `l + r - 1` is `r - l` or more. O(n).
///
/// ```
/// assert_eq!(ricochet::algo::palindromes("abba"), [1, 0, 1, 4, 1, 0, 1]);
/// ```
#[doc(alias("Manacher", "매내처", "팰린드롬"))]
pub fn palindromes<T: PartialEq>(text: impl AsRef<[T]>) -> Vec<usize> {
    let text = text.as_ref();
    let mut lengths: Vec<usize> = vec![0; (2 * text.len()).saturating_sub(1)];
    let (mut furthest, mut reach) = (0, 0);
    for centre in 0..lengths.len() {
        let mut length = 1 - centre % 2;
        if centre + 1 < 2 * reach {
            length = lengths[2 * furthest - centre].min(2 * reach - centre - 1);
        }
        let mut end = (centre + length + 1) / 2;
        while length < end && end < text.len() && text[end - length - 1] == text[end] {
            length += 2;
            end += 1;
        }
        lengths[centre] = length;
        if end > reach {
            (furthest, reach) = (centre, end);
        }
    }
    lengths
}
