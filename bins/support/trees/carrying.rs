//! The problems in which a value x that crosses an edge becomes bx + c.

use crate::forest::Forest;
use crate::kit::{Source, Tokens, P};
use crate::shapes::{affine, SHAPES};
use std::collections::HashMap;

pub fn write_values_and_edges(source: &mut Source, n: usize) {
    let shape = source.shape(SHAPES);
    source.row(n, 0, P - 1);
    for edge in source.tree(n, shape) {
        let map = affine(source);
        source.out.line((edge, map));
    }
}

pub struct Carrying {
    pub values: Vec<i64>,
    pub maps: Vec<(i64, i64)>,
    forest: Forest,
    /// The index of the edge between a lesser vertex and a greater.
    indices: HashMap<(usize, usize), usize>,
}

impl Carrying {
    pub fn read(input: &mut Tokens, n: usize) -> Self {
        let (values, mut maps, mut indices) = (input.numbers(n), Vec::new(), HashMap::new());
        for index in 0..n - 1 {
            let [a, b] = input.sizes();
            indices.insert((a.min(b), a.max(b)), index);
            maps.push((input.number(), input.number()));
        }
        Carrying { values, maps, forest: Forest::new(n, indices.keys().copied()), indices }
    }

    /// The total of what arrives at `root`.
    pub fn total_at(&self, root: usize) -> i64 {
        // Each vertex's map to the root.
        let mut ways = vec![(1, 0); self.values.len()];
        for (vertex, above) in self.forest.spread(root, root).into_iter().skip(1) {
            let (b, c) = self.maps[self.indices[&(vertex.min(above), vertex.max(above))]];
            let (slope, constant) = ways[above];
            ways[vertex] = (slope * b % P, (slope * c + constant) % P);
        }
        ways.iter().zip(&self.values).fold(0, |total, (way, x)| (total + way.0 * x + way.1) % P)
    }
}
