//! The rules of the slide-until-blocked puzzles, shared by their solutions and viewers.

pub mod marbles;
pub mod robot;
pub mod robots;
pub mod tiles;
