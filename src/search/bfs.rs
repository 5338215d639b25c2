//! How a search tells states apart, and the search in which each move costs one.

use super::visits::{OnMove, Visits};
use super::FastMap;
use std::collections::VecDeque;

/// A search over states that visits the nearest first, and each state once.
///
/// Start with [`hashed`](Self::hashed) or [`dense`](Self::dense). Then give the starts and the moves to
/// [`spread`](Self::spread), or to [`dijkstra`](Self::dijkstra) if the moves have weights.
///
/// ```
/// use ricochet::search::Bfs;
///
/// let clock = Bfs::dense(12, |&hour| hour).spread([0], |&hour, push| push((hour + 5) % 12));
/// assert_eq!(clock.distance_to(|&hour| hour == 1), Some(5));
/// ```
#[doc(alias(
    "breadth-first search",
    "state space",
    "implicit graph",
    "너비 우선 탐색",
    "그래프 탐색"
))]
pub struct Bfs<N> {
    pub(super) count: usize,
    pub(super) number: N,
    pub(super) max_depth: usize,
}

impl Bfs<()> {
    /// A search over any states that can be hashed.
    pub fn hashed<S: Clone + Eq + std::hash::Hash>() -> Bfs<impl FnMut(&S) -> usize> {
        let mut numbers = FastMap::default();
        Bfs::dense(0, move |state: &S| {
            let next = numbers.len();
            *numbers.entry(state.clone()).or_insert(next)
        })
    }

    /// A search over states that `number` maps below `count`, which is several times as fast as
    /// hashing. States with the same number count as one.
    pub fn dense<S, N: FnMut(&S) -> usize>(count: usize, number: N) -> Bfs<N> {
        Bfs { count, number, max_depth: usize::MAX }
    }
}

impl<N> Bfs<N> {
    /// Makes [`spread`](Self::spread) go no further than so many moves.
    pub fn max_depth(self, max_depth: usize) -> Self {
        Bfs { max_depth, ..self }
    }

    /// Visits each state that `starts` lead to, with its fewest moves from one of them. `moves` pushes
    /// the states that are one move from the given one. O(states + moves), and a bit for each number.
    ///
    /// ```
    /// let search = ricochet::search::Bfs::hashed().max_depth(1);
    /// let visits = search.spread([10, 20], |&n, push| push(n + 1));
    /// assert!(visits.eq([(10, 0), (20, 0), (11, 1), (21, 1)]));
    /// ```
    pub fn spread<S>(
        mut self,
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(&S, &mut dyn FnMut(S)),
    ) -> Visits<S, impl FnMut(OnMove<S>) -> Option<(S, usize)>>
    where
        N: FnMut(&S) -> usize,
    {
        let mut seen = vec![0u64; self.count / 64 + 1];
        let mut is_new = move |state: &S| {
            let number = (self.number)(state);
            let (at, bit) = (number / 64, 1 << (number % 64));
            if seen.get(at).is_some_and(|word| word & bit != 0) {
                return false;
            }
            if at >= seen.len() {
                seen.resize(at + 1, 0);
            }
            seen[at] |= bit;
            true
        };
        let mut queue: VecDeque<_> =
            starts.into_iter().filter(&mut is_new).map(|start| (start, 0)).collect();
        Visits::new(move |on_move| {
            let (state, depth) = queue.pop_front()?;
            if depth < self.max_depth {
                moves(&state, &mut |next| {
                    if is_new(&next) {
                        on_move(&state, &next);
                        queue.push_back((next, depth + 1));
                    }
                });
            }
            Some((state, depth))
        })
    }
}
