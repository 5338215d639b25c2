//! Random trees and graphs on the vertices `0..n`, as lists of edges.
//!
//! The vertices' numbers, the edges' order and, but in an acyclic graph, their directions are all
//! shuffled, so that a solution cannot lean on any of them. Each takes O(n + m).

use super::Random;
use std::collections::HashSet;

type Edges = Vec<(usize, usize)>;

impl Random {
    /// A uniformly random tree, whose depth is about √n.
    ///
    /// ```
    /// for (a, b) in ricochet::random::Random::new(1).tree(5) {
    ///     println!("{} {}", a + 1, b + 1);
    /// }
    /// ```
    pub fn tree(&mut self, n: usize) -> Edges {
        // Aldous's construction.
        self.tree_by(n, |random, vertex| random.range(0..n).min(vertex - 1))
    }

    /// A tree with a path through about half of its vertices.
    pub fn deep_tree(&mut self, n: usize) -> Edges {
        self.tree_by(n, |random, vertex| random.range(vertex.saturating_sub(3)..vertex))
    }

    /// A tree in which one vertex is joined to all the others.
    pub fn star(&mut self, n: usize) -> Edges {
        self.tree_by(n, |_, _| 0)
    }

    /// A path through half of the vertices, with the others as leaves on it.
    pub fn caterpillar(&mut self, n: usize) -> Edges {
        let spine = (n + 1) / 2;
        self.tree_by(
            n,
            |random, vertex| if vertex < spine { vertex - 1 } else { random.range(0..spine) },
        )
    }

    /// `m` edges, with no loop and no pair of vertices joined twice.
    ///
    /// # Panics
    /// If `m` is over n(n − 1) / 2.
    #[track_caller]
    pub fn simple_graph(&mut self, n: usize, m: usize) -> Edges {
        let edges = self.rising_pairs(n, m);
        self.turned(edges)
    }

    /// A simple graph that is connected.
    ///
    /// # Panics
    /// If `m` is below n − 1, or over n(n − 1) / 2.
    #[track_caller]
    pub fn connected_graph(&mut self, n: usize, m: usize) -> Edges {
        assert!(m + 1 >= n, "{m} edges cannot connect {n} vertices");
        let mut edges = self.tree(n);
        let in_tree: HashSet<_> = edges.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
        edges.extend(self.rising_pairs(n, m).into_iter().filter(|pair| !in_tree.contains(pair)));
        edges.truncate(m);
        self.turned(edges)
    }

    /// A simple directed graph with no cycle.
    ///
    /// # Panics
    /// If `m` is over n(n − 1) / 2.
    #[track_caller]
    pub fn acyclic_graph(&mut self, n: usize, m: usize) -> Edges {
        let names = self.permutation(n);
        self.rising_pairs(n, m).into_iter().map(|(from, to)| (names[from], names[to])).collect()
    }

    /// The tree in which each vertex from 1 on hangs under an earlier one.
    fn tree_by(&mut self, n: usize, parent_of: impl Fn(&mut Self, usize) -> usize) -> Edges {
        let names = self.permutation(n);
        let edges = (1..n).map(|vertex| (names[parent_of(self, vertex)], names[vertex])).collect();
        self.turned(edges)
    }

    /// `m` different pairs `(a, b)` with a < b < n.
    #[track_caller]
    fn rising_pairs(&mut self, n: usize, m: usize) -> Edges {
        let all = n as u64 * n.saturating_sub(1) as u64 / 2;
        assert!(m as u64 <= all, "a simple graph on {n} vertices has at most {all} edges, not {m}");
        // A pair is a vertex and a step of up to n / 2 around the circle of all vertices.
        let pair = |number: u64| {
            let (a, step) = ((number % n as u64) as usize, (number / n as u64) as usize + 1);
            let b = (a + step) % n;
            (a.min(b), a.max(b))
        };
        self.distinct(m, 0..all).into_iter().map(pair).collect()
    }

    /// In a random order, and each in a random direction.
    fn turned(&mut self, mut edges: Edges) -> Edges {
        self.shuffle(&mut edges);
        for (a, b) in &mut edges {
            if self.chance(0.5) {
                std::mem::swap(a, b);
            }
        }
        edges
    }
}
