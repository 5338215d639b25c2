//! A partition of the vertices, kept as one label for each.

use crate::algo::bounds::checked;

/// A partition of the vertices into numbered components.
///
/// ```
/// use ricochet::algo::{strong_components, Graph};
///
/// let parts = strong_components(&Graph::directed(3, [(2, 0), (0, 1), (1, 0)]));
/// assert_eq!((parts.component_count(), parts.of(1)), (2, 1));
/// assert_eq!(parts.groups(), [vec![2], vec![0, 1]]);
/// ```
#[derive(Clone, Debug)]
pub struct Components {
    pub(super) labels: Vec<u32>,
    pub(super) total: usize,
}

impl Components {
    /// How many groups there are. O(1).
    pub fn component_count(&self) -> usize {
        self.total
    }

    /// The number of the group of `vertex`. O(1).
    ///
    /// # Panics
    /// Out of range.
    #[track_caller]
    pub fn of(&self, vertex: usize) -> usize {
        self.labels[checked(vertex, self.labels.len())] as usize
    }

    /// The members of each group, in rising order. O(n).
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.total];
        for (vertex, &label) in self.labels.iter().enumerate() {
            groups[label as usize].push(vertex);
        }
        groups
    }

    /// Passes on each of the [`groups`](Self::groups) in turn, in O(n). That is quicker, since none is
    /// allocated.
    pub fn each_group(&self, mut take: impl FnMut(&[usize])) {
        let members = super::Graph::directed(
            self.labels.len(),
            self.labels.iter().zip(0..).map(|(&label, vertex)| (label, vertex)),
        );
        let mut group = Vec::new();
        for label in 0..self.total {
            group.clear();
            group.extend(members.neighbours(label));
            take(&group);
        }
    }

    /// Builds the graph of the components, with one edge for each two that an edge of `graph` leads between.
    /// O(n + m log m).
    ///
    /// ```
    /// use ricochet::algo::prelude::*;
    ///
    /// let graph = Graph::directed(3, [(0, 1), (1, 0), (0, 2), (1, 2)]);
    /// assert!(strong_components(&graph).condensed(&graph).neighbours(0).eq([1]));
    /// ```
    #[doc(alias("condensation", "SCC DAG", "강한 연결 요소"))]
    #[track_caller]
    pub fn condensed<W: Copy>(&self, graph: &super::Graph<W>) -> super::Graph {
        let mut edges = Vec::new();
        for (from, &label) in self.labels.iter().enumerate() {
            let ends = graph.neighbours(from).map(|to| (label, self.labels[to]));
            edges.extend(ends.filter(|(from, to)| from != to));
        }
        edges.sort_unstable();
        edges.dedup();
        super::Graph::directed(self.total, edges)
    }
}
