//! What every search gives, with weights or without.

use std::marker::PhantomData;

/// Is told of each move that is the best way to its state so far.
pub type OnMove<'a, S> = &'a mut dyn FnMut(&S, &S);

/// An iterator over the states that a [`Bfs`](super::Bfs) reaches, each with its distance, the nearest
/// first. It searches only as far as it is asked.
///
/// ```
/// let search = || ricochet::search::Bfs::hashed().spread([1], |&n, push| push(n * 3 % 7));
/// assert_eq!(search().count(), 6);
/// assert_eq!(search().find(|&(n, _)| n % 2 == 0), Some((2, 2)));
/// assert_eq!(search().path_to(|&n| n == 6), Some((vec![1, 3, 2, 6], 3)));
/// ```
#[must_use]
pub struct Visits<S, F> {
    visit: F,
    has_begun: bool,
    states: PhantomData<S>,
}

impl<S, W, F: FnMut(OnMove<S>) -> Option<(S, W)>> Visits<S, F> {
    /// `visit` takes the nearest state that is left, and tries its moves.
    pub(crate) fn new(visit: F) -> Self {
        Visits { visit, has_begun: false, states: PhantomData }
    }

    /// The distance to the nearest goal, if one can be reached.
    pub fn distance_to(self, mut is_goal: impl FnMut(&S) -> bool) -> Option<W> {
        for (state, distance) in self {
            if is_goal(&state) {
                return Some(distance);
            }
        }
        None
    }

    /// The states of a shortest way from a start to the nearest goal, both included, and its length.
    ///
    /// # Panics
    /// If the search has already given a state, since it then has not kept the way there.
    #[doc(alias("trace back", "역추적"))]
    #[track_caller]
    pub fn path_to(mut self, mut is_goal: impl FnMut(&S) -> bool) -> Option<(Vec<S>, W)>
    where
        S: Clone + PartialEq,
    {
        assert!(!self.has_begun, "a path needs a search that has not begun");
        let mut moves = Vec::new();
        loop {
            let (state, distance) =
                (self.visit)(&mut |from, to| moves.push((from.clone(), to.clone())))?;
            if is_goal(&state) {
                // The last move to a state is its best, and comes before all the moves from it.
                let mut path = vec![state];
                for (from, to) in moves.into_iter().rev() {
                    if to == path[path.len() - 1] {
                        path.push(from);
                    }
                }
                path.reverse();
                return Some((path, distance));
            }
        }
    }
}

impl<S, W, F: FnMut(OnMove<S>) -> Option<(S, W)>> Iterator for Visits<S, F> {
    type Item = (S, W);

    #[inline]
    fn next(&mut self) -> Option<(S, W)> {
        self.has_begun = true;
        (self.visit)(&mut |_, _| {})
    }
}
