//! Offline walks that keep one set of vertices, for questions whose answers cannot be merged.

use super::Tree;
use crate::algo::sequences::{mo, MoStep};

/// What a walk over subtrees or paths asks for next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeStep {
    /// This vertex joins the set.
    Add(usize),
    /// This vertex leaves it.
    Remove(usize),
    /// The set is now the subtree of this vertex, or the path of this index.
    Answer(usize),
}

impl<W: Copy> Tree<W> {
    /// Makes a set, empty at first, each subtree in turn. A vertex keeps its largest child's set and adds
    /// the rest, so there are O(n log n) steps. Vertices leave only to empty the set.
    ///
    /// ```
    /// use ricochet::algo::prelude::{Tree, TreeStep::*};
    ///
    /// let (colours, mut counts, mut most) = ([0, 1, 1], [0; 2], [0; 3]);
    /// Tree::new(3, 0, [(0, 1), (0, 2)]).small_to_large(|step| match step {
    ///     Add(vertex) => counts[colours[vertex]] += 1,
    ///     Remove(vertex) => counts[colours[vertex]] -= 1,
    ///     Answer(vertex) => most[vertex] = counts[0].max(counts[1]),
    /// });
    /// assert_eq!(most, [2, 1, 1]);
    /// ```
    #[doc(alias("DSU on tree", "sack", "smaller to larger"))]
    #[doc(alias("작은 집합에서 큰 집합으로 합치는 테크닉"))]
    pub fn small_to_large(&self, mut take: impl FnMut(TreeStep)) {
        // Backward, a heavy path is met in one piece, from its leaf up.
        let mut held_from_end = None;
        for (position, &vertex) in self.tour.iter().enumerate().rev() {
            let end = self.subtree(vertex).end;
            take(TreeStep::Add(vertex));
            for &other in &self.tour[held_from_end.unwrap_or(end)..end] {
                take(TreeStep::Add(other));
            }
            take(TreeStep::Answer(vertex));
            held_from_end = Some(end);
            if self.places[vertex].top as usize == position {
                for &other in &self.tour[position..end] {
                    take(TreeStep::Remove(other));
                }
                held_from_end = None;
            }
        }
    }

    /// Makes a set, empty at first, each of some paths in turn, by Mo's order on the tour. O(n√q) steps.
    ///
    /// ```
    /// use ricochet::algo::prelude::{Tree, TreeStep::*};
    ///
    /// let (mut sum, mut sums) = (0, [0; 2]);
    /// Tree::new(4, 0, [(0, 1), (1, 2), (1, 3)]).mo_on_paths([(2, 3), (0, 2)], |step| match step {
    ///     Add(vertex) => sum += vertex,
    ///     Remove(vertex) => sum -= vertex,
    ///     Answer(path) => sums[path] = sum,
    /// });
    /// assert_eq!(sums, [6, 3]);
    /// ```
    #[doc(alias("Mo on a tree", "트리 위의 모스 알고리즘"))]
    #[track_caller]
    pub fn mo_on_paths(
        &self,
        paths: impl IntoIterator<Item = (usize, usize)>,
        mut take: impl FnMut(TreeStep),
    ) {
        // Each vertex is passed on the way in and on the way out. Between two entries, those passed once
        // are the path without its top.
        let entry = |vertex| 2 * self.position_of(vertex) - self.depth(vertex);
        let mut passes = vec![0; 2 * self.len()];
        for vertex in 0..self.len() {
            passes[entry(vertex)] = vertex;
            passes[entry(vertex) + 2 * self.subtree(vertex).len() - 1] = vertex;
        }
        let (mut ranges, mut tops) = (Vec::new(), Vec::new());
        for (a, b) in paths {
            tops.push(self.lca(a, b));
            ranges.push(entry(a).min(entry(b)) + 1..entry(a).max(entry(b)) + 1);
        }
        let mut is_in = vec![false; self.len()];
        mo(passes.len(), ranges, |step| match step {
            MoStep::AddLeft(at)
            | MoStep::AddRight(at)
            | MoStep::RemoveLeft(at)
            | MoStep::RemoveRight(at) => {
                let vertex = passes[at];
                is_in[vertex] ^= true;
                take(if is_in[vertex] { TreeStep::Add(vertex) } else { TreeStep::Remove(vertex) });
            }
            MoStep::Answer(path) => {
                take(TreeStep::Add(tops[path]));
                take(TreeStep::Answer(path));
                take(TreeStep::Remove(tops[path]));
            }
        });
    }
}
