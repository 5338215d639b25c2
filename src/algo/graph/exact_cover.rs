//! Knuth's Algorithm X, with dancing links. It branches on the item with the fewest sets left, and a cell
//! that is unlinked still knows where to go back.

use crate::algo::bounds::checked;
use std::ops::Range;

/// Finds sets that together have each of `0..items` exactly once, if there are any, and gives their indices in
/// rising order. It takes exponential time.
///
/// # Panics
/// For an item out of range, or twice in one set.
///
/// ```
/// let sets = [vec![0, 1], vec![1, 2], vec![0], vec![2, 0]];
/// assert_eq!(ricochet::algo::exact_cover(3, &sets), Some(vec![1, 2]));
/// ```
#[doc(alias("dancing links", "DLX", "Algorithm X", "sudoku"))]
#[doc(alias("춤추는 링크", "크누스 X"))]
#[track_caller]
pub fn exact_cover(items: usize, sets: &[impl AsRef<[usize]>]) -> Option<Vec<usize>> {
    let mut table = Table::new(items, sets);
    // The cell of each chosen set, under the item that it was chosen for.
    let mut chosen = Vec::new();
    while let Some(item) = table.scarcest_item() {
        table.close(item);
        let mut cell = table.cells[item].down;
        while cell < items {
            table.reopen(cell);
            let last = chosen.pop()?;
            for other in table.row(last).rev().filter(|&other| other != last) {
                table.reopen(table.cells[other].item);
            }
            cell = table.cells[last].down;
        }
        for other in table.row(cell).filter(|&other| other != cell) {
            table.close(table.cells[other].item);
        }
        chosen.push(cell);
    }
    let mut chosen: Vec<usize> = chosen.into_iter().map(|cell| table.cells[cell].set).collect();
    chosen.sort_unstable();
    Some(chosen)
}

/// An item of a set, in the ring of those that have that item. The first cells are the rings' heads.
#[derive(Clone, Copy)]
struct Cell {
    item: usize,
    set: usize,
    up: usize,
    down: usize,
}

struct Table {
    cells: Vec<Cell>,
    /// The first cell of each set.
    starts: Vec<usize>,
    counts: Vec<usize>,
    /// The open items before and after each, in a ring whose head comes last.
    ring: Vec<[usize; 2]>,
}

impl Table {
    #[track_caller]
    fn new(items: usize, sets: &[impl AsRef<[usize]>]) -> Self {
        let cells =
            (0..items).map(|item| Cell { item, set: usize::MAX, up: item, down: item }).collect();
        let mut table = Table {
            cells,
            starts: vec![items],
            counts: vec![0; items],
            ring: (0..=items)
                .map(|item| [(item + items) % (items + 1), (item + 1) % (items + 1)])
                .collect(),
        };
        for (set, members) in sets.iter().enumerate() {
            for &item in members.as_ref() {
                let up = table.cells[checked(item, items)].up;
                assert!(table.cells[up].set != set, "set {set} has {item} twice");
                table.cells.push(Cell { item, set, up, down: item });
                table.link(table.cells.len() - 1);
            }
            table.starts.push(table.cells.len());
        }
        table
    }

    /// An open item with the fewest sets left. One with a single set needs no branching, so the scan stops there.
    fn scarcest_item(&self) -> Option<usize> {
        let head = self.counts.len();
        let (mut item, mut scarcest) = (self.ring[head][1], None);
        while item != head {
            if self.counts[item] <= 1 {
                return Some(item);
            }
            if scarcest.map_or(true, |other: usize| self.counts[item] < self.counts[other]) {
                scarcest = Some(item);
            }
            item = self.ring[item][1];
        }
        scarcest
    }

    fn row(&self, cell: usize) -> Range<usize> {
        let set = self.cells[cell].set;
        self.starts[set]..self.starts[set + 1]
    }

    fn link(&mut self, cell: usize) {
        let Cell { item, up, down, .. } = self.cells[cell];
        (self.cells[up].down, self.cells[down].up) = (cell, cell);
        self.counts[item] += 1;
    }

    /// Hides the sets that have an item from every other item.
    fn close(&mut self, item: usize) {
        let [before, after] = self.ring[item];
        (self.ring[before][1], self.ring[after][0]) = (after, before);
        let mut cell = self.cells[item].down;
        while cell != item {
            for other in self.row(cell).filter(|&other| other != cell) {
                let Cell { item, up, down, .. } = self.cells[other];
                (self.cells[up].down, self.cells[down].up) = (down, up);
                self.counts[item] -= 1;
            }
            cell = self.cells[cell].down;
        }
    }

    fn reopen(&mut self, item: usize) {
        let [before, after] = self.ring[item];
        (self.ring[before][1], self.ring[after][0]) = (item, item);
        let mut cell = self.cells[item].up;
        while cell != item {
            for other in self.row(cell).filter(|&other| other != cell) {
                self.link(other);
            }
            cell = self.cells[cell].up;
        }
    }
}
