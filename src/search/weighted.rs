//! The same search, where each move has a weight.

use super::visits::{OnMove, Visits};
use super::Bfs;
use crate::algo::algebra::Weight;
use crate::algo::graph::RadixHeap;

impl<N> Bfs<N> {
    /// As [`spread`](Self::spread), where `moves` pushes each next state with a weight: an integer, a
    /// float or a pair. O(moves + states · log C) for distances up to C.
    ///
    /// # Panics
    /// At a negative weight, if it is asked for a state whose distance does not fit `W`, or after
    /// `max_depth`, which counts moves.
    ///
    /// ```
    /// use ricochet::algo::prelude::*;
    ///
    /// // One of the roads may be taken for nothing.
    /// let roads = Graph::undirected(3, [(0, 1, 4), (1, 2, 9)]);
    /// let search = Bfs::hashed().dijkstra([(0, false)], |&(town, has_skipped), push| {
    ///     for (to, length) in roads.edges(town) {
    ///         push((to, has_skipped), length);
    ///         if !has_skipped {
    ///             push((to, true), 0);
    ///         }
    ///     }
    /// });
    /// assert_eq!(search.distance_to(|&(town, _)| town == 2), Some(4));
    /// ```
    #[doc(alias(
        "layered graph",
        "shortest path over states",
        "데이크스트라",
        "다익스트라",
        "최단 경로"
    ))]
    #[track_caller]
    pub fn dijkstra<S, W: Weight>(
        self,
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(&S, &mut dyn FnMut(S, W)),
    ) -> Visits<S, impl FnMut(OnMove<S>) -> Option<(S, W)>>
    where
        N: FnMut(&S) -> usize,
    {
        let mut table = Table::of(self);
        let mut heap = RadixHeap::new();
        for start in starts {
            if let Some(number) = table.improve(&start, W::default()) {
                heap.push(W::default(), (number, start));
            }
        }
        // A sum that does not fit matters only if no shorter way reaches its state.
        let mut too_far = Vec::new();
        Visits::new(move |on_move| loop {
            let Some((distance, (number, state))) = heap.pop() else {
                let is_reached = |&number: &usize| matches!(table.best.get(number), Some(Some(_)));
                assert!(too_far.iter().all(is_reached), "a distance does not fit its type");
                return None;
            };
            if table.best[number] < Some(distance) {
                continue;
            }
            moves(&state, &mut |next, weight| {
                assert!(weight >= W::default(), "a weight is negative");
                let Some(further) = distance.checked_plus(weight) else {
                    return too_far.push((table.number)(&next));
                };
                if let Some(number) = table.improve(&next, further) {
                    on_move(&state, &next);
                    heap.push(further, (number, next));
                }
            });
            return Some((state, distance));
        })
    }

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

/// The least distance found so far to each state.
struct Table<N, W> {
    number: N,
    best: Vec<Option<W>>,
}

impl<N, W: Copy + PartialOrd> Table<N, W> {
    #[track_caller]
    fn of(search: Bfs<N>) -> Self {
        assert!(search.max_depth == usize::MAX, "with weights, use take_while and not max_depth");
        Table { number: search.number, best: vec![None; search.count] }
    }

    /// The state's number, if the distance is its new best.
    #[inline]
    fn improve<S>(&mut self, state: &S, distance: W) -> Option<usize>
    where
        N: FnMut(&S) -> usize,
    {
        let number = (self.number)(state);
        match self.best.get_mut(number) {
            Some(Some(best)) if *best <= distance => return None,
            Some(best) => *best = Some(distance),
            None => self.grow_to(number, distance),
        }
        Some(number)
    }

    #[cold]
    fn grow_to(&mut self, number: usize, distance: W) {
        self.best.resize(number, None);
        self.best.push(Some(distance));
    }
}
