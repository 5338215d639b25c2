//! The runner for Windows.
//!
//! Each program runs in a job object of its own, which counts its processes and ends them all. The tool
//! is in one too, which closes when the tool ends in any way, so nothing outlives it. Limits are
//! watched here and not set on the job: a job limits committed memory, and judges count what is touched.

#[allow(unsafe_code)]
mod calls;
mod execution;
mod process;

use super::job::{Cost, Ending, Job, Outcome};
use std::io;
use std::path::Path;
use std::process::{ChildStderr, Command, Stdio};
use std::time::Instant;

pub struct Supervisor;

impl Supervisor {
    pub fn new() -> Result<Self, String> {
        calls::end_children_with_this_process();
        Ok(Supervisor)
    }

    pub fn run(&mut self, job: &Job) -> Outcome {
        execution::finish(job)
    }
}

/// Runs a program at the terminal. Its stack was set when it was linked. `relay` gets its stderr.
pub fn run_attached(
    program: &str,
    stdin: Stdio,
    _stack_bytes: u64,
    _scratch: &Path,
    relay: impl FnOnce(ChildStderr),
) -> io::Result<(Ending, Cost)> {
    let started = Instant::now();
    let mut process =
        process::Process::spawn(Command::new(program).stdin(stdin).stderr(Stdio::piped()))?;
    relay(process.child.stderr.take().expect("stderr is piped"));
    let ending = process::ending_of(process.child.wait()?);
    let used = process.usage();
    Ok((ending, Cost { cpu: used.cpu, wall: started.elapsed(), memory_kb: used.memory_kb }))
}

/// Leaves the terminal to the command. Returns whether that ended well.
pub fn hand_over(command: &mut Command, _stack_bytes: u64) -> io::Result<bool> {
    Ok(command.status()?.success())
}

pub fn allows_stack(_bytes: u64) -> bool {
    true
}

/// Windows needs no helper.
pub fn serve_if_helper(_arguments: &[String]) -> Option<io::Result<()>> {
    None
}
