//! The runner for Linux and macOS.
//!
//! Jobs are done by a helper: this same executable, started afresh. A child's peak memory starts
//! from its parent's, and the helper's stays small. It also outlives a killed judge just long enough
//! to kill what is running.

mod attached;
#[allow(unsafe_code)]
mod calls;
mod census;
mod execution;
mod helper;
mod wire;

pub use attached::{hand_over, run_attached};
pub use calls::allows_stack;
pub use helper::Supervisor;

/// If the arguments make this process a helper, does its work.
pub fn serve_if_helper(arguments: &[String]) -> Option<std::io::Result<()>> {
    match arguments.split_first() {
        Some((first, [])) if first == helper::HELPER_ARGUMENT => Some(helper::serve()),
        Some((first, rest)) if first == attached::HELPER_ARGUMENT => Some(attached::serve(rest)),
        _ => None,
    }
}
