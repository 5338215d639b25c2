//! The library that solutions share. A paste gets only the items that its solution uses, so add
//! your own modules here freely.

#![deny(unsafe_code)]

pub mod algo; // rico: only with algo
mod algo_io; // rico: only with algo
pub mod grid; // rico: only with grid
pub mod io;
pub mod puzzles; // rico: only with puzzles
pub mod random; // rico: only with random
mod rico_debug; // rico: only with debug
pub mod search; // rico: only with search
