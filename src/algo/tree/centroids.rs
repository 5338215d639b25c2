//! Centroid decomposition. Removing a centroid leaves pieces of half the size at most, so a vertex is
//! in O(log n) pieces, and each path passes the centroid of the last piece that holds it whole.

use crate::algo::bounds::checked;
use crate::algo::graph::Graph;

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
#[doc(alias("centroid decomposition", "센트로이드", "센트로이드 분할"))]
#[derive(Clone, Debug)]
pub struct Centroids<W = ()> {
    /// The forest renumbered in the order of a search, so that neighbours are near in memory.
    nearby: Graph<W>,
    /// The vertex of each such number, and the number of each vertex.
    vertices: Vec<u32>,
    numbers: Vec<u32>,
    /// By number: a centroid's level, and the number of the one above it.
    levels: Vec<u8>,
    parents: Vec<Option<u32>>,
}

const UNSEEN: u32 = u32::MAX;

impl<W: Copy> Centroids<W> {
    /// Decomposes the forest, in O(n log n).
    ///
    /// # Panics
    /// If the graph has a cycle, be it a doubled edge, or an edge leads only one way.
    #[track_caller]
    pub fn new(forest: &Graph<W>) -> Self {
        let n = forest.vertex_count();
        let (mut vertices, mut numbers) = (Vec::with_capacity(n), vec![UNSEEN; n]);
        let (mut above, mut roots, mut pending) = (Vec::with_capacity(n), Vec::new(), Vec::new());
        for root in 0..n {
            if numbers[root] == UNSEEN {
                roots.push(vertices.len());
                pending.push((root, UNSEEN));
            }
            while let Some((vertex, parent)) = pending.pop() {
                assert!(numbers[vertex] == UNSEEN, "the graph has a cycle");
                numbers[vertex] = vertices.len() as u32;
                vertices.push(vertex as u32);
                above.push(parent);
                let previous = vertices.get(parent as usize).map(|&previous| previous as usize);
                let waiting = pending.len();
                let onward = forest.neighbours(vertex).filter(|&next| Some(next) != previous);
                pending.extend(onward.map(|next| (next, numbers[vertex])));
                let ways_back = forest.edges(vertex).len() - (pending.len() - waiting);
                assert!(previous.is_none() || ways_back > 0, "an edge leads only one way");
            }
        }
        let mut sizes = vec![1; n];
        for number in (0..n).rev().filter(|&number| above[number] != UNSEEN) {
            sizes[above[number] as usize] += sizes[number];
        }
        let nearby = forest.renumbered(&vertices, &numbers);
        let (levels, parents) = (vec![0; n], vec![None; n]);
        let mut pieces = Centroids { nearby, vertices, numbers, levels, parents };
        for root in roots {
            pieces.split(root, None, 0, &mut sizes);
        }
        pieces
    }

    /// Decomposes the piece of `root`, under which `sizes` are those of the subtrees, and 0 for what is
    /// removed. The root moves toward the centroid, and the sizes stay right as it does.
    fn split(&mut self, mut root: usize, parent: Option<u32>, level: u8, sizes: &mut [u32]) {
        let total = sizes[root];
        while let Some(heavy) = self.nearby.neighbours(root).find(|&next| sizes[next] > total / 2) {
            (sizes[root], sizes[heavy]) = (total - sizes[heavy], total);
            root = heavy;
        }
        (self.levels[root], self.parents[root], sizes[root]) = (level, parent, 0);
        for arc in 0..self.nearby.arcs_of(root).len() {
            let next = self.nearby.arcs_of(root)[arc].0 as usize;
            if sizes[next] > 0 {
                self.split(next, Some(root as u32), level + 1, sizes);
            }
        }
    }

    /// The centroid of the piece that this one's was cut from. O(1).
    #[track_caller]
    pub fn parent(&self, centroid: usize) -> Option<usize> {
        self.parents[self.number(centroid)].map(|parent| self.vertices[parent as usize] as usize)
    }

    /// How many pieces lie around this one's: log₂ n at most. O(1).
    #[track_caller]
    pub fn level(&self, centroid: usize) -> usize {
        self.levels[self.number(centroid)] as usize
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
        let centroid = self.number(centroid);
        let (level, mut branches) = (self.levels[centroid], Vec::new());
        for (next, weight) in self.nearby.edges(centroid) {
            if self.levels[next] > level {
                let mut members = Vec::new();
                let first = (next, centroid, step(start.clone(), weight));
                self.explore(first, level, &step, |vertex, value| members.push((vertex, value)));
                branches.push(members);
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
        let row = |vertex| vec![(0, start.clone()); self.level(vertex) + 1];
        let mut ancestors: Vec<_> = (0..self.levels.len()).map(row).collect();
        for (number, (&level, &centroid)) in self.levels.iter().zip(&self.vertices).enumerate() {
            self.explore((number, number, start.clone()), level, &step, |vertex, value| {
                ancestors[vertex][level as usize] = (centroid as usize, value);
            });
        }
        ancestors
    }

    #[track_caller]
    fn number(&self, vertex: usize) -> usize {
        self.numbers[checked(vertex, self.numbers.len())] as usize
    }

    /// From a number, the one before it and a value, passes on each vertex that is not removed by `level`,
    /// breadth first.
    fn explore<D: Clone>(
        &self,
        first: (usize, usize, D),
        level: u8,
        step: impl Fn(D, W) -> D,
        mut take: impl FnMut(usize, D),
    ) {
        let mut queue = std::collections::VecDeque::from([first]);
        while let Some((number, previous, value)) = queue.pop_front() {
            for (next, weight) in self.nearby.edges(number) {
                if next != previous && self.levels[next] > level {
                    queue.push_back((next, number, step(value.clone(), weight)));
                }
            }
            take(self.vertices[number] as usize, value);
        }
    }
}
