//! Breadth-first search over a board: distances, and connected regions.

use super::{Grid, Pos, Step};
use std::collections::VecDeque;

impl<T> Grid<T> {
    /// The fewest `steps` from the nearest of `sources` to each place, where `may_go(from, to)` allows a
    /// step. O(cells · steps). Panics if a source is off the board.
    ///
    /// ```
    /// use ricochet::grid::{Grid, Pos, SIDES};
    ///
    /// let maze = Grid::from_rows(&["S#.", "..."]);
    /// let distances = maze.distances(maze.find_all(b'S'), SIDES, |_, to| maze[to] != b'#');
    /// assert_eq!((distances[Pos::new(0, 2)], distances[Pos::new(0, 1)]), (Some(4), None));
    /// ```
    #[doc(alias("maze", "multi-source BFS", "미로", "너비 우선 탐색"))]
    #[track_caller]
    pub fn distances<const N: usize>(
        &self,
        sources: impl IntoIterator<Item = Pos>,
        steps: [impl Into<Step>; N],
        mut may_go: impl FnMut(Pos, Pos) -> bool,
    ) -> Grid<Option<usize>> {
        let steps = steps.map(Into::into);
        let mut distances = Grid::filled(self.rows, self.cols, None);
        let mut queue = VecDeque::new();
        for source in sources {
            distances[source] = Some(0);
            queue.push_back((source, 0));
        }
        while let Some((from, distance)) = queue.pop_front() {
            for to in self.around(from, steps) {
                if distances[to].is_none() && may_go(from, to) {
                    distances[to] = Some(distance + 1);
                    queue.push_back((to, distance + 1));
                }
            }
        }
        distances
    }

    /// The regions of cells that `joins(a, b)` connects by `steps`, in reading order of their first
    /// places. It must be symmetric, and a cell that does not join itself is in none. O(cells · steps).
    ///
    /// ```
    /// use ricochet::grid::{Grid, SIDES};
    ///
    /// let map = Grid::from_rows(&["##.", "..#"]);
    /// let islands = map.regions(SIDES, |a, b| map[a] == b'#' && map[b] == b'#');
    /// assert!(islands.iter().map(Vec::len).eq([2, 1]));
    /// ```
    #[doc(alias("flood fill", "islands", "플러드 필"))]
    pub fn regions<const N: usize>(
        &self,
        steps: [impl Into<Step>; N],
        mut joins: impl FnMut(Pos, Pos) -> bool,
    ) -> Vec<Vec<Pos>> {
        let steps = steps.map(Into::into);
        let mut is_seen = Grid::filled(self.rows, self.cols, false);
        let mut regions = Vec::new();
        for first in self.places() {
            if is_seen[first] || !joins(first, first) {
                continue;
            }
            is_seen[first] = true;
            let (mut region, mut next) = (vec![first], 0);
            while let Some(&from) = region.get(next) {
                next += 1;
                for to in self.around(from, steps) {
                    if !is_seen[to] && joins(from, to) && joins(to, to) {
                        is_seen[to] = true;
                        region.push(to);
                    }
                }
            }
            regions.push(region);
        }
        regions
    }
}
