//! Knuth's optimisation. The best cut of a range lies between those of the two ranges one item shorter. Over
//! all ranges of one length, these windows add up to O(n).

use super::conditions::outweighs;
use crate::algo::algebra::{greater, Number};
use crate::algo::bounds::ends;
use std::ops::RangeBounds;

/// The cheapest way to merge each range of items into one, two neighbours at a time.
///
/// ```
/// let sums = [0, 40, 70, 100, 150];
/// let files = ricochet::algo::BestMerges::new(4, |l, r| sums[r] - sums[l]);
/// assert_eq!((files.total(..), files.cut(..), files.cut(..1)), (300, Some(2), None));
/// ```
#[doc(alias("Knuth optimization", "Knuth-Yao", "interval DP", "optimal binary search tree"))]
#[doc(alias("크누스 최적화"))]
#[derive(Clone, Debug)]
pub struct BestMerges<T> {
    /// By start, and then by length.
    totals: Vec<Vec<T>>,
    cuts: Vec<Vec<u32>>,
}

impl<T: Number> BestMerges<T> {
    /// Solves every range, in O(n²) time and space. `cost(l, r)` is paid for the merge that makes `l..r`, of two items or more.
    ///
    /// It must not be negative, nor fall as the range grows, and for a ≤ b < c ≤ d it must have
    /// `cost(a, c) + cost(b, d) <= cost(a, d) + cost(b, c)`. A sum of non-negative weights does.
    ///
    /// # Panics
    /// If the cost breaks one of these rules, or the total of all items does not fit `T`.
    #[track_caller]
    pub fn new(n: usize, mut cost: impl FnMut(usize, usize) -> T) -> Self {
        let mut totals: Vec<_> = (0..=n).map(|start| vec![T::default(); n - start + 1]).collect();
        let mut cuts: Vec<_> = (0..=n).map(|start| vec![start as u32 + 1; n - start + 1]).collect();
        let zero = T::default();
        let scale = [if n >= 2 { cost(0, n) } else { zero }; 2];
        // The costs by length, from this start and from the next.
        let (mut costs, mut next_costs) = (vec![zero; n + 1], vec![zero; n + 1]);
        for start in (0..n).rev() {
            std::mem::swap(&mut costs, &mut next_costs);
            let (upper, later) = totals.split_at_mut(start + 1);
            let (upper_cuts, later_cuts) = cuts.split_at_mut(start + 1);
            let (row, row_cuts, next_cuts) =
                (&mut upper[start], &mut upper_cuts[start], &later_cuts[0]);
            for len in 2..n - start + 1 {
                let end = start + len;
                let (own, shorter) = (cost(start, end), [costs[len - 1], next_costs[len - 1]]);
                let most = greater(shorter[0], shorter[1]);
                let falls = own < most && outweighs([most, zero], [own, zero], scale);
                assert!(!falls, "the cost is negative, or falls as a range grows");
                let bends = len >= 4 && outweighs(shorter, [own, next_costs[len - 2]], scale);
                assert!(!bends, "the cost breaks the quadrangle inequality");
                costs[len] = own;
                let first = row_cuts[len - 1] as usize;
                let (mut least, mut choice) = (T::GREATEST, first);
                // Rounding can make a float cost's window end before it starts.
                let last = (next_cuts[len - 1] as usize).clamp(first, end - 1);
                for cut in first..last + 1 {
                    let halves = row[cut - start].checked_plus(later[cut - start - 1][end - cut]);
                    if let Some(total) = halves.filter(|&total| total < least) {
                        (least, choice) = (total, cut);
                    }
                }
                (row[len], row_cuts[len]) = (least.plus(own), choice as u32);
            }
        }
        BestMerges { totals, cuts }
    }

    /// The least cost of merging a range: zero for fewer than two items. O(1).
    ///
    /// # Panics
    /// If it is reversed or out of range.
    #[track_caller]
    pub fn total(&self, range: impl RangeBounds<usize>) -> T {
        let (start, end) = ends(range, self.totals.len() - 1);
        self.totals[start][end - start]
    }

    /// Where the two halves of the range's last merge meet, if it has two items or more. O(1).
    ///
    /// # Panics
    /// If it is reversed or out of range.
    #[track_caller]
    pub fn cut(&self, range: impl RangeBounds<usize>) -> Option<usize> {
        let (start, end) = ends(range, self.totals.len() - 1);
        (end - start >= 2).then_some(self.cuts[start][end - start] as usize)
    }
}
