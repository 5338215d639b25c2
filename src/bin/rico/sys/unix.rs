//! The system calls that std lacks, for Linux and macOS.

use super::Reaped;
use std::ffi::{c_int, c_long, c_short, c_ulong};
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, FromRawFd, IntoRawFd, OwnedFd};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};
use std::time::Duration;

const IS_LINUX: bool = cfg!(target_os = "linux");
const SIGCHLD: c_int = if IS_LINUX { 17 } else { 20 };
const SIGKILL: c_int = 9;
/// SIGHUP, SIGINT and SIGTERM.
const STOP_SIGNALS: [c_int; 3] = [1, 2, 15];
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;

mod c {
    use super::{c_int, c_long, c_short, c_ulong};

    #[repr(C)]
    #[derive(Default)]
    pub struct Time {
        pub seconds: c_long,
        #[cfg(target_os = "macos")]
        pub micros: c_int,
        #[cfg(not(target_os = "macos"))]
        pub micros: c_long,
    }

    #[repr(C)]
    #[derive(Default)]
    pub struct Usage {
        pub times: [Time; 2],
        pub max_resident: c_long,
        rest: [c_long; 29],
    }

    #[repr(C)]
    pub struct Watch {
        pub fd: c_int,
        pub wanted: c_short,
        pub happened: c_short,
    }

    #[cfg(target_os = "linux")]
    pub type Count = c_ulong;
    #[cfg(not(target_os = "linux"))]
    pub type Count = std::ffi::c_uint;

    extern "C" {
        pub fn getrlimit(resource: c_int, soft_and_hard: *mut [c_ulong; 2]) -> c_int;
        pub fn kill(pid: c_int, signal: c_int) -> c_int;
        pub fn madvise(start: *mut u8, length: usize, advice: c_int) -> c_int;
        pub fn pipe(ends: *mut [c_int; 2]) -> c_int;
        pub fn poll(watches: *mut Watch, count: Count, milliseconds: c_int) -> c_int;
        #[cfg(target_os = "linux")]
        pub fn prctl(option: c_int, ...) -> c_int;
        pub fn setrlimit(resource: c_int, soft_and_hard: *const [c_ulong; 2]) -> c_int;
        pub fn signal(signal: c_int, handler: extern "C" fn(c_int)) -> usize;
        pub fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
        pub fn write(fd: c_int, bytes: *const u8, count: usize) -> isize;
    }
}

pub fn can_run_programs() -> Result<(), String> {
    Ok(())
}

static BELL: AtomicI32 = AtomicI32::new(-1);
static IS_TOLD_TO_STOP: AtomicBool = AtomicBool::new(false);

extern "C" fn ring(signal: c_int) {
    IS_TOLD_TO_STOP.fetch_or(signal != SIGCHLD, Ordering::Relaxed);
    // SAFETY: a signal handler may call `write`; the byte is valid, and the socket stays open.
    unsafe { c::write(BELL.load(Ordering::Relaxed), &0, 1) };
}

/// Makes this process answer for its descendants, orphans too. The file that is returned gets a
/// byte when a child ends or a signal asks this process to stop.
pub fn become_supervisor() -> io::Result<File> {
    let (hears, rings) = UnixStream::pair()?;
    rings.set_nonblocking(true)?;
    BELL.store(rings.into_raw_fd(), Ordering::Relaxed);
    for signal in STOP_SIGNALS.into_iter().chain([SIGCHLD]) {
        // SAFETY: the handler does only what a handler may.
        unsafe { c::signal(signal, ring) };
    }
    // SAFETY: PR_SET_CHILD_SUBREAPER takes one integer.
    #[cfg(target_os = "linux")]
    unsafe {
        c::prctl(36, 1 as c_ulong)
    };
    set_limit(RLIMIT_CORE, 0);
    Ok(OwnedFd::from(hears).into())
}

/// On Linux a child's peak memory starts from its parent's. So this gives back the pages of code that
/// were only passed through, and resets the peak, to about what an empty Rust program needs.
pub fn shed_memory() {
    const MADV_DONTNEED: c_int = 4;
    let Ok(maps) = std::fs::read("/proc/self/smaps") else { return };
    let mut read_only = None;
    for line in String::from_utf8_lossy(&maps).lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [range, "r--p" | "r-xp", _, _, _, path, ..] if path.starts_with('/') => {
                let address = |text| usize::from_str_radix(text, 16).ok();
                read_only =
                    range.split_once('-').and_then(|(start, end)| address(start).zip(address(end)));
            }
            ["Anonymous:", size, _] => {
                if let (Some((start, end)), "0") = (read_only.take(), size) {
                    // SAFETY: no page of this mapping differs from its file, so each comes back as it was.
                    unsafe { c::madvise(start as *mut u8, end - start, MADV_DONTNEED) };
                }
            }
            _ => {}
        }
    }
    let _ = std::fs::write("/proc/self/clear_refs", "5");
}

pub fn is_told_to_stop() -> bool {
    IS_TOLD_TO_STOP.load(Ordering::Relaxed)
}

/// Standard input and output, without std's buffers.
pub fn standard_streams() -> io::Result<(File, File)> {
    Ok((
        io::stdin().as_fd().try_clone_to_owned()?.into(),
        io::stdout().as_fd().try_clone_to_owned()?.into(),
    ))
}

/// The reading and the writing end. Children do not inherit them, if no other thread spawns now.
pub fn pipe() -> io::Result<(File, File)> {
    let mut ends = [0; 2];
    // SAFETY: `pipe` fills the array, and on success both descriptors are new and ours alone.
    let [reader, writer] = unsafe {
        if c::pipe(&mut ends) != 0 {
            return Err(io::Error::last_os_error());
        }
        ends.map(|end| File::from_raw_fd(end))
    };
    // Unlike the originals, std's copies close on exec.
    Ok((reader.try_clone()?, writer.try_clone()?))
}

/// Waits until a file can be read or has ended, or a signal or the timeout comes, and says which.
pub fn wait_readable<const N: usize>(files: [Option<&File>; N], timeout: Duration) -> [bool; N] {
    let mut watches =
        files.map(|file| c::Watch { fd: file.map_or(-1, File::as_raw_fd), wanted: 1, happened: 0 });
    // SAFETY: the pointer and the count describe the array.
    unsafe {
        c::poll(watches.as_mut_ptr(), N as c::Count, timeout.as_millis().min(60_000) as c_int)
    };
    watches.map(|watch| watch.happened != 0)
}

/// A child that has ended, if any has; an error if no child is left at all.
pub fn reap() -> io::Result<Option<Reaped>> {
    let (mut status, mut usage) = (0, c::Usage::default());
    // SAFETY: both pointers are valid, and `Usage` is at least as large as `struct rusage`.
    let pid = unsafe { c::wait4(-1, &mut status, 1, &mut usage) };
    let pid = u32::try_from(pid).map_err(|_| io::Error::last_os_error())?;
    let cpu = usage
        .times
        .iter()
        .map(|time| Duration::new(time.seconds as u64, time.micros as u32 * 1000))
        .sum();
    // macOS counts bytes.
    let peak_kb = usage.max_resident as u64 / if IS_LINUX { 1 } else { 1024 };
    Ok((pid > 0).then(|| Reaped { pid, status: ExitStatus::from_raw(status), cpu, peak_kb }))
}

/// Kills the process, and the group that it leads, if it does.
pub fn kill(pid: u32) {
    for target in
        c_int::try_from(pid).into_iter().filter(|&pid| pid > 1).flat_map(|pid| [-pid, pid])
    {
        // SAFETY: `kill` touches no memory.
        unsafe { c::kill(target, SIGKILL) };
    }
}

pub fn in_own_group(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

fn limits(resource: c_int) -> [c_ulong; 2] {
    let mut limits = [0; 2];
    // SAFETY: `struct rlimit` is these two integers.
    unsafe { c::getrlimit(resource, &mut limits) };
    limits
}

fn set_limit(resource: c_int, wanted: u64) {
    let [_, hard] = limits(resource);
    // SAFETY: as in `limits`.
    unsafe { c::setrlimit(resource, &[c_ulong::try_from(wanted).unwrap_or(hard).min(hard), hard]) };
}

/// Gives the programs started from now on so much stack, or as near as the system allows.
pub fn set_stack(bytes: u64) {
    set_limit(RLIMIT_STACK, bytes);
}

/// Whether the system lets a program have so much stack.
pub fn allows_stack(bytes: u64) -> bool {
    c_ulong::try_from(bytes).is_ok_and(|bytes| bytes <= limits(RLIMIT_STACK)[1])
}

/// The name of the signal that ended a program, and what it usually means.
pub fn fatal_signal(status: ExitStatus) -> Option<String> {
    let number = status.signal()?;
    let name = match (number, IS_LINUX) {
        (2, _) => "SIGINT",
        (4, _) => "SIGILL, an illegal instruction",
        (5, _) => "SIGTRAP",
        (6, _) => "SIGABRT",
        (7, true) | (10, false) => "SIGBUS, a bad memory access",
        (8, _) => "SIGFPE, an arithmetic fault",
        (9, _) => "SIGKILL",
        (11, _) => "SIGSEGV, a bad memory access",
        (13, _) => "SIGPIPE",
        (15, _) => "SIGTERM",
        _ => return Some(format!("signal {number}")),
    };
    Some(name.into())
}

pub fn make_executable(path: &Path) -> io::Result<()> {
    std::fs::set_permissions(path, PermissionsExt::from_mode(0o755))
}
