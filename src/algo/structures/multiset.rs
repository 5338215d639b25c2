//! Ordered multiset. Items lie in short sorted runs, and a Fenwick tree counts the runs. Moving a few
//! hundred neighbours in memory is quicker than following a balanced tree's pointers.

use super::Fenwick;
use crate::algo::bounds::rank_ends;
use std::fmt::{self, Debug};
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
#[doc(alias("order statistic tree", "PBDS", "ordered set", "double-ended priority queue"))]
#[doc(alias("트리를 사용한 집합과 맵"))]
#[derive(Clone)]
pub struct Multiset<T> {
    /// Only a sole run may be empty.
    runs: Vec<Vec<T>>,
    /// For each run but the last, a value that is at least its items, and at most the next run's.
    bounds: Vec<T>,
    sizes: Fenwick<u32>,
    len: usize,
}

impl<T: Ord + Clone> Multiset<T> {
    /// The given items, in O(n log n).
    pub fn new(items: impl IntoIterator<Item = T>) -> Self {
        let mut items: Vec<T> = items.into_iter().collect();
        items.sort_unstable();
        let (len, mut items) = (items.len(), items.into_iter());
        let runs = 0..=len.saturating_sub(1) / RUN;
        let runs: Vec<Vec<T>> = runs.map(|_| items.by_ref().take(RUN).collect()).collect();
        let bounds = runs[1..].iter().map(|run| run[0].clone()).collect();
        Multiset { sizes: sizes_of(&runs), runs, bounds, len }
    }

    /// The number of items, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds a copy of an item.
    pub fn insert(&mut self, item: T) {
        let (run, at) = self.locate(|other| *other < item);
        self.runs[run].insert(at, item);
        self.sizes.add(run, 1);
        self.len += 1;
        if self.runs[run].len() == 2 * RUN {
            let upper = self.runs[run].split_off(RUN);
            self.bounds.insert(run, upper[0].clone());
            self.runs.insert(run + 1, upper);
            self.sizes = sizes_of(&self.runs);
        }
    }

    /// Takes out a copy of an item, and says whether there was one.
    pub fn remove(&mut self, item: &T) -> bool {
        let (run, at) = self.first_from(item);
        let is_there = self.runs[run].get(at) == Some(item);
        if is_there {
            self.take(run, at);
        }
        is_there
    }

    /// Takes out the least item.
    pub fn pop_first(&mut self) -> Option<T> {
        (self.len > 0).then(|| self.take(0, 0))
    }

    /// Takes out the greatest item.
    pub fn pop_last(&mut self) -> Option<T> {
        let run = self.runs.len() - 1;
        Some(self.take(run, self.runs[run].len().checked_sub(1)?))
    }

    /// The least item, in O(1).
    pub fn first(&self) -> Option<&T> {
        self.runs[0].first()
    }

    /// The greatest item, in O(1).
    pub fn last(&self) -> Option<&T> {
        self.runs.last()?.last()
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
        let run = self.sizes.longest_prefix(|count| count as usize <= k);
        self.runs.get(run)?.get(k - self.sizes.sum(..run) as usize)
    }

    /// The least item that is `item` or more.
    pub fn at_least(&self, item: &T) -> Option<&T> {
        let (run, at) = self.first_from(item);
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
        self.sizes.sum(..run) as usize + at
    }

    /// A run and a place in it, perhaps its end, up to which all items are before, and no others.
    fn locate(&self, is_before: impl Fn(&T) -> bool) -> (usize, usize) {
        let run = self.bounds.partition_point(&is_before);
        (run, self.runs[run].partition_point(is_before))
    }

    /// The run and place of the least item that is `item` or more, or the end of the last run.
    fn first_from(&self, item: &T) -> (usize, usize) {
        let (run, at) = self.locate(|other| other < item);
        if at == self.runs[run].len() && run < self.bounds.len() {
            return (run + 1, 0);
        }
        (run, at)
    }

    fn take(&mut self, run: usize, at: usize) -> T {
        let item = self.runs[run].remove(at);
        self.sizes.subtract(run, 1);
        self.len -= 1;
        if self.runs[run].is_empty() && self.len > 0 {
            self.runs.remove(run);
            self.bounds.remove(run.saturating_sub(1));
            self.sizes = sizes_of(&self.runs);
        }
        item
    }
}

fn sizes_of<T>(runs: &[Vec<T>]) -> Fenwick<u32> {
    Fenwick::new(runs.iter().map(|run| run.len() as u32))
}

impl<T: Ord + Clone> Default for Multiset<T> {
    fn default() -> Self {
        Self::new([])
    }
}

impl<T: Ord + Clone> std::iter::FromIterator<T> for Multiset<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::new(items)
    }
}

impl<T: Debug> Debug for Multiset<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.runs.iter().flatten()).finish()
    }
}
