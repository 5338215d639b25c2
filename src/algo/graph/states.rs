//! Shortest paths between states of any type, with no graph built: a closure pushes each state's moves.

use super::RadixHeap;
use crate::algo::algebra::Weight;
use std::collections::HashMap;
use std::hash::Hash;

/// Where a search starts, and how it tells states apart.
///
/// A search gives each state that it reaches with its distance, the nearest first. It goes only as
/// far as it is asked, so `find` ends it at a goal.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// // One of the roads may be taken for nothing.
/// let roads = Graph::undirected(3, [(0, 1, 4), (1, 2, 9)]);
/// let states = States::new([(0, 0)]).numbered(3 * 2, |&(town, free)| town * 2 + free);
/// let mut search = states.dijkstra(|&(town, free), push| {
///     for (to, length) in roads.edges(town) {
///         push((to, free), length);
///         if free == 0 {
///             push((to, 1), 0);
///         }
///     }
/// });
/// assert_eq!(search.find(|&((town, _), _)| town == 2), Some(((2, 1), 4)));
/// ```
#[doc(alias("implicit graph", "layered graph"))]
pub struct States<S, N = HashMap<S, usize>> {
    starts: Vec<S>,
    numbering: N,
    count: usize,
}

/// Gives each state a number of its own.
pub trait Numbering<S> {
    /// The same number each time for one state.
    fn number_of(&mut self, state: &S) -> usize;
}

impl<S: Clone + Eq + Hash> Numbering<S> for HashMap<S, usize> {
    fn number_of(&mut self, state: &S) -> usize {
        let next = self.len();
        *self.entry(state.clone()).or_insert(next)
    }
}

impl<S, F: Fn(&S) -> usize> Numbering<S> for F {
    fn number_of(&mut self, state: &S) -> usize {
        self(state)
    }
}

impl<S> States<S> {
    /// The states that `starts` lead to. They are hashed, unless they are [`numbered`](Self::numbered).
    pub fn new(starts: impl IntoIterator<Item = S>) -> Self {
        States { starts: starts.into_iter().collect(), numbering: HashMap::new(), count: 0 }
    }

    /// For states that `number` maps, one to one, below `count`. That is several times as fast.
    pub fn numbered<F: Fn(&S) -> usize>(self, count: usize, number: F) -> States<S, F> {
        States { starts: self.starts, numbering: number, count }
    }
}

impl<S, N: Numbering<S>> States<S, N> {
    /// `moves` pushes each next state with its weight. O(moves + states · log C) for distances up to C.
    ///
    /// # Panics
    /// At a negative weight, or a sum that does not fit `W`.
    pub fn dijkstra<W: Weight>(
        self,
        mut moves: impl FnMut(&S, &mut dyn FnMut(S, W)),
    ) -> impl Iterator<Item = (S, W)> {
        let mut table = Table { numbering: self.numbering, best: vec![None; self.count] };
        let mut heap = RadixHeap::new();
        for start in self.starts {
            if let Some(number) = table.improve(&start, W::default()) {
                heap.push(W::default(), (number, start));
            }
        }
        std::iter::from_fn(move || loop {
            let (distance, (number, state)) = heap.pop()?;
            if table.best[number] < Some(distance) {
                continue;
            }
            moves(&state, &mut |next, weight| {
                assert!(weight >= W::default(), "a weight is negative");
                let further =
                    distance.checked_plus(weight).expect("a distance does not fit its type");
                if let Some(number) = table.improve(&next, further) {
                    heap.push(further, (number, next));
                }
            });
            return Some((state, distance));
        })
    }

    /// As [`dijkstra`](Self::dijkstra), where each weight is 0 or 1. O(states + moves).
    ///
    /// # Panics
    /// At any other weight.
    #[doc(alias("0-1 BFS"))]
    pub fn zero_one_bfs(
        self,
        mut moves: impl FnMut(&S, &mut dyn FnMut(S, usize)),
    ) -> impl Iterator<Item = (S, usize)> {
        let mut table = Table { numbering: self.numbering, best: vec![None; self.count] };
        // The table holds one bit of a distance: whether it is beyond that of the present level.
        let (mut level, mut beyond, mut distance) = (Vec::new(), Vec::<(usize, S)>::new(), 0);
        for start in self.starts.into_iter().rev() {
            if table.improve(&start, false).is_some() {
                level.push(start);
            }
        }
        std::iter::from_fn(move || {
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
                assert!(weight < 2, "a weight is neither 0 nor 1");
                match table.improve(&next, weight == 1) {
                    Some(_) if weight == 0 => level.push(next),
                    Some(number) => beyond.push((number, next)),
                    None => {}
                }
            });
            Some((state, distance))
        })
    }
}

/// The least distance found so far to each state.
struct Table<N, W> {
    numbering: N,
    best: Vec<Option<W>>,
}

impl<N, W: Copy + PartialOrd> Table<N, W> {
    /// The state's number, if the distance is its new best.
    #[inline]
    fn improve<S>(&mut self, state: &S, distance: W) -> Option<usize>
    where
        N: Numbering<S>,
    {
        let number = self.numbering.number_of(state);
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
