//! Edmonds' blossoms. The search for an augmenting path grows a tree of alternating edges. An edge between two
//! of its even vertices closes an odd cycle, all of whose vertices can then be left by an unmatched edge.

use super::Graph;
use crate::algo::structures::Dsu;

/// The pairs of a largest matching of an undirected graph, each with its lesser vertex first. O(nm α(n)).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let graph = Graph::undirected(4, [(0, 1), (1, 2), (2, 0), (0, 3)]);
/// assert_eq!(general_matching(&graph), [(0, 3), (1, 2)]);
/// ```
#[doc(alias("blossom algorithm", "Edmonds"))]
pub fn general_matching<W: Copy>(graph: &Graph<W>) -> Vec<(usize, usize)> {
    let n = graph.vertices();
    let mut partners = vec![None; n];
    // What a search has reached in vain is on no later augmenting path.
    let mut is_spent = vec![false; n];
    for root in 0..n {
        let is_free = |&other: &usize| other != root && partners[other].is_none();
        match (partners[root], graph.neighbours(root).find(is_free)) {
            (Some(_), _) => {}
            (None, Some(other)) => (partners[root], partners[other]) = (Some(other), Some(root)),
            (None, None) if graph.neighbours(root).all(|other| is_spent[other]) => {}
            (None, None) => Search::new(&mut partners, root).augment(graph, &mut is_spent),
        }
    }
    (0..n).filter_map(|a| Some((a, partners[a]?))).filter(|(a, b)| a < b).collect()
}

struct Search<'p> {
    partners: &'p mut [Option<usize>],
    /// The vertex from which an unmatched edge leads to each, on its way to the root.
    arrivals: Vec<Option<usize>>,
    is_even: Vec<bool>,
    queue: Vec<usize>,
    blossoms: Dsu,
    /// For each set of `blossoms`, its vertex nearest the root.
    bases: Vec<usize>,
    /// For each base, the last search for a common one that passed it.
    stamps: Vec<usize>,
    clock: usize,
}

impl<'p> Search<'p> {
    fn new(partners: &'p mut [Option<usize>], root: usize) -> Self {
        let n = partners.len();
        let is_even = (0..n).map(|vertex| vertex == root).collect();
        let (arrivals, bases, stamps) = (vec![None; n], (0..n).collect(), vec![0; n]);
        Search {
            partners,
            arrivals,
            is_even,
            queue: vec![root],
            blossoms: Dsu::new(n),
            bases,
            stamps,
            clock: 0,
        }
    }

    fn augment<W: Copy>(mut self, graph: &Graph<W>, is_spent: &mut [bool]) {
        while let Some(from) = self.queue.pop() {
            for to in graph.neighbours(from).filter(|&to| !is_spent[to]) {
                if self.is_even[to] && !self.blossoms.same(from, to) {
                    let base = self.common_base(from, to);
                    let members = [self.open_side(from, to, base), self.open_side(to, from, base)];
                    for member in members.concat() {
                        self.blossoms.union(base, member);
                    }
                    self.bases[self.blossoms.find(base)] = base;
                } else if !self.is_even[to] && self.arrivals[to].is_none() {
                    self.arrivals[to] = Some(from);
                    let Some(partner) = self.partners[to] else { return self.flip_path(to) };
                    self.make_even(partner);
                }
            }
        }
        for (vertex, is_spent) in is_spent.iter_mut().enumerate() {
            *is_spent |= self.is_even[vertex] || self.arrivals[vertex].is_some();
        }
    }

    fn make_even(&mut self, vertex: usize) {
        if !std::mem::replace(&mut self.is_even[vertex], true) {
            self.queue.push(vertex);
        }
    }

    fn base(&mut self, vertex: usize) -> usize {
        self.bases[self.blossoms.find(vertex)]
    }

    /// The two climb in turns, so neither goes far past the answer.
    fn common_base(&mut self, a: usize, b: usize) -> usize {
        self.clock += 1;
        let mut climbers = [Some(a), Some(b)];
        loop {
            if let Some(vertex) = climbers[0] {
                let base = self.base(vertex);
                if std::mem::replace(&mut self.stamps[base], self.clock) == self.clock {
                    return base;
                }
                climbers[0] = self.partners[base].and_then(|partner| self.arrivals[partner]);
            }
            climbers.reverse();
        }
    }

    /// Lets the vertices from `at` up to the base be reached the other way round the cycle, and lists them.
    fn open_side(&mut self, mut at: usize, mut from: usize, base: usize) -> Vec<usize> {
        let mut members = Vec::new();
        while self.base(at) != base {
            self.arrivals[at] = Some(from);
            from = self.partners[at].unwrap();
            self.make_even(from);
            members.extend([at, from]);
            at = self.arrivals[from].unwrap();
        }
        members
    }

    fn flip_path(&mut self, end: usize) {
        let mut next = Some(end);
        while let Some(vertex) = next {
            let from = self.arrivals[vertex].unwrap();
            self.partners[vertex] = Some(from);
            next = self.partners[from].replace(vertex);
        }
    }
}
