//! Systems that cannot run solutions.

use super::job::{Ending, Job, Outcome};
use std::io;
use std::process::{ChildStderr, Command};

const REFUSAL: &str =
    "solutions cannot be run on native Windows yet; use rico inside WSL (`wsl --install`)";

pub enum Supervisor {}

impl Supervisor {
    pub fn new() -> Result<Self, String> {
        Err(REFUSAL.into())
    }

    pub fn run(&mut self, _job: &Job) -> Outcome {
        match *self {}
    }
}

pub fn run_attached(
    _command: Command,
    _stack_bytes: u64,
    _relay: impl FnOnce(ChildStderr),
) -> io::Result<Ending> {
    Err(io::Error::new(io::ErrorKind::Unsupported, REFUSAL))
}

pub fn allows_stack(_bytes: u64) -> bool {
    true
}

pub fn serve_if_helper(_arguments: &[String]) -> Option<io::Result<()>> {
    None
}
