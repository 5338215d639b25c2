//! Edmonds' blossoms, with Gabow's labels. The search for an augmenting path grows a tree of alternating edges.
//! An edge between two of its even vertices closes an odd cycle, all of whose vertices then count as even.

use super::Graph;

/// Finds the pairs of a largest matching of any graph, each with its lesser vertex first. Directions and loops
/// are ignored. O(nm log n) at worst, and a search costs only as much as it reaches.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let graph = Graph::undirected(4, [(0, 1), (1, 2), (2, 0), (0, 3)]);
/// assert_eq!(general_matching(&graph), [(0, 3), (1, 2)]);
/// ```
#[doc(alias("blossom algorithm", "Edmonds", "일반적인 매칭"))]
pub fn general_matching<W: Copy>(graph: &Graph<W>) -> Vec<(usize, usize)> {
    let (graph, n) = (graph.both_ways(), graph.vertex_count());
    let mut search = Search {
        partners: vec![None; n],
        labels: vec![Label::Unseen; n],
        evens: Vec::new(),
        bases: (0..n).collect(),
        stamps: vec![0; n],
        clock: 0,
    };
    for root in 0..n {
        if search.partners[root].is_none() {
            search.augment(&graph, root);
        }
    }
    (0..n).filter_map(|a| Some((a, search.partners[a]?))).filter(|(a, b)| a < b).collect()
}

/// How the search reached a vertex. The last three are the even ones.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    Unseen,
    /// A search reached it in vain, so it is on no later augmenting path.
    Spent,
    Odd,
    Root,
    /// Its partner was reached from this even vertex.
    Below(usize),
    /// It was odd until the edge between these two closed a cycle through it.
    Bridged(usize, usize),
}

struct Search {
    partners: Vec<Option<usize>>,
    labels: Vec<Label>,
    /// The even vertices, in the order in which they are searched from.
    evens: Vec<usize>,
    /// A link toward the base of each vertex's blossom, which is its vertex nearest the root.
    bases: Vec<usize>,
    /// For each base, the last search for a common one that passed it.
    stamps: Vec<usize>,
    clock: usize,
}

impl Search {
    fn augment<W: Copy>(&mut self, graph: &Graph<W>, root: usize) {
        self.make_even(root, Label::Root);
        let last_edge = self.grow(graph);
        let label = if last_edge.is_some() { Label::Unseen } else { Label::Spent };
        let odds = self.evens.iter().filter_map(|&vertex| self.partners[vertex]);
        let reached: Vec<usize> = odds.chain(self.evens.iter().copied()).collect();
        if let Some((from, free)) = last_edge {
            self.partners[free] = Some(from);
            self.rematch(from, free);
        }
        for vertex in reached {
            (self.labels[vertex], self.bases[vertex]) = (label, vertex);
        }
        self.evens.clear();
    }

    /// Grows the tree until an edge leads from it to a free vertex.
    fn grow<W: Copy>(&mut self, graph: &Graph<W>) -> Option<(usize, usize)> {
        for next in 0.. {
            let from = *self.evens.get(next)?;
            let is_free =
                |&to: &usize| self.partners[to].is_none() && self.labels[to] == Label::Unseen;
            if let Some(free) = graph.neighbours(from).find(is_free) {
                return Some((from, free));
            }
            for to in graph.neighbours(from) {
                match self.labels[to] {
                    Label::Spent | Label::Odd => {}
                    Label::Unseen => {
                        self.labels[to] = Label::Odd;
                        self.make_even(self.partners[to].unwrap(), Label::Below(from));
                    }
                    _ => self.contract(from, to),
                }
            }
        }
        None
    }

    fn make_even(&mut self, vertex: usize, label: Label) {
        self.labels[vertex] = label;
        self.evens.push(vertex);
    }

    /// Makes one blossom of the cycle that an edge between two even vertices closes.
    fn contract(&mut self, a: usize, b: usize) {
        let ends = [self.base(a), self.base(b)];
        if ends[0] == ends[1] {
            return;
        }
        let top = self.common_base(ends);
        for mut base in ends {
            while base != top {
                let odd = self.partners[base].unwrap();
                self.make_even(odd, Label::Bridged(a, b));
                (self.bases[base], self.bases[odd]) = (top, top);
                base = self.base_above(base).unwrap();
            }
        }
    }

    fn base(&mut self, mut vertex: usize) -> usize {
        while self.bases[vertex] != vertex {
            self.bases[vertex] = self.bases[self.bases[vertex]];
            vertex = self.bases[vertex];
        }
        vertex
    }

    fn base_above(&mut self, base: usize) -> Option<usize> {
        let Label::Below(vertex) = self.labels[base] else { return None };
        Some(self.base(vertex))
    }

    /// The two climb in turns, so neither goes far past the answer.
    fn common_base(&mut self, bases: [usize; 2]) -> usize {
        self.clock += 1;
        let mut climbers = bases.map(Some);
        loop {
            if let Some(base) = climbers[0] {
                if std::mem::replace(&mut self.stamps[base], self.clock) == self.clock {
                    return base;
                }
                climbers[0] = self.base_above(base);
            }
            climbers.reverse();
        }
    }

    /// Gives an even vertex a new partner, and flips the alternating path from it to the root.
    fn rematch(&mut self, vertex: usize, partner: usize) {
        let mut pending = vec![(vertex, partner)];
        while let Some((vertex, partner)) = pending.pop() {
            let old = self.partners[vertex].replace(partner);
            // A path ends at the root, or where it meets a part that is flipped already.
            let Some(old) = old.filter(|&old| self.partners[old] == Some(vertex)) else { continue };
            match self.labels[vertex] {
                Label::Below(above) => {
                    self.partners[old] = Some(above);
                    pending.push((above, old));
                }
                Label::Bridged(a, b) => pending.extend([(a, b), (b, a)]),
                _ => unreachable!(),
            }
        }
    }
}
