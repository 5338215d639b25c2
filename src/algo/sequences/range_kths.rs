//! K-th smallest values, offline. All queries go down a wavelet matrix together, so only one level
//! exists at a time, and it stays in the cache.

use crate::algo::bounds::{checked, ends};
use std::ops::RangeBounds;

/// For each range and `k`, the value of rank `k`, from 0, in that range. O((n + q) log n), and quicker than
/// a [`WaveletMatrix`](crate::algo::WaveletMatrix), which answers online.
///
/// # Panics
/// If a range or a rank is out of range.
///
/// ```
/// assert_eq!(ricochet::algo::range_kths(&[50, 10, 40, 30], [(0..4, 1), (0..1, 0)]), [30, 50]);
/// ```
#[doc(alias("k-th smallest", "range k-th", "K번째 수", "오프라인 쿼리"))]
#[track_caller]
pub fn range_kths<T: Ord + Clone>(
    values: &[T],
    queries: impl IntoIterator<Item = (impl RangeBounds<usize>, usize)>,
) -> Vec<T> {
    let n = values.len();
    let mut states = Vec::new();
    for (range, k) in queries {
        let (start, end) = ends(range, n);
        states.push([start as u32, end as u32, checked(k, end - start) as u32]);
    }
    let mut sorted: Vec<(T, u32)> = values.iter().cloned().zip(0..).collect();
    sorted.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    let mut ranks = vec![0u32; n];
    for (&(_, at), rank) in sorted.iter().zip(0..) {
        ranks[at as usize] = rank;
    }
    let (mut next, mut zeros) = (ranks.clone(), vec![0u32; n + 1]);
    for bit in (0..n.next_power_of_two().ilog2()).rev() {
        let all_zeros = ranks.iter().map(|rank| !rank >> bit & 1).sum::<u32>();
        let mut count = 0;
        for ((&rank, at), zeros) in ranks.iter().zip(0..).zip(&mut zeros[1..]) {
            let one = rank >> bit & 1;
            next[pick(one, count, all_zeros + at - count) as usize] = rank;
            count += 1 - one;
            *zeros = count;
        }
        for [start, end, k] in &mut states {
            let (before, through) = (zeros[*start as usize], zeros[*end as usize]);
            let one = (*k >= through - before) as u32;
            *k -= one * (through - before);
            *start = pick(one, before, all_zeros + *start - before);
            *end = pick(one, through, all_zeros + *end - through);
        }
        std::mem::swap(&mut ranks, &mut next);
    }
    states.into_iter().map(|[start, ..]| sorted[ranks[start as usize] as usize].0.clone()).collect()
}

/// By a mask, since a branch would be a coin's toss.
fn pick(bit: u32, if_zero: u32, if_one: u32) -> u32 {
    if_zero ^ ((if_zero ^ if_one) & bit.wrapping_neg())
}
