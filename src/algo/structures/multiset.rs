//! Ordered multiset. Items lie in short sorted runs, and a Fenwick tree counts the runs. Moving a few
//! hundred neighbours in memory is quicker than following a balanced tree's pointers.

use super::Fenwick;
use crate::algo::bounds::rank_ends;
use std::ops::RangeBounds;

const RUN: usize = 256;

/// Sorted items, with repeats, ranks and k-th. Questions take O(log n). A change also moves up to
/// 512 items, and one in 256 recounts the runs, in O(n / 256).
///
/// ```
/// let mut set = ricochet::algo::Multiset::new([5, 1, 5]);
/// set.insert(3);
/// assert_eq!((set.rank(&5), set.kth(1), set.count_in(2..)), (2, Some(&3), 3));
/// assert!(set.remove(&5) && set.contains(&5));
/// assert_eq!((set.at_most(&4), set.at_least(&6)), (Some(&3), None));
/// ```
#[doc(alias("order statistic tree", "PBDS"))]
#[derive(Clone, Debug)]
pub struct Multiset<T> {
    /// Only a sole run may be empty.
    runs: Vec<Vec<T>>,
    sizes: Fenwick<usize>,
}

impl<T: Ord + Clone> Multiset<T> {
    /// Takes out the least item.
    pub fn pop_first(&mut self) -> Option<T> {
        self.pop_kth(0)
    }

    /// Takes out the greatest item.
    pub fn pop_last(&mut self) -> Option<T> {
        self.pop_kth(self.len().checked_sub(1)?)
    }

    fn pop_kth(&mut self, k: usize) -> Option<T> {
        let item = self.kth(k)?.clone();
        self.remove(&item);
        Some(item)
    }
}

impl<T: Ord> Multiset<T> {
    /// The given items, in O(n log n).
    pub fn new(items: impl IntoIterator<Item = T>) -> Self {
        let mut items: Vec<T> = items.into_iter().collect();
        items.sort_unstable();
        let runs = 0..=items.len().saturating_sub(1) / RUN;
        let mut items = items.into_iter();
        let run = |_| items.by_ref().take(RUN).collect();
        let mut set = Multiset { runs: Vec::new(), sizes: Fenwick::zeros(0) };
        set.runs = runs.map(run).collect();
        set.recount();
        set
    }

    /// The number of items.
    pub fn len(&self) -> usize {
        self.sizes.sum(..)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.runs[0].is_empty()
    }

    /// Adds one more.
    pub fn insert(&mut self, item: T) {
        let (run, at) = self.locate(|other| *other < item);
        self.runs[run].insert(at, item);
        self.sizes.add(run, 1);
        if self.runs[run].len() == 2 * RUN {
            let upper = self.runs[run].split_off(RUN);
            self.runs.insert(run + 1, upper);
            self.recount();
        }
    }

    /// Takes one away. False if there is none.
    pub fn remove(&mut self, item: &T) -> bool {
        let (run, at) = self.locate(|other| other < item);
        if self.runs[run].get(at) != Some(item) {
            return false;
        }
        self.runs[run].remove(at);
        self.sizes.subtract(run, 1);
        if self.runs[run].is_empty() && self.runs.len() > 1 {
            self.runs.remove(run);
            self.recount();
        }
        true
    }

    /// Whether there is one.
    pub fn contains(&self, item: &T) -> bool {
        self.at_least(item) == Some(item)
    }

    /// How many items are less than `item`.
    pub fn rank(&self, item: &T) -> usize {
        self.count_below(item, false)
    }

    /// How many items lie in a range of values.
    ///
    /// # Panics
    /// If the range is reversed.
    #[track_caller]
    pub fn count_in(&self, values: impl RangeBounds<T>) -> usize {
        let (start, end) =
            rank_ends(values, self.len(), |item, or_equal| self.count_below(item, or_equal));
        end - start
    }

    /// The item of rank `k`, from 0.
    pub fn kth(&self, k: usize) -> Option<&T> {
        let run = self.sizes.longest_prefix(|count| count <= k);
        self.runs.get(run)?.get(k - self.sizes.sum(..run))
    }

    /// The least item that is `item` or more.
    pub fn at_least(&self, item: &T) -> Option<&T> {
        let (run, at) = self.locate(|other| other < item);
        self.runs[run].get(at)
    }

    /// The greatest item that is `item` or less.
    pub fn at_most(&self, item: &T) -> Option<&T> {
        match self.locate(|other| other <= item) {
            (run, 0) => self.runs[..run].last()?.last(),
            (run, at) => self.runs[run].get(at - 1),
        }
    }

    /// The items in rising order, in O(n) for all.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.runs.iter().flatten()
    }

    fn count_below(&self, item: &T, or_equal: bool) -> usize {
        let (run, at) = self.locate(|other| if or_equal { other <= item } else { other < item });
        self.sizes.sum(..run) + at
    }

    /// The run and place of the first item that is not before, or the end of the last run.
    fn locate(&self, is_before: impl Fn(&T) -> bool) -> (usize, usize) {
        let full = &self.runs[..self.runs.len() - 1];
        let run = full.partition_point(|run| is_before(&run[run.len() - 1]));
        (run, self.runs[run].partition_point(is_before))
    }

    fn recount(&mut self) {
        self.sizes = Fenwick::new(self.runs.iter().map(Vec::len));
    }
}

impl<T: Ord> Default for Multiset<T> {
    fn default() -> Self {
        Self::new([])
    }
}

impl<T: Ord> std::iter::FromIterator<T> for Multiset<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::new(items)
    }
}
