//! Systems that cannot run solutions yet. Commands ask `can_run_programs` first, so the rest of this
//! is never reached.

use super::{Process, Reaped};
use std::fs::File;
use std::io::{self, ErrorKind::Unsupported};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;

pub const CENSUS_PERIOD: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Census {}

impl Census {
    pub fn descendants(&mut self) -> Vec<Process> {
        Vec::new()
    }
}

pub fn can_run_programs() -> Result<(), String> {
    Err("solutions cannot be run on native Windows yet; use rico inside WSL (`wsl --install`)"
        .into())
}

pub fn become_supervisor() -> io::Result<File> {
    Err(Unsupported.into())
}

pub fn shed_memory() {}

pub fn is_told_to_stop() -> bool {
    false
}

pub fn standard_streams() -> io::Result<(File, File)> {
    Err(Unsupported.into())
}

pub fn pipe() -> io::Result<(File, File)> {
    Err(Unsupported.into())
}

pub fn wait_readable<const N: usize>(_: [Option<&File>; N], _: Duration) -> [bool; N] {
    [false; N]
}

pub fn reap() -> io::Result<Option<Reaped>> {
    Err(Unsupported.into())
}

pub fn kill(_: u32) {}

pub fn in_own_group(command: &mut Command) -> &mut Command {
    command
}

pub fn set_stack(_: u64) {}

pub fn allows_stack(_: u64) -> bool {
    false
}

pub fn fatal_signal(_: ExitStatus) -> Option<String> {
    None
}

/// Windows has no such permission, so there is nothing to do.
pub fn make_executable(_: &Path) -> io::Result<()> {
    Ok(())
}
