//! Processes, permissions and the terminal on Linux and macOS.

use super::libc;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};

/// How the user ends a program's input.
pub const END_OF_INPUT: &str = "Ctrl-D";

pub fn is_alive(pid: u32) -> bool {
    let Ok(pid) = libc::pid_t::try_from(pid) else { return false };
    // SAFETY: `kill` touches no memory, and signal 0 only asks.
    let answer = unsafe { libc::kill(pid, 0) };
    answer == 0 || io::Error::last_os_error().kind() == io::ErrorKind::PermissionDenied
}

pub fn make_executable(path: &Path) -> io::Result<()> {
    std::fs::set_permissions(path, PermissionsExt::from_mode(0o755))
}

/// Every terminal here takes them.
pub fn enable_escape_codes() -> bool {
    true
}

/// The terminal with its line editing off. It holds the settings to restore on drop.
pub struct RawMode(String);

impl RawMode {
    pub fn enter() -> io::Result<Option<Self>> {
        let mode = RawMode(stty(&["-g"])?);
        stty(&["-icanon", "-isig", "-iexten", "-echo", "-icrnl", "min", "1", "time", "0"])?;
        Ok(Some(mode))
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        let _ = stty(&[self.0.trim()]);
    }
}

fn stty(arguments: &[&str]) -> io::Result<String> {
    let failure =
        |cause: String| io::Error::new(io::ErrorKind::Other, format!("stty failed: {cause}"));
    let output = Command::new("stty")
        .args(arguments)
        .stdin(Stdio::inherit())
        .output()
        .map_err(|error| failure(error.to_string()))?;
    if !output.status.success() {
        return Err(failure(String::from_utf8_lossy(&output.stderr).into()));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
