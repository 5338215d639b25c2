//! Misra and Gries. Round one end of a new edge, a fan of edges can each hand its colour to the one before.
//! Swapping two colours along a path makes one free for the last of them.

use super::{numbered, Edge};

/// A colour for each edge, so that those at a vertex differ. With a greatest degree of D they are from 0 to D, which is
/// one more at most than the fewest. O(nm) in time, and O(nD) in space.
///
/// # Panics
/// For a vertex out of range, a loop, or a repeated edge.
///
/// ```
/// let mut colours = ricochet::algo::prelude::edge_colouring(3, [(0, 1), (1, 2), (2, 0)]);
/// colours.sort();
/// assert_eq!(colours, [0, 1, 2]);
/// ```
#[doc(alias("Vizing", "Misra-Gries", "edge coloring"))]
#[track_caller]
pub fn edge_colouring(n: usize, edges: impl IntoIterator<Item = impl Edge>) -> Vec<usize> {
    let ends: Vec<[usize; 2]> =
        numbered(n, edges).into_iter().map(|(a, b, _)| [a.min(b), a.max(b)]).collect();
    let distinct: std::collections::BTreeSet<_> = ends.iter().filter(|[a, b]| a != b).collect();
    assert!(distinct.len() == ends.len(), "there is a loop, or a repeated edge");
    let mut degrees = vec![0; n];
    for &vertex in ends.iter().flatten() {
        degrees[vertex] += 1;
    }
    let owners = vec![vec![None; degrees.into_iter().max().unwrap_or(0) + 1]; n];
    let mut palette =
        Palette { colours: vec![0; ends.len()], in_fan_of: vec![None; ends.len()], ends, owners };
    for edge in 0..palette.ends.len() {
        palette.insert(edge);
    }
    palette.colours
}

struct Palette {
    ends: Vec<[usize; 2]>,
    colours: Vec<usize>,
    /// For each vertex, its edge of each colour.
    owners: Vec<Vec<Option<u32>>>,
    in_fan_of: Vec<Option<usize>>,
}

impl Palette {
    fn insert(&mut self, new: usize) {
        let (centre, mut fan) = (self.ends[new][0], vec![new]);
        let last_colour = loop {
            let wanted = self.free_at(self.other_end(fan[fan.len() - 1], centre));
            let Some(holder) = self.owner(centre, wanted) else { break wanted };
            if self.in_fan_of[holder].replace(new) != Some(new) {
                fan.push(holder);
                continue;
            }
            self.swap_along(centre, [wanted, self.free_at(centre)]);
            let before = fan.iter().position(|&edge| edge == holder).unwrap() - 1;
            if self.owner(self.other_end(fan[before], centre), wanted).is_none() {
                fan.truncate(before + 1);
            }
            break wanted;
        };
        for pair in fan.windows(2) {
            self.mark(pair[1], None);
            self.paint(pair[0], self.colours[pair[1]]);
        }
        self.paint(fan[fan.len() - 1], last_colour);
    }

    /// Swaps two colours on the path that alternates them from `at`.
    fn swap_along(&mut self, mut at: usize, pair: [usize; 2]) {
        let mut path = Vec::new();
        while let Some(edge) = self.owner(at, pair[path.len() % 2]) {
            self.mark(edge, None);
            path.push(edge);
            at = self.other_end(edge, at);
        }
        for (step, edge) in path.into_iter().enumerate() {
            self.paint(edge, pair[1 - step % 2]);
        }
    }

    fn paint(&mut self, edge: usize, colour: usize) {
        self.colours[edge] = colour;
        self.mark(edge, Some(edge as u32));
    }

    fn mark(&mut self, edge: usize, owner: Option<u32>) {
        for end in self.ends[edge] {
            self.owners[end][self.colours[edge]] = owner;
        }
    }

    fn owner(&self, vertex: usize, colour: usize) -> Option<usize> {
        self.owners[vertex][colour].map(|edge| edge as usize)
    }

    fn free_at(&self, vertex: usize) -> usize {
        self.owners[vertex].iter().position(Option::is_none).unwrap()
    }

    fn other_end(&self, edge: usize, end: usize) -> usize {
        self.ends[edge][0] + self.ends[edge][1] - end
    }
}
