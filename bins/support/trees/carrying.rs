//! The problems in which a value x that crosses an edge becomes bx + c.

use crate::kit::{Source, Tokens, P};
use crate::rooted::from_leaves;
use crate::shapes::{affine, SHAPES};

pub fn write_values_and_edges(source: &mut Source, n: usize) {
    let shape = source.shape(SHAPES);
    source.row(n, 0, P - 1);
    for edge in source.tree(n, shape) {
        let map = affine(source);
        source.out.line((edge, map));
    }
}

/// The vertices are kept at places that put children first, so that a pass reads memory in order.
pub struct Carrying {
    places: Vec<usize>,
    /// For each edge, the place of its lower end.
    lower_ends: Vec<usize>,
    values: Vec<i64>,
    /// For each place but the last: its parent's place, and the map of the edge between them.
    parents: Vec<usize>,
    maps: Vec<(i64, i64)>,
}

impl Carrying {
    pub fn read(input: &mut Tokens, n: usize) -> Self {
        let values = input.numbers(n);
        let edges: Vec<[usize; 4]> = (1..n).map(|_| input.sizes()).collect();
        let links = from_leaves(n, edges.iter().map(|edge| (edge[0], edge[1])));
        let mut places = vec![n - 1; n];
        for (place, &(vertex, _)) in links.iter().enumerate() {
            places[vertex] = place;
        }
        let lower_ends = edges.iter().map(|edge| places[edge[0]].min(places[edge[1]])).collect();
        let parents = links.iter().map(|&(_, parent)| places[parent]).collect();
        let mut tree =
            Carrying { places, lower_ends, values: vec![0; n], parents, maps: vec![(1, 0); n - 1] };
        for (vertex, value) in values.into_iter().enumerate() {
            tree.set_value(vertex, value);
        }
        for (index, edge) in edges.into_iter().enumerate() {
            tree.set_map(index, (edge[2] as i64, edge[3] as i64));
        }
        tree
    }

    pub fn set_value(&mut self, vertex: usize, value: i64) {
        self.values[self.places[vertex]] = value;
    }

    pub fn set_map(&mut self, edge: usize, map: (i64, i64)) {
        self.maps[self.lower_ends[edge]] = map;
    }

    /// The total of what arrives at `root`.
    pub fn total_at(&self, root: usize) -> i64 {
        // Each place's map to the root: first for the root's ancestors, then for the rest.
        let mut ways = vec![None; self.values.len()];
        ways[self.places[root]] = Some((1, 0));
        let upward = self.parents.iter().copied().enumerate();
        let downward = upward.clone().rev().map(|(child, parent)| (parent, child));
        for (near, far) in upward.chain(downward) {
            if let (Some((slope, constant)), None) = (ways[near], ways[far]) {
                let (b, c) = self.maps[near.min(far)];
                ways[far] = Some((slope * b % P, (slope * c + constant) % P));
            }
        }
        let arrivals =
            ways.iter().flatten().zip(&self.values).map(|(way, x)| (way.0 * x + way.1) % P);
        arrivals.sum::<i64>() % P
    }
}
