//! Shortest paths, as a tree: each vertex knows its distance and the vertex before it.

use super::NONE;
use crate::algo::{bounds::checked, Additive};

/// The shortest paths from some sources. Methods panic for a vertex out of range.
///
/// ```
/// use ricochet::algo::{breadth_first, Graph};
///
/// let paths = breadth_first(&Graph::directed(4, [(0, 1), (1, 2)]), [0]);
/// assert_eq!((paths.distance(2), paths.distance(3)), (Some(2), None));
/// assert_eq!(paths.to(2), Some(vec![0, 1, 2]));
/// ```
#[derive(Clone, Debug)]
pub struct Paths<W> {
    /// A source comes after itself, and a vertex that is not reached after `NONE`.
    pub(super) steps: Vec<(W, u32)>,
}

impl<W: Additive + PartialOrd> Paths<W> {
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
}
