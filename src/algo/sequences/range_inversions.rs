//! Inversions of many ranges, by Mo's order taken offline a second time. What a step changes is a count
//! over the window, and so the difference of two counts over prefixes. One sweep answers all of those,
//! from a table that takes O(√n) to change and O(1) to read.

use super::mo::mo_order;
use crate::algo::structures::{Buckets, Fenwick};
use std::ops::RangeBounds;

/// How many pairs have the greater item first, in each range. O(n√q + n√n), for n up to about 10⁶.
///
/// # Panics
/// If a range is reversed or out of range.
///
/// ```
/// assert_eq!(ricochet::algo::range_inversions(&[3, 1, 3, 2], [0..4, 1..3]), [3, 0]);
/// ```
#[doc(alias("range inversion count", "반전 수", "오프라인 쿼리"))]
#[track_caller]
pub fn range_inversions<T: Ord>(
    values: &[T],
    ranges: impl IntoIterator<Item = impl RangeBounds<usize>>,
) -> Vec<u64> {
    let n = values.len();
    // Equal values get rising ranks, so they are in order.
    let mut order: Vec<usize> = (0..n).collect();
    order.sort_by_key(|&at| &values[at]);
    let mut ranks = vec![0; n];
    for (at, rank) in order.into_iter().zip(0..) {
        ranks[at] = rank;
    }
    // Sums over each prefix of how many earlier items are less than an item.
    let (mut seen, mut less_sums) = (Fenwick::<u32>::zeros(n), vec![0]);
    for (at, &rank) in ranks.iter().enumerate() {
        less_sums.push(less_sums[at] + seen.sum(..rank as usize) as i64);
        seen.add(rank as usize, 1);
    }
    let greater_sum = |end: usize| (end * end.saturating_sub(1) / 2) as i64 - less_sums[end];

    // The right end moves while the left one stands, and then the other way round. Each move leaves a
    // question: how many items of a prefix are less than each item that it passed?
    let queries = mo_order(n, ranges);
    let (mut changes, mut questions) = (Vec::new(), Vec::new());
    let (mut left, mut right) = (0, 0);
    for (index, &((start, end), _)) in queries.iter().enumerate() {
        let grown = left.min(start);
        let passed = (end as i64 - right as i64) * grown as i64;
        changes.push(
            greater_sum(end) - greater_sum(right) - passed + less_sums[start] - less_sums[left],
        );
        let left_stands_at = if start < left { right } else { end };
        questions.push((grown as u32, (index as u32, right as u32, end as u32)));
        questions.push((left_stands_at as u32, (index as u32, start as u32, left as u32)));
        (left, right) = (start, end);
    }
    let by_prefix = Buckets::new(n + 1, &questions);
    let mut less = LessCounts::new(n);
    for prefix in 0..=n {
        for &(index, from, to) in &by_prefix[prefix] {
            let total = less.total(&ranks[from.min(to) as usize..from.max(to) as usize]);
            changes[index as usize] += if from < to { total } else { -total };
        }
        if prefix < n {
            less.insert(ranks[prefix] as usize);
        }
    }
    let (mut answers, mut count) = (vec![0; queries.len()], 0);
    for ((_, query), change) in queries.into_iter().zip(changes) {
        count += change;
        answers[query] = count as u64;
    }
    answers
}

const BLOCK: usize = 256;

/// How many inserted ranks are below each rank: in earlier blocks, and in its own.
struct LessCounts {
    before_block: Vec<u32>,
    within_block: Vec<u8>,
}

impl LessCounts {
    fn new(n: usize) -> Self {
        LessCounts { before_block: vec![0; n / BLOCK + 1], within_block: vec![0; n + BLOCK] }
    }

    fn insert(&mut self, rank: usize) {
        for count in &mut self.before_block[rank / BLOCK + 1..] {
            *count += 1;
        }
        for count in &mut self.within_block[rank + 1..(rank / BLOCK + 1) * BLOCK] {
            *count += 1;
        }
    }

    fn total(&self, ranks: &[u32]) -> i64 {
        let less =
            |rank: usize| self.before_block[rank / BLOCK] as i64 + self.within_block[rank] as i64;
        ranks.iter().map(|&rank| less(rank as usize)).sum()
    }
}
