//! One program on one case: run under the problem's limits, then compared, checked or talked to.

pub mod case_files;
mod compare;
pub mod excerpt;
mod hints;
mod reply;
mod ruling;
mod scanner;
pub mod support;
mod testlib;
pub mod verdict;

pub use ruling::{Judge, Ruling};
pub use verdict::Verdict;
