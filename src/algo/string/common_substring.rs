//! The longest common substring. Sort the suffixes of the two texts joined. Going down that order, keep
//! for each text the earlier suffix that still agrees furthest. Stopping each suffix at the end of its
//! own text does the work of a separator, so no letter needs to be spare.

use super::{lcp_array, suffix_array};
use std::ops::Range;

/// A range of `a` and a range of `b` that are equal and as long as can be: both `0..0` if no letter is
/// shared. O(n + m) for bytes, and O((n + m) log(n + m)) for other letters.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(longest_common_substring("xabcy", "abcab"), (1..4, 0..3));
/// assert_eq!(longest_common_substring([7, -1, 9], [-1, 9]), (1..3, 0..2));
/// ```
#[doc(alias("longest common substring", "최장 공통 부분 문자열"))]
pub fn longest_common_substring<T: Ord + Clone + 'static>(
    a: impl AsRef<[T]>,
    b: impl AsRef<[T]>,
) -> (Range<usize>, Range<usize>) {
    let (joined, seam) = ([a.as_ref(), b.as_ref()].concat(), a.as_ref().len());
    let suffixes = suffix_array(&joined);
    let (mut longest, mut best) = (0, [0, seam]);
    // For each text, an earlier suffix and how far it agrees with the current one.
    let (mut starts, mut reaches) = ([0, seam], [0, 0]);
    let with_next = lcp_array(&joined, &suffixes).into_iter().chain([0]);
    for (&start, agreed) in suffixes.iter().zip(with_next) {
        let side = (start >= seam) as usize;
        let room = [seam, joined.len()][side] - start;
        if room.min(reaches[1 - side]) > longest {
            longest = room.min(reaches[1 - side]);
            best = starts;
            best[side] = start;
        }
        if room > reaches[side] {
            (starts[side], reaches[side]) = (start, room);
        }
        reaches = reaches.map(|reach| reach.min(agreed));
    }
    (best[0]..best[0] + longest, best[1] - seam..best[1] - seam + longest)
}
