//! Heavy-light decomposition. Leaving a heavy path upward at least doubles the subtree, so any path
//! crosses O(log n) of them. Jumps and ranges of positions come from that climb.

use super::Tree;
use std::ops::Range;

impl<W: Copy> Tree<W> {
    /// The vertex so many steps above `vertex`, if the root is not nearer. O(log n).
    #[doc(alias("level ancestor", "k-th ancestor", "binary lifting"))]
    #[track_caller]
    pub fn ancestor(&self, vertex: usize, mut steps: usize) -> Option<usize> {
        self.depth(vertex).checked_sub(steps)?;
        let mut place = self.places[vertex];
        while steps > (place.position - place.top) as usize {
            steps -= (place.position - place.top) as usize + 1;
            place = self.places[place.exit as usize];
        }
        Some(self.tour[place.position as usize - steps])
    }

    /// The vertex so many steps from `from` toward `to`, if `to` is not nearer. O(log n).
    #[doc(alias("k-th vertex on a path"))]
    #[track_caller]
    pub fn jump(&self, from: usize, to: usize, steps: usize) -> Option<usize> {
        let top = self.depth(self.lca(from, to));
        let (up, down) = (self.depth(from) - top, self.depth(to) - top);
        if steps <= up {
            return self.ancestor(from, steps);
        }
        self.ancestor(to, (up + down).checked_sub(steps)?)
    }

    /// The vertices from `from` to `to`, both included. O(their number).
    #[track_caller]
    pub fn path(&self, from: usize, to: usize) -> Vec<usize> {
        let (up, down) = self.ordered_ranges(from, to);
        let positions = up.into_iter().flat_map(Range::rev).chain(down.into_iter().flatten());
        positions.map(|position| self.tour[position]).collect()
    }

    /// The positions of a path's vertices, as O(log n) ranges in no order. None is empty.
    ///
    /// ```
    /// use ricochet::algo::{Fenwick, Tree};
    ///
    /// let (tree, values) = (Tree::new(3, 0, [(0, 1), (0, 2)]), [5, 20, 300]);
    /// let sums = Fenwick::new(tree.order().iter().map(|&vertex| values[vertex]));
    /// assert_eq!(tree.path_ranges(2, 0).map(|range| sums.sum(range)).sum::<i32>(), 305);
    /// ```
    #[doc(alias("heavy-light decomposition", "HLD", "Heavy-light 분할"))]
    #[track_caller]
    pub fn path_ranges(&self, a: usize, b: usize) -> std::vec::IntoIter<Range<usize>> {
        let mut ranges = Vec::with_capacity(16);
        let top = self.climb(a, b, |_, range| ranges.push(range));
        match ranges.last_mut() {
            Some(last) if last.start == top + 1 => last.start = top,
            _ => ranges.push(top..top + 1),
        }
        ranges.into_iter()
    }

    /// Gives the positions of a path's edges, as O(log n) ranges in no order. An edge has its lower end's
    /// position.
    #[track_caller]
    pub fn edge_ranges(&self, a: usize, b: usize) -> std::vec::IntoIter<Range<usize>> {
        let mut ranges = Vec::with_capacity(16);
        self.climb(a, b, |_, range| ranges.push(range));
        ranges.into_iter()
    }

    /// Gives the positions of a path's vertices in the path's order, as O(log n) ranges. The first list has the
    /// ranges that it climbs, each from its end to its start. The second has those that it descends, of which
    /// the first is the top vertex alone.
    #[track_caller]
    pub fn ordered_ranges(&self, from: usize, to: usize) -> (Vec<Range<usize>>, Vec<Range<usize>>) {
        let mut sides = [Vec::new(), Vec::new()];
        let top = self.climb(from, to, |side, range| sides[side].push(range));
        let [up, mut down] = sides;
        down.push(top..top + 1);
        down.reverse();
        (up, down)
    }

    /// The common ancestor's position. `pass` gets each range below it, and its side: 0 for `a`'s.
    #[track_caller]
    pub(super) fn climb(
        &self,
        a: usize,
        b: usize,
        mut pass: impl FnMut(usize, Range<usize>),
    ) -> usize {
        let mut ends = [self.place(a), self.place(b)];
        while ends[0].top != ends[1].top {
            let side = (ends[0].top < ends[1].top) as usize;
            pass(side, ends[side].top as usize..ends[side].position as usize + 1);
            ends[side] = self.places[ends[side].exit as usize];
        }
        let (a, b) = (ends[0].position as usize, ends[1].position as usize);
        if a != b {
            pass((a < b) as usize, a.min(b) + 1..a.max(b) + 1);
        }
        a.min(b)
    }
}
