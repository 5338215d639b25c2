//! Dijkstra's algorithm, on a radix heap. Distances leave the queue in rising order, so an entry can
//! be filed under the highest bit in which it differs from the last one out, with no comparisons.

// The same macro serves every integer type.
#![allow(clippy::unnecessary_cast)]

use super::{Graph, Paths};
use crate::algo::Additive;

/// A weight for [`dijkstra`]: an integer of 32 or 64 bits, or `f64`.
pub trait Distance: Additive + PartialOrd {
    /// A number that rises with the value, for values from zero up.
    fn key(self) -> u64;
}

macro_rules! distances {
    ($($t:ty)* => $key:expr) => {$(
        impl Distance for $t {
            fn key(self) -> u64 {
                $key(self)
            }
        }
    )*};
}

distances!(u32 u64 usize i32 i64 isize => |value| value as u64);
distances!(f64 => f64::to_bits);

/// The shortest paths from the nearest of `sources`, in O(n + m log C) for distances up to C.
/// Panics if it meets a negative weight, or for a source out of range.
///
/// ```
/// use ricochet::algo::{dijkstra, Graph};
///
/// let paths = dijkstra(&Graph::directed(3, [(0, 2, 9), (0, 1, 4), (1, 2, 1)]), [0]);
/// assert_eq!((paths.distance(2), paths.to(2)), (Some(5), Some(vec![0, 1, 2])));
/// ```
#[track_caller]
pub fn dijkstra<W: Distance>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
) -> Paths<W> {
    let (mut paths, sources) = Paths::<W>::start(graph.vertices(), sources);
    let mut buckets = vec![Vec::new(); 65];
    buckets[0].extend(sources.into_iter().map(|source| (0, source)));
    let file = |buckets: &mut [Vec<_>], last: u64, entry: (u64, usize)| {
        buckets[64 - (entry.0 ^ last).leading_zeros() as usize].push(entry);
    };
    while let Some(lowest) = buckets.iter().position(|bucket| !bucket.is_empty()) {
        let last = buckets[lowest].iter().fold(u64::MAX, |least, entry| least.min(entry.0));
        if lowest > 0 {
            while let Some(entry) = buckets[lowest].pop() {
                file(&mut buckets, last, entry);
            }
        }
        while let Some((key, from)) = buckets[0].pop() {
            let distance = paths.steps[from].0;
            if distance.key() < key {
                continue;
            }
            for (to, weight) in graph.edges(from) {
                assert!(weight >= W::default(), "a weight is negative");
                if paths.relax(from, to, distance + weight) {
                    file(&mut buckets, last, ((distance + weight).key(), to));
                }
            }
        }
    }
    paths
}
