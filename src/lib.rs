//! The library that solutions share. A paste gets only the items that its solution uses, so add
//! your own modules here freely.

#![deny(unsafe_code)]

pub mod grid; // rico: only with grid
pub mod io;
pub mod puzzles; // rico: only with puzzles
pub mod random; // rico: only with random
pub mod search; // rico: only with search
