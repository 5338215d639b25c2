//! Knuth-Morris-Pratt. After a mismatch, the longest border of what has matched still matches, so the
//! text is never read twice.

/// For each prefix, the length of the longest shorter prefix that is also its suffix. O(n).
///
/// ```
/// assert_eq!(ricochet::algo::prefix_function("abaab"), [0, 0, 1, 1, 2]);
/// ```
#[doc(alias("KMP", "failure function", "border", "실패 함수"))]
pub fn prefix_function<T: PartialEq>(pattern: impl AsRef<[T]>) -> Vec<usize> {
    let pattern = pattern.as_ref();
    let mut borders = vec![0; pattern.len()];
    for at in 1..pattern.len() {
        borders[at] = extend(pattern, &borders, borders[at - 1], &pattern[at]);
    }
    borders
}

/// Where `pattern` starts in `text`, overlaps included. An empty one is at each of `0..=n`. O(n + m).
///
/// ```
/// assert_eq!(ricochet::algo::occurrences("ababab", "aba"), [0, 2]);
/// ```
#[doc(alias("KMP", "failure function", "Knuth-Morris-Pratt", "string matching"))]
#[doc(alias("문자열 검색"))]
pub fn occurrences<T: PartialEq>(text: impl AsRef<[T]>, pattern: impl AsRef<[T]>) -> Vec<usize> {
    let (text, pattern) = (text.as_ref(), pattern.as_ref());
    if pattern.is_empty() {
        return (0..=text.len()).collect();
    }
    let borders = prefix_function(pattern);
    let (mut matched, mut starts) = (0, Vec::new());
    for (at, item) in text.iter().enumerate() {
        matched = extend(pattern, &borders, matched, item);
        if matched == pattern.len() {
            starts.push(at + 1 - matched);
            matched = borders[matched - 1];
        }
    }
    starts
}

fn extend<T: PartialEq>(pattern: &[T], borders: &[usize], mut matched: usize, item: &T) -> usize {
    while matched > 0 && pattern[matched] != *item {
        matched = borders[matched - 1];
    }
    matched + (pattern[matched] == *item) as usize
}
