//! The common prefix of any two suffixes. In sorted order, two suffixes agree as far as the worst pair
//! of neighbours between them: a range minimum of the LCP array.

use super::{lcp_array, suffix_array};
use crate::algo::bounds::{checked, ends};
use crate::algo::structures::SparseTable;
use std::cmp::Ordering;
use std::ops::RangeBounds;

/// Compares any two suffixes or substrings of a text in O(1), with no hashing.
///
/// ```
/// let banana = ricochet::algo::CommonPrefixes::new("banana");
/// assert_eq!(banana.between(1, 3), 3);
/// assert!(banana.compare(1..4, 3..).is_eq() && banana.compare(..2, 2..).is_lt());
/// ```
#[doc(alias("longest common extension", "LCE", "LCP query", "접미사 배열과 LCP 배열"))]
#[derive(Clone, Debug)]
pub struct CommonPrefixes {
    /// Each suffix's place in sorted order. The empty one has place 0.
    places: Vec<u32>,
    /// How far the suffix at each place agrees with the next.
    neighbours: SparseTable<u32>,
}

impl CommonPrefixes {
    /// Sorts the suffixes of the text, in O(n log n).
    pub fn new<T: Ord + 'static>(text: impl AsRef<[T]>) -> Self {
        let text = text.as_ref();
        let suffixes = suffix_array(text);
        let mut places = vec![0; text.len() + 1];
        for (place, &start) in (1..).zip(&suffixes) {
            places[start] = place;
        }
        let lengths = lcp_array(text, &suffixes).into_iter().map(|length| length as u32);
        let neighbours: SparseTable<u32> =
            SparseTable::new([0].into_iter().chain(lengths), u32::min);
        CommonPrefixes { places, neighbours }
    }

    /// How far the suffixes that start at `a` and `b` agree.
    ///
    /// # Panics
    /// If either is past n.
    #[track_caller]
    pub fn between(&self, a: usize, b: usize) -> usize {
        let first = self.places[checked(a, self.places.len())] as usize;
        let second = self.places[checked(b, self.places.len())] as usize;
        if a == b {
            return self.len() - a;
        }
        self.neighbours.query(first.min(second)..first.max(second)) as usize
    }

    /// The dictionary order of two substrings.
    ///
    /// # Panics
    /// If either is reversed or out of range.
    #[track_caller]
    pub fn compare(&self, a: impl RangeBounds<usize>, b: impl RangeBounds<usize>) -> Ordering {
        let ((a, a_end), (b, b_end)) = (ends(a, self.len()), ends(b, self.len()));
        if self.between(a, b) >= (a_end - a).min(b_end - b) {
            return (a_end - a).cmp(&(b_end - b));
        }
        self.places[a].cmp(&self.places[b])
    }

    /// The number of items, in O(1).
    pub fn len(&self) -> usize {
        self.places.len() - 1
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}
