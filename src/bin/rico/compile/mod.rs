//! From a problem to a program: bundled, then compiled alone as its judge would.

mod builder;
mod cache;
mod error;
mod fitness;
mod foreign;
mod library_check;
mod locations;
mod messages;
mod msrv;
mod notices;
mod paste;
mod program;
mod provided;
mod side_package;
mod support;
mod toolchain;
mod with_cargo;

pub use builder::{Builder, Checked, Profile};
pub use error::BuildError;
pub use fitness::edition_mismatch;
pub use foreign::stamps;
pub use library_check::LibraryCheck;
pub use locations::PASTE;
pub use notices::Notice;
pub use paste::{paste_of, sources_of};
pub use program::Program;
pub use provided::other_versions;
