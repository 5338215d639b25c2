//! Edges as they are read: pairs, or triples that end in a weight.

use crate::algo::bounds::checked;

/// `(from, to)` or `(from, to, weight)`, or a reference to one. A vertex is any integer, or `Usize1`.
pub trait Edge {
    /// `()` for a pair.
    type Weight: Copy;
    /// The ends and the weight. An end that is no `usize` becomes `usize::MAX`.
    fn parts(self) -> (usize, usize, Self::Weight);
}

impl<V: TryInto<usize>> Edge for (V, V) {
    type Weight = ();

    fn parts(self) -> (usize, usize, ()) {
        (self.0, self.1, ()).parts()
    }
}

impl<V: TryInto<usize>, W: Copy> Edge for (V, V, W) {
    type Weight = W;

    fn parts(self) -> (usize, usize, W) {
        (self.0.try_into().unwrap_or(!0), self.1.try_into().unwrap_or(!0), self.2)
    }
}

impl<E: Edge + Copy> Edge for &E {
    type Weight = E::Weight;

    fn parts(self) -> (usize, usize, E::Weight) {
        (*self).parts()
    }
}

/// The parts of an edge whose ends must be below `n`.
#[track_caller]
pub fn checked_edge<E: Edge>(edge: E, n: usize) -> (usize, usize, E::Weight) {
    let (from, to, weight) = edge.parts();
    (checked(from, n), checked(to, n), weight)
}

/// The edges with their indices in place of their weights.
#[track_caller]
pub fn numbered(n: usize, edges: impl IntoIterator<Item = impl Edge>) -> Vec<(usize, usize, u32)> {
    let mut list = Vec::new();
    for edge in edges {
        let (from, to, _) = checked_edge(edge, n);
        list.push((from, to, list.len() as u32));
    }
    list
}
