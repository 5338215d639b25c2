//! Everything that depends on the operating system. A port is one more module with these functions.

#[cfg(unix)]
mod processes;
#[cfg(unix)]
#[allow(unsafe_code)]
mod unix;
#[cfg(not(unix))]
mod unsupported;

#[cfg(not(unix))]
pub use unsupported::*;
#[cfg(unix)]
pub use {processes::*, unix::*};

use std::process::ExitStatus;
use std::time::Duration;

/// A child that has ended, with what it and the children it waited for used.
pub struct Reaped {
    pub pid: u32,
    pub status: ExitStatus,
    pub cpu: Duration,
    pub peak_kb: u64,
}

/// A living descendant of this process.
pub struct Process {
    pub pid: u32,
    pub parent: u32,
    pub cpu: Duration,
    pub resident_kb: u64,
    /// On a processor, or waiting for one.
    pub is_runnable: bool,
}
