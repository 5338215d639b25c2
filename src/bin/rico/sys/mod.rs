//! The few things besides running programs that depend on the operating system.

#[cfg(unix)]
pub mod libc;
#[cfg(not(unix))]
mod other;
#[cfg(unix)]
mod typing;
#[cfg(unix)]
#[allow(unsafe_code)]
mod unix;

#[cfg(not(unix))]
pub use other::{is_alive, make_executable, Keyboard};
#[cfg(unix)]
pub use {
    typing::Keyboard,
    unix::{is_alive, make_executable},
};
