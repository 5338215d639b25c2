//! A board in three dimensions.

use crate::io::{Readable, Reader};
use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

/// A box of cells, indexed by `[layer, row, col]`. Indexing panics for a place outside it.
///
/// ```
/// use ricochet::{grid::Grid3, io::Reader};
///
/// let crates: Grid3<i8> = Grid3::read_cells(&mut Reader::from_bytes("1 0\n-1 0"), [2, 1, 2]);
/// let days = crates.distances(crates.find_all(1), |_, to| crates[to] == 0);
/// assert_eq!((days[[1, 0, 1]], days[[1, 0, 0]]), (Some(2), None));
/// ```
#[doc(alias("3D grid", "3차원 격자"))]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid3<T> {
    sides: [usize; 3],
    cells: Vec<T>,
}

impl<T> Grid3<T> {
    /// A box with `value` in every cell.
    pub fn filled(sides: [usize; 3], value: T) -> Self
    where
        T: Clone,
    {
        Grid3 { sides, cells: vec![value; sides.iter().product()] }
    }

    /// Reads the layers one after another, each row by row.
    pub fn read_cells(input: &mut Reader, sides: [usize; 3]) -> Self
    where
        T: Readable,
    {
        Grid3 { sides, cells: input.vec(sides.iter().product()) }
    }

    /// Every place, in the order of reading, with no allocation.
    pub fn places(&self) -> impl Iterator<Item = [usize; 3]> + '_ {
        let [_, rows, cols] = self.sides;
        (0..self.cells.len()).map(move |at| [at / cols / rows, at / cols % rows, at % cols])
    }

    /// The first place that holds `value`, in the order of reading. O(cells).
    pub fn find(&self, value: T) -> Option<[usize; 3]>
    where
        T: PartialEq,
    {
        self.find_all(value).next()
    }

    /// Every place that holds `value`.
    pub fn find_all(&self, value: T) -> impl Iterator<Item = [usize; 3]> + '_
    where
        T: PartialEq,
    {
        self.places().filter(move |&place| self[place] == value)
    }

    /// Exchanges two cells.
    #[track_caller]
    pub fn swap(&mut self, a: [usize; 3], b: [usize; 3]) {
        let (a, b) = (self.offset(a), self.offset(b));
        self.cells.swap(a, b);
    }

    /// The places in the box that share a face with `place`.
    pub fn around(&self, place: [usize; 3]) -> impl Iterator<Item = [usize; 3]> + '_ {
        (0..6).filter_map(move |way| {
            let (mut next, axis) = (place, way / 2);
            next[axis] = (next[axis] + way % 2 * 2).checked_sub(1)?;
            (next[axis] < self.sides[axis]).then_some(next)
        })
    }

    /// As [`Grid::distances`](super::Grid::distances), across faces. O(cells).
    #[track_caller]
    pub fn distances(
        &self,
        sources: impl IntoIterator<Item = [usize; 3]>,
        mut may_go: impl FnMut([usize; 3], [usize; 3]) -> bool,
    ) -> Grid3<Option<usize>> {
        let mut distances = Grid3::filled(self.sides, None);
        let mut queue = VecDeque::new();
        for source in sources {
            distances[source] = Some(0);
            queue.push_back(source);
        }
        while let Some(from) = queue.pop_front() {
            for to in self.around(from) {
                if distances[to].is_none() && may_go(from, to) {
                    distances[to] = distances[from].map(|distance| distance + 1);
                    queue.push_back(to);
                }
            }
        }
        distances
    }

    #[track_caller]
    fn offset(&self, [layer, row, col]: [usize; 3]) -> usize {
        let [layers, rows, cols] = self.sides;
        assert!(layer < layers && row < rows && col < cols, "a position is outside the box");
        (layer * rows + row) * cols + col
    }
}

impl<T> Index<[usize; 3]> for Grid3<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, place: [usize; 3]) -> &T {
        &self.cells[self.offset(place)]
    }
}

impl<T> IndexMut<[usize; 3]> for Grid3<T> {
    #[track_caller]
    fn index_mut(&mut self, place: [usize; 3]) -> &mut T {
        let offset = self.offset(place);
        &mut self.cells[offset]
    }
}
