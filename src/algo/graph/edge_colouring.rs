//! Misra and Gries. Round one end of a new edge, a fan of edges can each hand its colour to the one before.
//! Swapping two colours along a path makes one free for the last of them.

use super::{numbered, Edge};
use std::collections::BTreeMap;

/// Colours the edges so that those at a vertex differ. With a greatest degree of D the colours are from 0 to D,
/// which is at most one more than the fewest. O(nm log n) at worst, in O(n + m) memory.
///
/// # Panics
/// For a vertex out of range, a loop, or a repeated edge.
///
/// ```
/// let mut colours = ricochet::algo::edge_colouring(3, [(0, 1), (1, 2), (2, 0)]);
/// colours.sort();
/// assert_eq!(colours, [0, 1, 2]);
/// ```
#[doc(alias("Vizing", "Misra-Gries", "edge coloring", "간선 색칠"))]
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
    let (most, usual) = (degrees.iter().copied().max().unwrap_or(0), 4 * ends.len() / n.max(1));
    let slots = degrees.iter().map(|&degree| Slots::new(most.min(degree + usual) + 1)).collect();
    let mut palette =
        Palette { colours: vec![0; ends.len()], in_fan_of: vec![None; ends.len()], ends, slots };
    for edge in 0..palette.ends.len() {
        palette.insert(edge);
    }
    palette.colours
}

struct Palette {
    ends: Vec<[usize; 2]>,
    colours: Vec<usize>,
    slots: Vec<Slots>,
    in_fan_of: Vec<Option<usize>>,
}

impl Palette {
    fn insert(&mut self, new: usize) {
        let [a, b] = self.ends[new];
        for (end, other) in [(a, b), (b, a)] {
            let colour = self.free_at(end);
            if self.owner(other, colour).is_none() {
                return self.paint(new, colour);
            }
        }
        // The end with the smaller table has the shorter fan.
        let centre = if self.slots[a].low.len() <= self.slots[b].low.len() { a } else { b };
        let mut fan = vec![new];
        let last_colour = loop {
            let wanted = self.free_at(self.other_end(fan[fan.len() - 1], centre));
            let Some(holder) = self.owner(centre, wanted) else { break wanted };
            if self.in_fan_of[holder].replace(new) != Some(new) {
                fan.push(holder);
                continue;
            }
            let spare = self.free_at(centre);
            self.swap_along(centre, [wanted, spare]);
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
            self.slots[end].set(self.colours[edge], owner);
        }
    }

    fn owner(&self, vertex: usize, colour: usize) -> Option<usize> {
        self.slots[vertex].get(colour).map(|edge| edge as usize)
    }

    fn free_at(&mut self, vertex: usize) -> usize {
        self.slots[vertex].free()
    }

    fn other_end(&self, edge: usize, end: usize) -> usize {
        self.ends[edge][0] + self.ends[edge][1] - end
    }
}

/// A vertex's edge of each colour.
struct Slots {
    /// For the low colours, of which there are more than it has edges. Each also says whether it is in `unused`.
    low: Vec<(Option<u32>, bool)>,
    /// A vertex gets the other colours only near one of a far greater degree.
    high: BTreeMap<usize, u32>,
    /// Every low colour that is free, and some that were taken since.
    unused: Vec<u32>,
}

impl Slots {
    fn new(low_count: usize) -> Self {
        let unused = (0..low_count as u32).rev().collect();
        Slots { low: vec![(None, true); low_count], high: BTreeMap::new(), unused }
    }

    fn get(&self, colour: usize) -> Option<u32> {
        self.low.get(colour).map_or_else(|| self.high.get(&colour).copied(), |slot| slot.0)
    }

    fn set(&mut self, colour: usize, edge: Option<u32>) {
        if let Some((owner, is_listed)) = self.low.get_mut(colour) {
            *owner = edge;
            if edge.is_none() && !std::mem::replace(is_listed, true) {
                self.unused.push(colour as u32);
            }
        } else if let Some(edge) = edge {
            self.high.insert(colour, edge);
        } else {
            self.high.remove(&colour);
        }
    }

    /// A free colour, in amortised O(1).
    fn free(&mut self) -> usize {
        loop {
            let colour = self.unused[self.unused.len() - 1] as usize;
            if self.low[colour].0.is_none() {
                return colour;
            }
            self.low[colour].1 = false;
            self.unused.pop();
        }
    }
}
