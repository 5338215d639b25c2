//! Knuth's Algorithm X, with dancing links. It branches on the item with the fewest sets left, and a cell
//! that is unlinked still knows where to go back.

use crate::algo::bounds::checked;
use std::ops::Range;

/// The indices of some sets that together have each of `0..items` exactly once, rising, if there are any.
/// Exponential.
///
/// # Panics
/// For an item out of range, or twice in one set.
///
/// ```
/// let sets = [vec![0, 1], vec![1, 2], vec![0], vec![2, 0]];
/// assert_eq!(ricochet::algo::prelude::exact_cover(3, &sets), Some(vec![1, 2]));
/// ```
#[doc(alias("dancing links", "DLX", "Algorithm X", "sudoku"))]
#[track_caller]
pub fn exact_cover(items: usize, sets: &[impl AsRef<[usize]>]) -> Option<Vec<usize>> {
    let mut table = Table::new(items, sets);
    // The cell of each chosen set, under the item that it was chosen for.
    let mut chosen = Vec::new();
    while let Some(item) =
        (0..items).filter(|&item| table.is_open[item]).min_by_key(|&item| table.counts[item])
    {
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
    is_open: Vec<bool>,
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
            is_open: vec![true; items],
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
        self.is_open[item] = false;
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
        self.is_open[item] = true;
        let mut cell = self.cells[item].up;
        while cell != item {
            for other in self.row(cell).filter(|&other| other != cell) {
                self.link(other);
            }
            cell = self.cells[cell].up;
        }
    }
}
