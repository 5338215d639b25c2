//! One program on one case: run under the problem's limits, then compared, checked or talked to.

pub mod case_files;
mod compare;
pub mod excerpt;
mod hints;
mod icpc;
mod jury;
mod reply;
mod rules;
mod ruling;
mod scanner;
mod shell;
pub mod support;
mod testlib;
pub mod verdict;

pub use jury::{Exhibit, Jury};
pub use ruling::{Answer, Judge, Ruling};
pub use verdict::Verdict;
