//! Where inputs and answers come from, and whose fault a failure is.
//!
//! The user's own programs and a contest's files are taken on trust. A collection is volunteers'
//! work, and a made input may break a promise that its validator does not check. So before a
//! solution is blamed on those, the input is validated and the answer confirmed.

mod hearing;
mod panel;
mod review;
mod supply;

pub use hearing::{Gap, Hearing};
pub use panel::Jury;
