//! Telling `rico show` what to draw. The format is in `docs/commands.md`.

// Each viewer uses only a part.
#![allow(dead_code)]

use ricochet::grid::{Dir, Grid, Pos, SIDES};

pub const RED: &str = "#d1242f";
pub const BLUE: &str = "#0969da";
pub const GREEN: &str = "#1a7f37";
const MAX_CELLS: usize = 1_000_000;

/// Starts a story of `frames` boards of `area` cells each, or refuses one too large to take in.
pub fn begin(title: &str, frames: usize, area: usize, wall: char) {
    if frames * area > MAX_CELLS {
        eprintln!(
            "{title}; but {frames} boards of {area} cells are past the limit of {MAX_CELLS} \
             cells to draw"
        );
        std::process::exit(1);
    }
    println!("title {title}\nlook . floor #ffffff\nlook {wall} wall #424a53");
}

pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// A board with `pieces` where they are now, in place of where they started.
pub fn frame(caption: &str, board: &Grid<u8>, pieces: &[(u8, Pos)]) {
    let mut board = board.clone();
    for start in pieces.iter().filter_map(|&(piece, _)| board.find(piece)).collect::<Vec<_>>() {
        board[start] = b'.';
    }
    for &(piece, pos) in pieces {
        board[pos] = piece;
    }
    println!("frame {caption}");
    for row in board.to_rows() {
        println!("row {}", row.chars().flat_map(|cell| [cell, ' ']).collect::<String>());
    }
}

pub fn arrow(from: Pos, to: Pos, colour: &str) {
    println!("arrow {} {} {} {} {colour}", from.row, from.col, to.row, to.col);
}

/// The way that a slide went.
pub fn way(from: Pos, to: Pos) -> &'static str {
    SIDES
        .into_iter()
        .min_by_key(|&dir| {
            let next = from.step(dir);
            next.row.abs_diff(to.row).saturating_add(next.col.abs_diff(to.col))
        })
        .map_or("", Dir::name)
}
