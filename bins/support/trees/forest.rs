//! A tree as plain lists of neighbours. Each question is a search of all of it.

use crate::kit::{Tokens, P};

pub struct Forest(Vec<Vec<usize>>);

impl Forest {
    pub fn new(n: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut forest = Forest(vec![Vec::new(); n]);
        for (a, b) in edges {
            forest.link(a, b);
        }
        forest
    }

    /// Reads n − 1 edges, whose vertices count from `first`.
    pub fn read(input: &mut Tokens, n: usize, first: usize) -> Self {
        Forest::new(n, input.edges(n - 1, first, false).into_iter().map(|edge| (edge.0, edge.1)))
    }

    fn link(&mut self, a: usize, b: usize) {
        self.0[a].push(b);
        self.0[b].push(a);
    }

    /// Reads an edge to cut and one to add.
    pub fn relink(&mut self, input: &mut Tokens) {
        let [a, b, c, d] = input.sizes();
        for (end, other) in [(a, b), (b, a)] {
            let at = self.0[end].iter().position(|&next| next == other).expect("an edge to cut");
            self.0[end].swap_remove(at);
        }
        self.link(c, d);
    }

    /// Each vertex on the side of `start` that is away from `behind`, with the one before it.
    pub fn spread(&self, start: usize, behind: usize) -> Vec<(usize, usize)> {
        let (mut order, mut next) = (vec![(start, behind)], 0);
        while let Some(&(vertex, previous)) = order.get(next) {
            let onward = self.0[vertex].iter().filter(|&&to| to != previous);
            order.extend(onward.map(|&to| (to, vertex)));
            next += 1;
        }
        order
    }

    pub fn path(&self, from: usize, to: usize) -> Vec<usize> {
        let mut path = vec![from];
        for (vertex, previous) in self.spread(to, to).into_iter().skip(1).rev() {
            if path.last() == Some(&vertex) {
                path.push(previous);
            }
        }
        path
    }

    pub fn path_sum(&self, values: &[i64], [from, to]: [usize; 2]) -> i64 {
        self.path(from, to).into_iter().map(|vertex| values[vertex]).sum()
    }

    /// Sends `x` through the maps of a path's vertices.
    pub fn through(&self, maps: &[(i64, i64)], [from, to, x]: [usize; 3]) -> i64 {
        self.path(from, to).into_iter().fold(x as i64, |x, at| (maps[at].0 * x + maps[at].1) % P)
    }
}
