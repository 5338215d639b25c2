//! Trees for the generators.

use crate::kit::{Source, P};

pub const SHAPES: &[&str] = &["random", "line", "star", "binary", "deep"];

/// Writes a tree's edges.
pub fn write_tree(source: &mut Source, n: usize) {
    let shape = source.shape(SHAPES);
    for edge in source.tree(n, shape) {
        source.out.line(edge);
    }
}

/// Writes the parents of `1..n`.
pub fn write_parents(source: &mut Source, n: usize) {
    let shape = source.shape(SHAPES);
    let parents = source.parents(n, shape);
    source.out.line(parents);
}

/// The slope and the constant of a map x → ax + b.
pub fn affine(source: &mut Source) -> (i64, i64) {
    (source.random.range(1..P), source.random.range(0..P))
}

pub fn write_maps(source: &mut Source, n: usize) {
    for _ in 0..n {
        let map = affine(source);
        source.out.line(map);
    }
}

/// A tree that changes. Under its shuffled names each parent is less than its child, so it stays a tree.
pub struct Changing {
    parents: Vec<usize>,
    names: Vec<usize>,
    /// How far back a new parent may be.
    reach: usize,
}

impl Changing {
    /// Writes the first edges.
    pub fn new(source: &mut Source, n: usize) -> Self {
        let shape = source.shape(SHAPES);
        let reach = if shape == "line" || shape == "deep" { 3 } else { n };
        let tree =
            Changing { parents: source.parents(n, shape), names: source.permutation(n), reach };
        for index in source.permutation(n - 1) {
            let edge = tree.edge(source, index);
            source.out.line(edge);
        }
        tree
    }

    /// The ends of an edge, in either order.
    pub fn edge(&self, source: &mut Source, index: usize) -> [usize; 2] {
        let mut ends = [self.names[index + 1], self.names[self.parents[index]]];
        source.random.shuffle(&mut ends);
        ends
    }

    /// Writes a query that cuts one edge and adds another.
    pub fn write_relink(&mut self, source: &mut Source) {
        let index = source.random.range(0..self.parents.len());
        let old = self.edge(source, index);
        self.parents[index] = source.random.range(index.saturating_sub(self.reach)..=index);
        let new = self.edge(source, index);
        source.out.line((0, old, new));
    }
}
