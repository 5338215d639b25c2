//! The board of the lone ricochet robot: `.` floor, `D` obstacle, `R` robot and `G` goal.

use crate::grid::{Grid, Legend};
use crate::io::Reader;

/// Reads `N M` and the rows, or an array such as `["..R", "D.G"]`. Each side may be up to 2,000.
pub fn read_board(input: &mut Reader) -> Grid<u8> {
    const MAX_SIDE: usize = 2000;
    let legend = Legend { terrain: ".D", pieces: "RG" };
    if input.peek() == Some(b'[') {
        return Grid::read_array(input, MAX_SIDE, legend);
    }
    let rows = input.within(1..=MAX_SIDE, "the number of rows");
    let cols = input.within(1..=MAX_SIDE, "the number of columns");
    Grid::read(input, rows, cols, legend)
}
