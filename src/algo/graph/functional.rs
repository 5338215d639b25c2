//! Graphs in which each vertex has one next vertex, so that every walk ends in a cycle.

use crate::algo::bounds::checked;

/// Finds the cycles of a graph in which each vertex has one next vertex, each in the order of a walk. O(n).
///
/// # Panics
/// For a vertex out of range.
///
/// ```
/// assert_eq!(ricochet::algo::functional_cycles(&[1, 2, 1, 3]), [vec![1, 2], vec![3]]);
/// ```
#[doc(alias("functional graph", "permutation cycles"))]
#[doc(alias("함수형 그래프", "순열 사이클 분할"))]
#[track_caller]
pub fn functional_cycles(next: &[usize]) -> Vec<Vec<usize>> {
    let mut first_walk = vec![usize::MAX; next.len()];
    let mut cycles = Vec::new();
    for start in 0..next.len() {
        let mut at = start;
        while first_walk[at] == usize::MAX {
            first_walk[at] = start;
            at = checked(next[at], next.len());
        }
        // Only a walk that meets itself has found a new cycle.
        if first_walk[at] == start {
            let around = |&vertex: &usize| Some(next[vertex]).filter(|&vertex| vertex != at);
            cycles.push(std::iter::successors(Some(at), around).collect());
        }
    }
    cycles
}

/// Takes long walks where each vertex has one next vertex, and combines a value for each step along the way.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let tolls = Doubling::new([(1, 10u64), (0, 1)], 1_000_000, 0, |a, b| a + b);
/// assert_eq!(tolls.walk(0, 5), (1, 32));
/// assert_eq!(Doubling::plain([1, 2, 0], 100).walk(0, 100).0, 1);
/// ```
#[doc(alias("binary lifting", "sparse table of jumps"))]
#[doc(alias("희소 배열", "함수형 그래프"))]
#[derive(Clone)]
pub struct Doubling<T = (), F = fn(T, T) -> T> {
    rows: Vec<Vec<(u32, T)>>,
    identity: T,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> Doubling<T, F> {
    /// Builds the table from each vertex's next one and the value of that step, for walks of up to `most`
    /// steps. O(n log most) in time and space.
    ///
    /// # Panics
    /// For a vertex out of range.
    #[track_caller]
    pub fn new(
        steps: impl IntoIterator<Item = (usize, T)>,
        most: u64,
        identity: T,
        combine: F,
    ) -> Self {
        let steps: Vec<(usize, T)> = steps.into_iter().collect();
        let (n, mut first) = (steps.len(), Vec::new());
        for (to, value) in steps {
            first.push((checked(to, n) as u32, value));
        }
        let mut rows = vec![first];
        for k in 0..most.max(1).ilog2() as usize {
            let twice = |(halfway, value): &(u32, T)| {
                let (end, more) = rows[k][*halfway as usize].clone();
                (end, combine(value.clone(), more))
            };
            let row = rows[k].iter().map(twice).collect();
            rows.push(row);
        }
        Doubling { rows, identity, combine }
    }

    /// Where a walk ends, and its steps' values combined in order. O(log steps).
    ///
    /// # Panics
    /// For a vertex out of range, or for more steps than `most`, rounded up to one below a power of two.
    #[track_caller]
    pub fn walk(&self, start: usize, steps: u64) -> (usize, T) {
        assert!(
            steps >> 1 >> (self.rows.len() - 1) == 0,
            "{steps} steps are more than it was built for"
        );
        let (mut at, mut total) = (checked(start, self.rows[0].len()), self.identity.clone());
        for (k, row) in self.rows.iter().enumerate() {
            if steps >> k & 1 == 1 {
                total = (self.combine)(total, row[at].1.clone());
                at = row[at].0 as usize;
            }
        }
        (at, total)
    }
}

impl Doubling {
    /// Builds the table for walks with no values, in O(n log most).
    #[track_caller]
    pub fn plain(next: impl IntoIterator<Item = usize>, most: u64) -> Self {
        Self::new(next.into_iter().map(|to| (to, ())), most, (), |(), ()| ())
    }
}
