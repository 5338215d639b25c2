//! Starting problems, cases and crates, and updating those. Nothing of the user's is ever overwritten.

pub mod adopt;
mod carried;
pub mod cases;
mod fingerprint;
mod headings;
pub mod import;
pub mod paste;
mod placing;
mod problems;
pub mod starter;
pub mod targets;
pub mod update;

pub use placing::place;
pub use problems::{check_id, check_target_name, create, Details};
