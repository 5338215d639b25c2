//! The Cargo package that the tool works on: its manifest, and where things are in it.

mod answers;
pub mod cargo;
pub mod carried;
mod compete;
mod dependencies;
mod features;
mod ids;
mod layout;
mod loose;
mod manifest;
mod members;
mod owners;
mod settings;
mod solutions;
mod support;
mod toml;
mod walk;
mod workspace;

pub use compete::CONFIG as COMPETE_CONFIG;
pub use ids::Solution;
pub use layout::Package;
pub use manifest::Manifest;
pub use support::EXTENSIONS as SUPPORT_EXTENSIONS;
pub use toml::{Section, Value};
pub use walk::packages_below;
pub use workspace::{target_in, workspace_above};
