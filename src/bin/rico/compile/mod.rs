//! From a problem to a program: bundled, then compiled alone as its judge would.

mod builder;
mod error;
mod fitness;
mod helpers;
mod inspection;
mod library_check;
mod locations;
mod messages;
mod msrv;
mod native;
mod notices;
mod paste;
mod program;
mod provided;
mod rustc;
mod side_package;
mod steering;
mod toolchain;
mod users_check;
mod with_cargo;

pub use builder::{Builder, Checked, Profile};
pub use error::BuildError;
pub use fitness::edition_mismatch;
pub use helpers::Variant;
pub use inspection::Inspector;
pub use library_check::{CompileError, LibraryCheck};
pub use locations::PASTE;
pub use native::{stamps, TESTLIB};
pub use notices::Notice;
pub use paste::{paste_of, sources_of};
pub use program::Program;
pub use provided::other_versions;
pub use users_check::{failures, Failure, Replacement};
