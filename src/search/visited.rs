//! Sets of states that a search has reached.

use super::FastSet;

/// What a search needs of a set.
pub trait Visited<S> {
    /// Adds the state, and says whether it is new.
    fn visit(&mut self, state: &S) -> bool;
}

/// A bit for each state, made by [`Bfs::dense`](super::Bfs::dense).
pub struct Dense<F> {
    pub(super) bits: Vec<u64>,
    pub(super) number: F,
}

impl<S, F: Fn(&S) -> usize> Visited<S> for Dense<F> {
    #[inline]
    fn visit(&mut self, state: &S) -> bool {
        let number = (self.number)(state);
        let (word, bit) = (&mut self.bits[number / 64], 1 << (number % 64));
        let is_new = *word & bit == 0;
        if is_new {
            *word |= bit;
        }
        is_new
    }
}

/// A hash set, made by [`Bfs::hashed`](super::Bfs::hashed).
pub struct Hashed<S>(pub(super) FastSet<S>);

impl<S: Clone + Eq + std::hash::Hash> Visited<S> for Hashed<S> {
    #[inline]
    fn visit(&mut self, state: &S) -> bool {
        self.0.insert(state.clone())
    }
}
