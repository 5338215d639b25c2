//! The few things besides running programs that depend on the operating system, and the declarations
//! of its calls.

#[cfg(unix)]
pub mod libc;
mod typing;
#[cfg(unix)]
#[allow(unsafe_code)]
mod unix;
#[cfg(windows)]
pub mod win32;
#[cfg(windows)]
#[allow(unsafe_code)]
mod windows;

#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

pub use platform::{enable_escape_codes, is_alive, make_executable, END_OF_INPUT};
pub use typing::Keyboard;
#[cfg(windows)]
pub use windows::set_clipboard;
