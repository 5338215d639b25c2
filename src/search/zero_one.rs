//! The same search, where a move may be free.

use super::distances::Table;
use super::visits::{OnMove, Visits};
use super::Bfs;

impl<N> Bfs<N> {
    /// As [`dijkstra`](Self::dijkstra), where each weight is an integer that is 0 or 1.
    /// O(states + moves), and a byte for each number.
    ///
    /// # Panics
    /// At any other weight, or after `max_depth`.
    ///
    /// ```
    /// // Doubling is free, and a step costs one.
    /// let search = ricochet::search::Bfs::hashed().zero_one_bfs([5], |&n, push| {
    ///     push(n - 1, 1);
    ///     push(n + 1, 1);
    ///     if 0 < n && n < 17 {
    ///         push(2 * n, 0);
    ///     }
    /// });
    /// assert_eq!(search.distance_to(|&n| n == 17), Some(2));
    /// ```
    #[doc(alias("0-1 BFS", "0-1 너비 우선 탐색"))]
    #[track_caller]
    pub fn zero_one_bfs<S, W: TryInto<u8>>(
        self,
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(&S, &mut dyn FnMut(S, W)),
    ) -> Visits<S, impl FnMut(OnMove<S>) -> Option<(S, usize)>>
    where
        N: FnMut(&S) -> usize,
    {
        // The table holds one bit of a distance: whether it is beyond that of the present level.
        let mut table = Table::of(self);
        let (mut level, mut beyond, mut distance) = (Vec::new(), Vec::<(usize, S)>::new(), 0);
        level.extend(starts.into_iter().filter(|start| table.improve(start, false).is_some()));
        level.reverse();
        Visits::new(move |on_move| {
            if level.is_empty() {
                distance += 1;
                for (number, state) in beyond.drain(..).rev() {
                    if table.best[number].replace(false) == Some(true) {
                        level.push(state);
                    }
                }
            }
            let state = level.pop()?;
            moves(&state, &mut |next, weight| {
                let Ok(weight @ (0 | 1)) = weight.try_into() else {
                    panic!("a weight is neither 0 nor 1")
                };
                if let Some(number) = table.improve(&next, weight == 1) {
                    on_move(&state, &next);
                    if weight == 0 {
                        level.push(next);
                    } else {
                        beyond.push((number, next));
                    }
                }
            });
            Some((state, distance))
        })
    }
}
