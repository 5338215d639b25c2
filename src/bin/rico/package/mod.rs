//! The Cargo package that the tool works on: its manifest, and where things are in it.

mod layout;
mod manifest;
mod toml;

pub use layout::Package;
pub use manifest::Manifest;
pub use toml::{Section, Value};
