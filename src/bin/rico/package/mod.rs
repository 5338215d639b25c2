//! The Cargo package that the tool works on: its manifest, and where things are in it.

mod answers;
pub mod cargo;
mod dependencies;
mod features;
mod layout;
mod manifest;
mod settings;
mod solutions;
mod support;
mod toml;
mod workspace;

pub use layout::Package;
pub use manifest::Manifest;
pub use solutions::Solution;
pub use support::EXTENSIONS as SUPPORT_EXTENSIONS;
pub use toml::{Section, Value};
