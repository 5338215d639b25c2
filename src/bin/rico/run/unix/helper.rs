//! The helper process, and the judge's end of the pipes to it.

use super::wire::Wire;
use super::{calls, census, execution::Execution};
use crate::run::job::{Ending, Exit, Job, Outcome};
use std::io::{self, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

/// The hidden argument that makes this executable a helper.
pub const HELPER_ARGUMENT: &str = "__runner";

/// Does jobs, one at a time. The helper is started for the first.
pub struct Supervisor {
    helper: Option<Helper>,
}

impl Supervisor {
    pub fn new() -> Result<Self, String> {
        Ok(Supervisor { helper: None })
    }

    pub fn run(&mut self, job: &Job) -> Outcome {
        self.exchange(job).unwrap_or_else(|error| {
            let ending = Ending::NotStarted(format!("rico's runner process failed: {error}"));
            Outcome { exit: Exit { ending, stderr: Vec::new() }, ..Outcome::default() }
        })
    }

    /// A helper that fails is dropped, so the next job gets a new one.
    fn exchange(&mut self, job: &Job) -> io::Result<Outcome> {
        let mut helper = match self.helper.take() {
            Some(helper) => helper,
            None => Helper::start()?,
        };
        helper.process.stdin.as_ref().expect("stdin is piped").write_all(&job.to_bytes())?;
        let outcome = Outcome::take(&mut helper.replies)?;
        self.helper = Some(helper);
        Ok(outcome)
    }
}

struct Helper {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Helper {
    fn start() -> io::Result<Self> {
        let mut command = Command::new(own_executable());
        // No judge prints backtraces, and they take time and memory.
        command.arg(HELPER_ARGUMENT).env_remove("RUST_BACKTRACE").env_remove("RUST_MIN_STACK");
        let mut process =
            command.process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let replies = BufReader::new(process.stdout.take().expect("stdout is piped"));
        Ok(Helper { process, replies })
    }
}

impl Drop for Helper {
    /// Waiting closes its input, which ends it.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}

pub fn own_executable() -> PathBuf {
    // Once a rebuild has replaced the executable, only Linux's own name for it still works.
    let own = std::env::current_exe().ok().filter(|path| path.exists());
    own.unwrap_or_else(|| "/proc/self/exe".into())
}

/// Does the jobs on stdin until that ends.
pub fn serve() -> io::Result<()> {
    let signals = calls::become_subreaper()?;
    let (jobs, mut replies) = calls::standard_streams()?;
    let mut buffer = vec![0; 1 << 16];
    let mut reader = BufReader::new(&jobs);
    calls::shed_memory();
    while let Ok(job) = Job::take(&mut reader) {
        let started = Instant::now();
        let outcome = Execution::new(&job, &mut buffer).finish(&jobs, &signals);
        if calls::is_told_to_stop() {
            break;
        }
        let took_census = started.elapsed() >= census::PERIOD;
        replies.write_all(&outcome.to_bytes())?;
        drop(outcome);
        if took_census {
            calls::shed_memory();
        }
    }
    Ok(())
}
