//! The runner for Linux and macOS.
//!
//! Jobs are done by a helper: this same executable, started afresh. A child's peak memory starts
//! from its parent's, and the helper's stays small. It also outlives a killed judge just long enough
//! to kill what is running.

#[allow(unsafe_code)]
mod calls;
mod census;
mod execution;
mod helper;
mod wire;

pub use calls::allows_stack;
pub use helper::{serve_if_helper, Supervisor};

use super::job::Ending;
use std::io;
use std::process::{ChildStderr, Command, Stdio};

/// Runs a program at the terminal, with no limit but its stack. `relay` gets its stderr.
pub fn run_attached(
    mut command: Command,
    stack_bytes: u64,
    relay: impl FnOnce(ChildStderr),
) -> io::Result<Ending> {
    calls::set_stack(stack_bytes);
    let mut child = command.stderr(Stdio::piped()).spawn()?;
    relay(child.stderr.take().expect("stderr is piped"));
    Ok(calls::ending_of(child.wait()?))
}
