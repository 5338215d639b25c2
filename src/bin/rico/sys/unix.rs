//! Processes and permissions on Linux and macOS.

use super::libc;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

pub fn is_alive(pid: u32) -> bool {
    let Ok(pid) = libc::pid_t::try_from(pid) else { return false };
    // SAFETY: `kill` touches no memory, and signal 0 only asks.
    let answer = unsafe { libc::kill(pid, 0) };
    answer == 0 || io::Error::last_os_error().kind() == io::ErrorKind::PermissionDenied
}

pub fn make_executable(path: &Path) -> io::Result<()> {
    std::fs::set_permissions(path, PermissionsExt::from_mode(0o755))
}
