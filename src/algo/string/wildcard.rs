//! Matching with wildcards. With letters as numbers, an offset matches just if the sum of (a − b)² over
//! the pairs without a wildcard is 0. Expanded, that is three convolutions. They are exact, so no input
//! can make a false match.

use crate::algo::math::Mod;
use crate::algo::poly::{convolve, convolve_exact};

const PRIME: u64 = 998_244_353;

/// Where `pattern` starts in `text`, when `wildcard` in either matches any one byte. An empty pattern is
/// at each of `0..=n`. O(n log n).
///
/// # Panics
/// If the two have over 2²⁴ bytes together.
///
/// ```
/// assert_eq!(ricochet::algo::wildcard_occurrences("abc?bd", "a?", b'?'), [0, 3]);
/// ```
#[doc(alias("wildcard matching", "FFT string matching", "와일드카드", "FFT matching"))]
#[track_caller]
pub fn wildcard_occurrences(
    text: impl AsRef<[u8]>,
    pattern: impl AsRef<[u8]>,
    wildcard: u8,
) -> Vec<usize> {
    let (text, pattern) = (text.as_ref(), pattern.as_ref());
    let offsets = (text.len() + 1).saturating_sub(pattern.len());
    if offsets == 0 || pattern.is_empty() {
        return (0..offsets).collect();
    }
    // The letters in use are numbered from 1, to keep the sums small. The wildcard is 0.
    let (mut numbers, mut letters) = ([0i64; 256], 0);
    for &byte in text.iter().chain(pattern) {
        if numbers[byte as usize] == 0 && byte != wildcard {
            letters += 1;
            numbers[byte as usize] = letters;
        }
    }
    let ones = numbers.map(|number| number.min(1));
    let squares = numbers.map(|number| number * number);
    let terms = [(squares, ones), (numbers, numbers.map(|number| -2 * number)), (ones, squares)];
    // If no sum can reach the prime, it is exact under that one, at a third of the work.
    let fits_prime = (pattern.len() as i64) * (letters - 1).pow(2) < PRIME as i64;
    let mut sums = vec![0; offsets];
    for (of_text, of_pattern) in terms {
        if fits_prime {
            let a = translate(text.iter(), of_text.map(Mod::<PRIME>::new));
            let b = translate(pattern.iter().rev(), of_pattern.map(Mod::new));
            for (sum, term) in sums.iter_mut().zip(&convolve(&a, &b)[pattern.len() - 1..]) {
                *sum = (*sum + term.value() as i64) % PRIME as i64;
            }
        } else {
            let a = translate(text.iter(), of_text);
            let b = translate(pattern.iter().rev(), of_pattern);
            for (sum, term) in sums.iter_mut().zip(&convolve_exact(&a, &b)[pattern.len() - 1..]) {
                *sum += term;
            }
        }
    }
    (0..offsets).filter(|&offset| sums[offset] == 0).collect()
}

fn translate<'a, T: Copy>(bytes: impl Iterator<Item = &'a u8>, table: [T; 256]) -> Vec<T> {
    bytes.map(|&byte| table[byte as usize]).collect()
}
