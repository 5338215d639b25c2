//! Dijkstra's algorithm over states, which takes its weights and its heap from `algo`.

use crate::algo::algebra::Weight;
use crate::algo::graph::RadixHeap;
use crate::search::distances::Table;
use crate::search::visits::{OnMove, Visits};
use crate::search::Bfs;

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
}
