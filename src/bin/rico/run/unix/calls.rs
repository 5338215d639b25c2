//! Safe forms of the system calls that the runner makes.

use crate::run::job::Ending;
use crate::sys::libc::{self, pid_t, pollfd, rlim_t, rlimit, rusage, timeval};
use std::ffi::c_int;
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, FromRawFd, IntoRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};
use std::time::Duration;

/// The writing end of the self-pipe, which turns signals into something that `poll` can wait for.
static SIGNAL_PIPE: AtomicI32 = AtomicI32::new(-1);
static IS_TOLD_TO_STOP: AtomicBool = AtomicBool::new(false);

extern "C" fn on_signal(signal: c_int) {
    IS_TOLD_TO_STOP.fetch_or(signal != libc::SIGCHLD, Ordering::Relaxed);
    // SAFETY: a signal handler may call `write`; the byte is valid, and the socket stays open.
    unsafe { libc::write(SIGNAL_PIPE.load(Ordering::Relaxed), &0, 1) };
}

/// Makes this process answer for its descendants, orphans too. The file that is returned gets a
/// byte when a child ends or a signal asks this process to stop.
pub fn become_subreaper() -> io::Result<File> {
    let (reader, writer) = UnixStream::pair()?;
    writer.set_nonblocking(true)?;
    SIGNAL_PIPE.store(writer.into_raw_fd(), Ordering::Relaxed);
    for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGTERM, libc::SIGCHLD] {
        // SAFETY: the handler does only what a handler may.
        unsafe { libc::signal(signal, on_signal) };
    }
    // SAFETY: this option takes one integer.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as std::ffi::c_ulong)
    };
    set_limit(libc::RLIMIT_CORE, 0);
    Ok(OwnedFd::from(reader).into())
}

/// On Linux a child's peak memory starts from its parent's. So this gives back the pages of code that
/// were only passed through, and resets the peak, to about what an empty Rust program needs.
pub fn shed_memory() {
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
                    unsafe { libc::madvise(start as *mut u8, end - start, libc::MADV_DONTNEED) };
                }
            }
            _ => {}
        }
    }
    const CLEAR_REFS_MM_HIWATER_RSS: &str = "5";
    let _ = std::fs::write("/proc/self/clear_refs", CLEAR_REFS_MM_HIWATER_RSS);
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
        if libc::pipe(&mut ends) != 0 {
            return Err(io::Error::last_os_error());
        }
        ends.map(|end| File::from_raw_fd(end))
    };
    // Unlike the originals, std's copies close on exec.
    Ok((reader.try_clone()?, writer.try_clone()?))
}

/// Waits until a file can be read or has ended, or a signal or the timeout comes, and says which.
pub fn wait_readable<const N: usize>(files: [Option<&File>; N], timeout: Duration) -> [bool; N] {
    let mut fds = files.map(|file| pollfd {
        fd: file.map_or(-1, File::as_raw_fd),
        events: libc::POLLIN,
        revents: 0,
    });
    let milliseconds = timeout.as_millis().min(60_000) as c_int;
    // SAFETY: the pointer and the count describe the array.
    unsafe { libc::poll(fds.as_mut_ptr(), N as libc::nfds_t, milliseconds) };
    fds.map(|fd| fd.revents != 0)
}

/// A child that has ended, with what it and the children it waited for used.
pub struct Reaped {
    pub pid: u32,
    pub ending: Ending,
    pub cpu: Duration,
    pub peak_kb: u64,
}

/// A child that has ended, if any has; an error if no child is left at all.
pub fn reap() -> io::Result<Option<Reaped>> {
    reap_with(libc::WNOHANG)
}

pub fn wait_for_child() -> io::Result<Reaped> {
    reap_with(0)?.ok_or(io::ErrorKind::NotFound.into())
}

fn reap_with(options: c_int) -> io::Result<Option<Reaped>> {
    const ANY_CHILD: pid_t = -1;
    let mut status = 0;
    let mut usage = rusage::default();
    // SAFETY: both pointers are valid, and `rusage` is at least as large as the system's.
    let pid = unsafe { libc::wait4(ANY_CHILD, &mut status, options, &mut usage) };
    if pid < 0 {
        return Err(io::Error::last_os_error());
    }
    if pid == 0 {
        return Ok(None);
    }
    let duration = |time: &timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    Ok(Some(Reaped {
        pid: pid as u32,
        ending: ending_of(ExitStatus::from_raw(status)),
        cpu: duration(&usage.ru_utime) + duration(&usage.ru_stime),
        // macOS counts bytes.
        peak_kb: usage.ru_maxrss as u64 / if libc::IS_LINUX { 1 } else { 1024 },
    }))
}

/// Kills the process, and the group that it leads, if it does.
pub fn kill(pid: u32) {
    let Ok(pid @ 2..) = pid_t::try_from(pid) else { return };
    // SAFETY: `kill` touches no memory.
    unsafe {
        libc::kill(-pid, libc::SIGKILL);
        libc::kill(pid, libc::SIGKILL);
    }
}

fn hard_limit(resource: c_int) -> rlim_t {
    let mut limit = rlimit::default();
    // SAFETY: the pointer is valid.
    unsafe { libc::getrlimit(resource, &mut limit) };
    limit.rlim_max
}

fn set_limit(resource: c_int, wanted: u64) {
    let rlim_max = hard_limit(resource);
    let rlim_cur = rlim_t::try_from(wanted).unwrap_or(rlim_max).min(rlim_max);
    // SAFETY: the pointer is valid.
    unsafe { libc::setrlimit(resource, &rlimit { rlim_cur, rlim_max }) };
}

/// Lets this process, and those started from now on, reserve only so much.
pub fn set_reservable(bytes: u64) {
    if libc::IS_LINUX {
        set_limit(libc::RLIMIT_DATA, bytes);
    }
}

/// Gives the programs started from now on so much stack, or as near as the system allows.
pub fn set_stack(bytes: u64) {
    set_limit(libc::RLIMIT_STACK, bytes);
}

/// Whether the system lets a program have so much stack.
pub fn allows_stack(bytes: u64) -> bool {
    rlim_t::try_from(bytes).is_ok_and(|bytes| bytes <= hard_limit(libc::RLIMIT_STACK))
}

pub fn ending_of(status: ExitStatus) -> Ending {
    let Some(signal) = status.signal() else {
        return Ending::Exited(status.code().unwrap_or_default() as u64);
    };
    let name = match signal {
        libc::SIGINT => "SIGINT",
        libc::SIGILL => "SIGILL, an illegal instruction",
        libc::SIGTRAP => "SIGTRAP",
        libc::SIGABRT => "SIGABRT",
        libc::SIGBUS => "SIGBUS, a bad memory access",
        libc::SIGFPE => "SIGFPE, an arithmetic fault",
        libc::SIGKILL => "SIGKILL",
        libc::SIGSEGV => "SIGSEGV, a bad memory access",
        libc::SIGPIPE => "SIGPIPE",
        libc::SIGTERM => "SIGTERM",
        _ => return Ending::Killed(format!("signal {signal}")),
    };
    Ending::Killed(name.into())
}
