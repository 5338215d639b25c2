//! Parallel binary search. One replay of all the steps halves every query's range at once.

use crate::algo::structures::Buckets;

/// For each query, the fewest steps after which it `holds`, if it ever does; from then on it must keep
/// holding. Each of O(log steps) rounds makes a `fresh` state, and replays `step(state, index)` on it.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let (roads, pairs) = ([(0, 1), (2, 3), (1, 2)], [(0, 3), (2, 3), (0, 4)]);
/// let build = |sets: &mut Dsu, road: usize| drop(sets.union(roads[road].0, roads[road].1));
/// let is_joined = |sets: &mut Dsu, pair: usize| sets.same(pairs[pair].0, pairs[pair].1);
/// assert_eq!(parallel_search(3, 3, || Dsu::new(5), build, is_joined), [Some(3), Some(2), None]);
/// ```
#[doc(alias("parallel binary search", "PBS", "병렬 이분 탐색"))]
pub fn parallel_search<S>(
    steps: usize,
    queries: usize,
    mut fresh: impl FnMut() -> S,
    mut step: impl FnMut(&mut S, usize),
    mut holds: impl FnMut(&mut S, usize) -> bool,
) -> Vec<Option<usize>> {
    // For each query, the most steps before which it is known to fail.
    let mut least = vec![0; queries];
    for stride in (0..=(steps + 1).ilog2()).rev().map(|bit| 1 << bit) {
        let asked = (0..queries).map(|query| ((least[query] + stride - 1) as u32, query));
        let asked: Vec<_> = asked.filter(|&(time, _)| time as usize <= steps).collect();
        let waiting = Buckets::new(steps + 1, &asked);
        let mut state = fresh();
        for time in 0..=steps {
            for &query in &waiting[time] {
                if !holds(&mut state, query) {
                    least[query] = time + 1;
                }
            }
            if time < steps {
                step(&mut state, time);
            }
        }
    }
    least.into_iter().map(|time| (time <= steps).then_some(time)).collect()
}
