//! What std lacks of the C library of Linux and macOS, under the names of its headers.

#![allow(non_camel_case_types)]

use std::ffi::{c_int, c_long, c_short, c_ulong};

pub const IS_LINUX: bool = cfg!(target_os = "linux");

pub const SIGHUP: c_int = 1;
pub const SIGINT: c_int = 2;
pub const SIGILL: c_int = 4;
pub const SIGTRAP: c_int = 5;
pub const SIGABRT: c_int = 6;
pub const SIGBUS: c_int = if IS_LINUX { 7 } else { 10 };
pub const SIGFPE: c_int = 8;
pub const SIGKILL: c_int = 9;
pub const SIGSEGV: c_int = 11;
pub const SIGPIPE: c_int = 13;
pub const SIGTERM: c_int = 15;
pub const SIGCHLD: c_int = if IS_LINUX { 17 } else { 20 };
pub const RLIMIT_DATA: c_int = 2;
pub const RLIMIT_STACK: c_int = 3;
pub const RLIMIT_CORE: c_int = 4;
pub const MADV_DONTNEED: c_int = 4;
pub const POLLIN: c_short = 1;
pub const WNOHANG: c_int = 1;
#[cfg(target_os = "linux")]
pub const PR_SET_CHILD_SUBREAPER: c_int = 36;

pub type pid_t = c_int;
pub type rlim_t = c_ulong;
#[cfg(target_os = "linux")]
pub type nfds_t = c_ulong;
#[cfg(not(target_os = "linux"))]
pub type nfds_t = std::ffi::c_uint;
#[cfg(target_os = "macos")]
type suseconds_t = c_int;
#[cfg(not(target_os = "macos"))]
type suseconds_t = c_long;

#[repr(C)]
#[derive(Default)]
pub struct timeval {
    pub tv_sec: c_long,
    pub tv_usec: suseconds_t,
}

#[repr(C)]
#[derive(Default)]
pub struct rusage {
    pub ru_utime: timeval,
    pub ru_stime: timeval,
    pub ru_maxrss: c_long,
    /// Thirteen counters that are not read, and musl's sixteen reserved ones.
    rest: [c_long; 29],
}

#[repr(C)]
#[derive(Default)]
pub struct rlimit {
    pub rlim_cur: rlim_t,
    pub rlim_max: rlim_t,
}

#[repr(C)]
pub struct pollfd {
    pub fd: c_int,
    pub events: c_short,
    pub revents: c_short,
}

extern "C" {
    pub fn getrlimit(resource: c_int, limit: *mut rlimit) -> c_int;
    pub fn kill(pid: pid_t, signal: c_int) -> c_int;
    pub fn madvise(start: *mut u8, length: usize, advice: c_int) -> c_int;
    pub fn pipe(ends: *mut [c_int; 2]) -> c_int;
    pub fn poll(fds: *mut pollfd, count: nfds_t, milliseconds: c_int) -> c_int;
    #[cfg(target_os = "linux")]
    pub fn prctl(option: c_int, ...) -> c_int;
    pub fn setrlimit(resource: c_int, limit: *const rlimit) -> c_int;
    pub fn signal(signal: c_int, handler: extern "C" fn(c_int)) -> usize;
    pub fn wait4(pid: pid_t, status: *mut c_int, options: c_int, usage: *mut rusage) -> pid_t;
    pub fn write(fd: c_int, bytes: *const u8, count: usize) -> isize;
}
