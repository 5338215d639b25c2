//! What a search with weights remembers.

use super::Bfs;

/// The least distance found so far to each state.
pub struct Table<N, W> {
    pub number: N,
    pub best: Vec<Option<W>>,
}

impl<N, W: Copy + PartialOrd> Table<N, W> {
    #[track_caller]
    pub fn of(search: Bfs<N>) -> Self {
        assert!(search.max_depth == usize::MAX, "with weights, use take_while and not max_depth");
        Table { number: search.number, best: vec![None; search.count] }
    }

    /// The state's number, if the distance is its new best.
    #[inline]
    pub fn improve<S>(&mut self, state: &S, distance: W) -> Option<usize>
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
