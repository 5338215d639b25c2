//! Starting problems, cases and crates. Nothing of the user's is ever overwritten.

pub mod cases;
mod headings;
pub mod paste;
mod problems;
pub mod starter;
pub mod targets;

pub use problems::{check_id, check_target_name, create, Details};
