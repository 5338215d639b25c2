//! From a problem to a program: bundled, then compiled alone as its judge would.

mod builder;
mod cache;
mod error;
mod fitness;
mod foreign;
mod library_check;
mod locations;
mod msrv;
mod program;
mod provided;
mod support;
mod toolchain;

pub use builder::{Builder, Profile};
pub use error::BuildError;
pub use fitness::edition_mismatch;
pub use foreign::stamps;
pub use library_check::LibraryCheck;
pub use locations::PASTE;
pub use program::Program;
