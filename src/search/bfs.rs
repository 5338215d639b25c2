//! Breadth-first search, a level at a time.

use super::{Dense, FastSet, Hashed, Visited};

/// A breadth-first search. No state is expanded twice, so it costs O(states + moves).
///
/// ```
/// use ricochet::search::Bfs;
///
/// let clock = || Bfs::dense(12, |&hour: &usize| hour);
/// let five_on = |&hour: &usize| [(hour + 5) % 12];
/// assert_eq!(clock().distance(0, five_on, |&hour| hour == 1), Some(5));
/// assert_eq!(clock().max_depth(4).distance(0, five_on, |&hour| hour == 1), None);
/// ```
pub struct Bfs<V> {
    visited: V,
    max_depth: usize,
}

impl<F> Bfs<Dense<F>> {
    /// For states that `number` maps, one to one, below `count`. It takes a bit for each.
    ///
    /// # Panics
    /// The search may panic if a number is `count` or more.
    pub fn dense<S>(count: usize, number: F) -> Self
    where
        F: Fn(&S) -> usize,
    {
        Bfs::with(Dense { bits: vec![0; count / 64 + 1], number })
    }
}

impl<S> Bfs<Hashed<S>> {
    /// For any states that can be hashed.
    pub fn hashed() -> Self {
        Bfs::with(Hashed(FastSet::default()))
    }
}

impl<V> Bfs<V> {
    /// With a visited set of your own.
    pub fn with(visited: V) -> Self {
        Bfs { visited, max_depth: usize::MAX }
    }

    /// Gives up after so many moves.
    pub fn max_depth(self, max_depth: usize) -> Self {
        Bfs { max_depth, ..self }
    }

    /// The fewest moves from `start` to a goal.
    pub fn distance<S, I>(
        self,
        start: S,
        moves: impl FnMut(&S) -> I,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Option<usize>
    where
        V: Visited<S>,
        I: IntoIterator<Item = S>,
    {
        self.explore(start, moves, is_goal, |_, _| {})
    }

    /// The states of a shortest way to a goal, both ends included.
    pub fn path<S: Clone, I>(
        self,
        start: S,
        moves: impl FnMut(&S) -> I,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Option<Vec<S>>
    where
        V: Visited<S>,
        I: IntoIterator<Item = S>,
    {
        let mut found = vec![(0, start.clone())];
        self.explore(start, moves, is_goal, |parent, state| found.push((parent, state.clone())))?;
        let back =
            std::iter::successors(Some(found.len() - 1), |&at| (at > 0).then(|| found[at].0));
        let mut path: Vec<S> = back.map(|at| found[at].1.clone()).collect();
        path.reverse();
        Some(path)
    }

    /// Each state that `starts` lead to, with its fewest moves from one of them, in the order of visits.
    /// It searches only as far as it is asked, so `find` ends it at a goal.
    ///
    /// ```
    /// let visits = ricochet::search::Bfs::hashed().max_depth(1).visits([10, 20], |&n| [n + 1]);
    /// assert!(visits.eq([(10, 0), (20, 0), (11, 1), (21, 1)]));
    /// ```
    pub fn visits<S, I>(
        self,
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(&S) -> I,
    ) -> impl Iterator<Item = (S, usize)>
    where
        V: Visited<S>,
        I: IntoIterator<Item = S>,
    {
        self.spread(starts, move |state, push| {
            for next in moves(state) {
                push(next);
            }
        })
    }

    /// As [`visits`](Self::visits), where `moves` pushes each next state. It can then use loops and `if`s,
    /// and borrow whatever it likes.
    ///
    /// ```
    /// let mut search = ricochet::search::Bfs::hashed().spread([5], |&n, push| {
    ///     push(n - 1);
    ///     if n < 20 {
    ///         push(2 * n);
    ///     }
    /// });
    /// assert_eq!(search.find(|&(n, _)| n == 7), Some((7, 3)));
    /// ```
    pub fn spread<S>(
        mut self,
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(&S, &mut dyn FnMut(S)),
    ) -> impl Iterator<Item = (S, usize)>
    where
        V: Visited<S>,
    {
        let starts = starts.into_iter().filter(|start| self.visited.visit(start));
        let mut queue: std::collections::VecDeque<_> = starts.map(|start| (start, 0)).collect();
        std::iter::from_fn(move || {
            let (state, depth) = queue.pop_front()?;
            if depth < self.max_depth {
                moves(&state, &mut |next| {
                    if self.visited.visit(&next) {
                        queue.push_back((next, depth + 1));
                    }
                });
            }
            Some((state, depth))
        })
    }

    /// Tells `on_new` of each new state and its parent's number, in order of discovery from 0.
    fn explore<S, I>(
        mut self,
        start: S,
        mut moves: impl FnMut(&S) -> I,
        mut is_goal: impl FnMut(&S) -> bool,
        mut on_new: impl FnMut(usize, &S),
    ) -> Option<usize>
    where
        V: Visited<S>,
        I: IntoIterator<Item = S>,
    {
        if is_goal(&start) {
            return Some(0);
        }
        self.visited.visit(&start);
        let (mut level, mut next_level) = (vec![start], Vec::new());
        let mut depth = 0;
        let mut expanded = 0;
        while depth < self.max_depth && !level.is_empty() {
            depth += 1;
            for state in level.drain(..) {
                for next in moves(&state) {
                    if self.visited.visit(&next) {
                        on_new(expanded, &next);
                        if is_goal(&next) {
                            return Some(depth);
                        }
                        next_level.push(next);
                    }
                }
                expanded += 1;
            }
            std::mem::swap(&mut level, &mut next_level);
        }
        None
    }
}
