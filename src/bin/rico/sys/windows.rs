//! Processes, the console and the clipboard on Windows.

use super::win32::*;
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::ptr::{null, null_mut};
use std::time::Duration;

/// How the user ends a program's input.
pub const END_OF_INPUT: &str = "Ctrl-Z and Enter";

pub fn is_alive(pid: u32) -> bool {
    // SAFETY: the calls take numbers and one handle, which is checked, and closed once.
    unsafe {
        let process = OpenProcess(SYNCHRONIZE, 0, pid);
        if process.is_null() {
            return io::Error::last_os_error().raw_os_error() != Some(ERROR_INVALID_PARAMETER);
        }
        let _closed = OwnedHandle::from_raw_handle(process);
        WaitForMultipleObjects(1, &process, 0, 0) == WAIT_TIMEOUT
    }
}

/// Windows has no such permission, so there is nothing to do.
pub fn make_executable(_path: &Path) -> io::Result<()> {
    Ok(())
}

/// `None` if the stream is no console, as under mintty.
fn mode_of(stream: &impl AsRawHandle) -> Option<u32> {
    let mut mode = 0;
    // SAFETY: the call writes one number.
    (unsafe { GetConsoleMode(stream.as_raw_handle(), &mut mode) } != 0).then_some(mode)
}

fn set_mode(stream: &impl AsRawHandle, mode: u32) -> bool {
    // SAFETY: the call takes a handle and a number.
    unsafe { SetConsoleMode(stream.as_raw_handle(), mode) != 0 }
}

/// False on a console that is too old to take them.
pub fn enable_escape_codes() -> bool {
    fn enable(stream: &impl AsRawHandle) -> bool {
        mode_of(stream)
            .map_or(true, |mode| set_mode(stream, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING))
    }
    enable(&io::stdout()) && enable(&io::stderr())
}

/// The console with its line editing off. It holds the mode to restore on drop.
pub struct RawMode(u32);

impl RawMode {
    pub fn enter() -> io::Result<Option<Self>> {
        let Some(mode) = mode_of(&io::stdin()) else { return Ok(None) };
        if !set_mode(
            &io::stdin(),
            mode & !(ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_PROCESSED_INPUT),
        ) {
            return Err(io::Error::last_os_error());
        }
        Ok(Some(RawMode(mode)))
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        set_mode(&io::stdin(), self.0);
    }
}

pub fn set_clipboard(text: &str) -> io::Result<()> {
    let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<u16>>();
    let (class, text) = (wide("STATIC"), wide(text));
    // SAFETY: `class` ends in a zero, and the block is as long as `text`. The clipboard then owns it.
    unsafe {
        // Only a window can own the clipboard.
        let window = CreateWindowExW(
            0,
            class.as_ptr(),
            null(),
            0,
            0,
            0,
            0,
            0,
            HWND_MESSAGE as HANDLE,
            null_mut(),
            null_mut(),
            null(),
        );
        let memory = GlobalAlloc(GMEM_MOVEABLE, 2 * text.len());
        let block = GlobalLock(memory);
        if block.is_null() {
            return Err(io::Error::last_os_error());
        }
        block.cast::<u16>().copy_from_nonoverlapping(text.as_ptr(), text.len());
        GlobalUnlock(memory);
        // Another program may have it open for a moment.
        for _ in 0..20 {
            if OpenClipboard(window) != 0 {
                break;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        let is_set = EmptyClipboard() != 0 && !SetClipboardData(CF_UNICODETEXT, memory).is_null();
        let result = if is_set { Ok(()) } else { Err(io::Error::last_os_error()) };
        CloseClipboard();
        DestroyWindow(window);
        result
    }
}
