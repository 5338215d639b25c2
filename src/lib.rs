//! The library that solutions share. A paste gets only the items that its solution uses, so add
//! your own modules here freely.

#![deny(unsafe_code)]

pub mod algo;
mod algo_io;
pub mod grid;
pub mod io;
pub mod puzzles;
pub mod random;
mod rico_debug;
pub mod search;
