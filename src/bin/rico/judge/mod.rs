//! One program on one case: run under the plan's limits, then compared, checked or talked to.

mod assess;
pub mod case_files;
mod compare;
pub mod excerpt;
mod hints;
mod icpc;
mod jury;
mod reply;
mod ruling;
mod scanner;
mod shell;
pub mod support;
mod testlib;
pub mod verdict;

pub use jury::{Gap, Hearing, Jury};
pub use ruling::{Answer, Judge, Ruling};
pub use shell::paths_in;
pub use verdict::Verdict;
