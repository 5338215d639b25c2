//! Small tools that know nothing of contests.

pub mod cache;
pub mod clipboard;
mod digest;
mod error;
pub mod files;
pub mod json;
pub mod parallel;
pub mod progress;
pub mod scratch;
pub mod terminal;
pub mod text;
pub mod wildcard;
pub mod words;

pub use digest::{digest, Digest};
pub use error::{Diagnostic, Error, Place};
