//! Centroid decomposition. Removing a centroid leaves pieces of half the size at most, so a vertex is
//! in O(log n) pieces, and each path passes the centroid of the last piece that holds it whole.

use crate::algo::{bounds::checked, Graph};

/// The pieces of an undirected forest. Each vertex is the centroid of one.
///
/// # Panics
/// Each method, for a vertex out of range.
///
/// ```
/// use ricochet::algo::{Centroids, Graph};
///
/// let line = Graph::undirected(3, [(0, 1, 5), (1, 2, 7)]);
/// let pieces = Centroids::new(&line);
/// assert_eq!((pieces.parent(0), pieces.level(0)), (Some(1), 1));
/// assert_eq!(pieces.branches(1, 0, |length, weight| length + weight), [[(0, 5)], [(2, 7)]]);
/// ```
#[doc(alias("centroid decomposition"))]
#[derive(Clone, Debug)]
pub struct Centroids<'a, W = ()> {
    forest: &'a Graph<W>,
    parents: Vec<Option<usize>>,
    /// `usize::MAX` until the vertex is removed.
    levels: Vec<usize>,
}

impl<'a, W: Copy> Centroids<'a, W> {
    /// O(n log n).
    ///
    /// # Panics
    /// If the graph has a cycle, be it a doubled edge.
    #[track_caller]
    pub fn new(forest: &'a Graph<W>) -> Self {
        let n = forest.vertices();
        let mut pieces = Centroids { forest, parents: vec![None; n], levels: vec![usize::MAX; n] };
        let mut sizes = vec![0; n];
        let mut pending: Vec<_> = (0..n).map(|vertex| (vertex, None, 0)).collect();
        while let Some((start, parent, level)) = pending.pop() {
            if pieces.levels[start] != usize::MAX {
                continue;
            }
            let members = pieces.explore((start, usize::MAX, ()), level, |_, _| ());
            if level == 0 {
                let ends: usize =
                    members.iter().map(|member| forest.neighbours(member.0).count()).sum();
                assert!(
                    members.len() <= n && ends + 2 == 2 * members.len(),
                    "the graph has a cycle"
                );
            }
            for &(vertex, ..) in &members {
                sizes[vertex] = 1;
            }
            let mut centroid = start;
            for &(vertex, previous, _) in members[1..].iter().rev() {
                if 2 * sizes[vertex] > members.len() {
                    centroid = vertex;
                    break;
                }
                sizes[previous] += sizes[vertex];
            }
            (pieces.parents[centroid], pieces.levels[centroid]) = (parent, level);
            pending
                .extend(forest.neighbours(centroid).map(|next| (next, Some(centroid), level + 1)));
        }
        pieces
    }

    /// The centroid of the piece that this one's was cut from. O(1).
    #[track_caller]
    pub fn parent(&self, centroid: usize) -> Option<usize> {
        self.parents[checked(centroid, self.parents.len())]
    }

    /// How many pieces lie around this one's: log₂ n at most. O(1).
    #[track_caller]
    pub fn level(&self, centroid: usize) -> usize {
        self.levels[checked(centroid, self.levels.len())]
    }

    /// For each branch of a centroid's piece, its vertices, each with `start` carried to it from the
    /// centroid by `step`. O(n log n) for all centroids together.
    #[track_caller]
    pub fn branches<D: Clone>(
        &self,
        centroid: usize,
        start: D,
        step: impl Fn(D, W) -> D,
    ) -> Vec<Vec<(usize, D)>> {
        let level = self.level(centroid);
        let mut branches = Vec::new();
        for (next, weight) in self.forest.edges(centroid) {
            if self.levels[next] > level {
                let members =
                    self.explore((next, centroid, step(start.clone(), weight)), level, &step);
                branches
                    .push(members.into_iter().map(|(vertex, _, value)| (vertex, value)).collect());
            }
        }
        branches
    }

    /// For each vertex, the centroids of the pieces that hold it, from the outermost to itself, each with
    /// `start` carried from there by `step`. O(n log n).
    ///
    /// ```
    /// let line = ricochet::algo::Graph::undirected(3, [(0, 1, 5), (1, 2, 7)]);
    /// let above = ricochet::algo::Centroids::new(&line).ancestors(0, |length, weight| length + weight);
    /// assert_eq!(above[2], [(1, 7), (2, 0)]);
    /// ```
    pub fn ancestors<D: Clone>(&self, start: D, step: impl Fn(D, W) -> D) -> Vec<Vec<(usize, D)>> {
        let mut ancestors: Vec<_> =
            self.levels.iter().map(|level| vec![(0, start.clone()); level + 1]).collect();
        for (centroid, &level) in self.levels.iter().enumerate() {
            for (vertex, _, value) in
                self.explore((centroid, usize::MAX, start.clone()), level, &step)
            {
                ancestors[vertex][level] = (centroid, value);
            }
        }
        ancestors
    }

    /// Each vertex, the one before it and its value, breadth first, among those not removed before
    /// `level`. On a cycle it stops once it has more than n.
    fn explore<D: Clone>(
        &self,
        first: (usize, usize, D),
        level: usize,
        step: impl Fn(D, W) -> D,
    ) -> Vec<(usize, usize, D)> {
        let mut members = vec![first];
        for next in 0..self.levels.len() {
            let Some((vertex, previous, value)) = members.get(next).cloned() else { break };
            for (to, weight) in self.forest.edges(vertex) {
                if to != previous && self.levels[to] >= level && members.len() <= self.levels.len()
                {
                    members.push((to, vertex, step(value.clone(), weight)));
                }
            }
        }
        members
    }
}
