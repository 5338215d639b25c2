//! A largest independent set, by branch and reduce. A vertex with up to two neighbours needs no branching, and
//! separate pieces are solved apart. An independent set has at most one vertex of each clique, so a greedy
//! cover by cliques bounds what the remaining vertices can add.

use crate::algo::structures::BitSet;

/// The vertices of a largest independent set, in rising order. Row `v` has the neighbours of `v`.
pub fn largest(rows: Vec<BitSet>) -> Vec<usize> {
    let mut vertices = Vec::from_iter(0..rows.len());
    vertices.sort_by_cached_key(|&vertex| rows[vertex].count_ones());
    let mut found = Search { rows }.best(vertices, 0).unwrap();
    found.sort_unstable();
    found
}

/// Up to this many vertices, branching is quicker than looking for a reduction.
const FEW: usize = 24;

struct Search {
    rows: Vec<BitSet>,
}

impl Search {
    /// A largest independent set among `vertices`, unless it has fewer than `need`.
    fn best(&mut self, vertices: Vec<usize>, need: usize) -> Option<Vec<usize>> {
        if vertices.len() <= 1 || vertices.len() < need {
            return (vertices.len() >= need).then_some(vertices);
        }
        let cliques = (need > 0).then(|| self.cover(&vertices));
        if cliques.as_ref().is_some_and(|cliques| cliques.len() < need) {
            return None;
        }
        if vertices.len() > FEW {
            if let Some(vertex) = vertices
                .iter()
                .copied()
                .find(|&vertex| self.neighbours(vertex, &vertices).nth(2).is_none())
            {
                return match Vec::from_iter(self.neighbours(vertex, &vertices))[..] {
                    [a, b] if !self.rows[a].contains(b) => {
                        self.fold(vertex, [a, b], vertices, need)
                    }
                    _ => self.best_with(vertex, &vertices, need),
                };
            }
            let [small, large] = self.split(&vertices);
            if !small.is_empty() {
                let mut found = self.best(small, 0)?;
                found.extend(self.best(large, need.saturating_sub(found.len()))?);
                return Some(found);
            }
            if self.is_sparse(&vertices) {
                return self.branch_on_busiest(vertices, need);
            }
        }
        let cliques = cliques.unwrap_or_else(|| self.cover(&vertices));
        self.branch_on_cliques(cliques, need)
    }

    /// Whether a few of the vertices, evenly spread, have under a sixth of the others as neighbours.
    fn is_sparse(&self, vertices: &[usize]) -> bool {
        let sample = vertices.iter().step_by(vertices.len() / 4);
        let arcs: usize =
            sample.clone().map(|&vertex| self.neighbours(vertex, vertices).count()).sum();
        6 * arcs < sample.len() * vertices.len()
    }

    /// Whether a neighbour of `vertex` has no neighbours but those, and so can always take its place.
    fn is_replaceable(&self, vertex: usize, vertices: &[usize]) -> bool {
        let is_shared = |other| other == vertex || self.rows[vertex].contains(other);
        self.neighbours(vertex, vertices).any(|near| self.neighbours(near, vertices).all(is_shared))
    }

    /// As [`best`](Self::best), for a set that has `vertex`.
    fn best_with<'v>(
        &mut self,
        vertex: usize,
        others: impl IntoIterator<Item = &'v usize>,
        need: usize,
    ) -> Option<Vec<usize>> {
        let is_free = |&other: &usize| other != vertex && !self.rows[vertex].contains(other);
        let free = others.into_iter().copied().filter(is_free).collect();
        let mut found = self.best(free, need.saturating_sub(1))?;
        found.push(vertex);
        Some(found)
    }

    /// In a sparse graph, deciding on the vertex with the most neighbours soonest leads to a reduction.
    fn branch_on_busiest(&mut self, mut vertices: Vec<usize>, need: usize) -> Option<Vec<usize>> {
        let count = vertices.len();
        for at in (0..count).rev() {
            if self.is_replaceable(vertices[at], &vertices) {
                vertices.remove(at);
            }
        }
        if vertices.len() < count {
            return self.best(vertices, need);
        }
        let degree = |&&vertex: &&usize| self.neighbours(vertex, &vertices).count();
        let busiest = *vertices.iter().max_by_key(degree)?;
        vertices.retain(|&vertex| vertex != busiest);
        let with = self.best_with(busiest, &vertices, need);
        self.best(vertices, with.as_ref().map_or(need, |found| found.len() + 1)).or(with)
    }

    /// In a dense graph, a set that is large enough has a vertex from one of the last cliques.
    fn branch_on_cliques(
        &mut self,
        mut cliques: Vec<Vec<usize>>,
        mut need: usize,
    ) -> Option<Vec<usize>> {
        let mut best = None;
        while let Some(clique) = cliques.pop() {
            for vertex in clique {
                if cliques.len() + 1 < need {
                    return best;
                }
                if let Some(found) = self.best_with(vertex, cliques.iter().flatten(), need) {
                    need = found.len() + 1;
                    best = Some(found);
                }
            }
        }
        best
    }

    /// A largest set has either `middle` or both its neighbours. So the three become one vertex, `a`, with the
    /// neighbours of `a` and `b`: taking that stands for taking both.
    fn fold(
        &mut self,
        middle: usize,
        [a, b]: [usize; 2],
        mut vertices: Vec<usize>,
        need: usize,
    ) -> Option<Vec<usize>> {
        vertices.retain(|&vertex| vertex != middle && vertex != b);
        let is_new = |&other: &usize| !self.rows[a].contains(other);
        let gained = Vec::from_iter(self.neighbours(b, &vertices).filter(is_new));
        for &other in &gained {
            self.rows[a].insert(other);
            self.rows[other].insert(a);
        }
        let found = self.best(vertices, need.saturating_sub(1));
        for other in gained {
            self.rows[a].remove(other);
            self.rows[other].remove(a);
        }
        let mut found = found?;
        found.push(if found.contains(&a) { b } else { middle });
        Some(found)
    }

    fn cover(&self, vertices: &[usize]) -> Vec<Vec<usize>> {
        let mut cliques: Vec<Vec<usize>> = Vec::with_capacity(16);
        for &vertex in vertices {
            let row = &self.rows[vertex];
            match cliques.iter_mut().find(|clique| clique.iter().all(|&other| row.contains(other)))
            {
                Some(clique) => clique.push(vertex),
                None => {
                    cliques.push(Vec::with_capacity(8));
                    cliques.last_mut().unwrap().push(vertex);
                }
            }
        }
        cliques
    }

    /// One connected piece and all the rest, the smaller first.
    fn split(&self, vertices: &[usize]) -> [Vec<usize>; 2] {
        let (mut piece, mut rest) = (vec![vertices[0]], vertices[1..].to_vec());
        let mut next = 0;
        while next < piece.len() && !rest.is_empty() {
            let row = &self.rows[piece[next]];
            piece.extend(rest.iter().filter(|&&other| row.contains(other)));
            rest.retain(|&other| !row.contains(other));
            next += 1;
        }
        if piece.len() < rest.len() {
            [piece, rest]
        } else {
            [rest, piece]
        }
    }

    fn neighbours<'s>(
        &'s self,
        vertex: usize,
        among: &'s [usize],
    ) -> impl Iterator<Item = usize> + 's {
        let row = &self.rows[vertex];
        among.iter().copied().filter(move |&other| row.contains(other))
    }
}
