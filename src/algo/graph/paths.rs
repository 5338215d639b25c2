//! Shortest paths, as a tree: each vertex knows its distance and the vertex before it.

use super::NONE;
use crate::algo::bounds::checked;
use std::fmt::{self, Debug};

/// The shortest paths from some sources.
///
/// # Panics
/// Every method, for a vertex out of range.
///
/// ```
/// use ricochet::algo::{breadth_first, Graph};
///
/// let paths = breadth_first(&Graph::directed(4, [(0, 1), (1, 2)]), [0]);
/// assert_eq!((paths.distance(2), paths.distance(3)), (Some(2), None));
/// assert_eq!(paths.to(2), Some(vec![0, 1, 2]));
/// ```
#[derive(Clone)]
pub struct Paths<W> {
    /// Each distance and predecessor. A source is its own predecessor; an unreached vertex has `NONE`.
    pub(super) steps: Vec<(W, u32)>,
}

impl<W: Copy + Default + PartialOrd> Paths<W> {
    /// The distance from the nearest source, if `vertex` can be reached. O(1).
    #[track_caller]
    pub fn distance(&self, vertex: usize) -> Option<W> {
        let (distance, previous) = self.steps[checked(vertex, self.steps.len())];
        (previous != NONE).then_some(distance)
    }

    /// The vertices of a shortest path from a source to `vertex`, none twice. O(its length).
    #[track_caller]
    pub fn to(&self, mut vertex: usize) -> Option<Vec<usize>> {
        self.distance(vertex)?;
        let mut path = vec![vertex];
        while self.steps[vertex].1 as usize != vertex {
            vertex = self.steps[vertex].1 as usize;
            path.push(vertex);
        }
        path.reverse();
        Some(path)
    }

    /// Only the sources reached, and a list of them without repeats.
    #[track_caller]
    pub(super) fn start(n: usize, sources: impl IntoIterator<Item = usize>) -> (Self, Vec<usize>) {
        let mut paths = Paths { steps: vec![(W::default(), NONE); n] };
        let mut distinct = Vec::new();
        for source in sources {
            if paths.relax(source, checked(source, n), W::default()) {
                distinct.push(source);
            }
        }
        (paths, distinct)
    }

    /// Takes a way to `to`, if it is shorter.
    pub(super) fn relax(&mut self, from: usize, to: usize, distance: W) -> bool {
        let known = &mut self.steps[to];
        let is_shorter = known.1 == NONE || distance < known.0;
        if is_shorter {
            *known = (distance, from as u32);
        }
        is_shorter
    }

    /// A path whose length overflowed is only a detour if its end was reached by another.
    #[track_caller]
    pub(super) fn assert_reached(&self, ends: Vec<usize>) {
        let are_reached = ends.into_iter().all(|end| self.steps[end].1 != NONE);
        assert!(are_reached, "a distance does not fit its type");
    }
}

impl<W: Debug> Debug for Paths<W> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let distances = self.steps.iter().map(|step| (step.1 != NONE).then_some(&step.0));
        formatter.debug_list().entries(distances).finish()
    }
}
