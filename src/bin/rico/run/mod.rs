//! Running a program under limits, and measuring it.
//!
//! Each worker thread has a runner: this same executable, started afresh. A child's peak memory
//! starts from its parent's, and the runner's stays small. It also outlives a killed judge just long
//! enough to kill what is running.

mod capture;
mod data;
mod job;
mod supervise;
mod wire;

pub use data::Data;
pub use job::{Cost, Ending, Exit, Job, Limits, Outcome};
pub use supervise::serve;

use crate::base::files::TempFolder;
use crate::sys;
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use wire::Wire;

/// The hidden argument that makes this executable a runner.
pub const RUNNER_ARGUMENT: &str = "__runner";

/// One thread's means of running programs, with a folder of its own for their files.
pub struct Runner {
    process: Option<(Child, BufReader<ChildStdout>)>,
    folder: TempFolder,
}

impl Runner {
    pub fn new(scratch: &Path) -> Result<Self, String> {
        Ok(Runner { process: None, folder: TempFolder::within(scratch)? })
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.0.join(name)
    }

    pub fn run(&mut self, job: &Job) -> Outcome {
        self.exchange(job).unwrap_or_else(|error| {
            self.stop();
            let ending = Ending::NotStarted(format!("rico's runner process failed: {error}"));
            Outcome { exit: Exit { ending, stderr: Vec::new() }, ..Outcome::default() }
        })
    }

    fn exchange(&mut self, job: &Job) -> io::Result<Outcome> {
        let (process, replies) = match &mut self.process {
            Some(started) => started,
            none => none.insert(start()?),
        };
        process.stdin.as_ref().ok_or(io::ErrorKind::BrokenPipe)?.write_all(&job.to_bytes())?;
        Outcome::take(replies)
    }

    /// Waiting closes its input, which ends it.
    fn stop(&mut self) {
        if let Some((mut process, _)) = self.process.take() {
            let _ = process.wait();
        }
    }
}

fn start() -> io::Result<(Child, BufReader<ChildStdout>)> {
    // Once a rebuild has replaced the executable, only Linux's own name for it still works.
    let own = std::env::current_exe().ok().filter(|path| path.exists());
    let mut command = Command::new(own.unwrap_or_else(|| "/proc/self/exe".into()));
    // No judge prints backtraces, and they take time and memory.
    command.arg(RUNNER_ARGUMENT).env_remove("RUST_BACKTRACE").env_remove("RUST_MIN_STACK");
    let mut process =
        sys::in_own_group(&mut command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let replies = BufReader::new(process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
    Ok((process, replies))
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.stop();
    }
}
