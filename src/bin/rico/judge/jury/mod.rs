//! Where inputs and answers come from, and whose fault a failure is.
//!
//! The user's own programs and a contest's files are taken on trust. A collection is volunteers'
//! work, so before a solution is blamed, the input is validated and the answer confirmed.

mod exhibit;
mod panel;
mod review;
mod supply;

pub use exhibit::Exhibit;
pub use panel::Jury;
