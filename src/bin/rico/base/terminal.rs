//! The two output streams, their colours, and a progress line that stays out of the way.

use super::text::{padded, visible, visible_lines, width};
use crate::sys;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Copy)]
pub enum Stream {
    Out,
    Err,
}

pub const RED: &str = "1;31";
pub const GREEN: &str = "1;32";
pub const YELLOW: &str = "1;33";
pub const BOLD: &str = "1";
pub const DIM: &str = "2";

static SHOWS_PROGRESS: AtomicBool = AtomicBool::new(false);

impl Stream {
    /// Whether it is a terminal that takes escape codes.
    pub fn is_smart(self) -> bool {
        let is_terminal = match self {
            Stream::Out => io::stdout().is_terminal(),
            Stream::Err => io::stderr().is_terminal(),
        };
        is_terminal
            && std::env::var_os("TERM").map_or(true, |name| name != "dumb")
            && sys::enable_escape_codes()
    }

    /// Does nothing unless it is a terminal. What was on the screen can still be scrolled back to.
    pub fn clear_screen(self) {
        if self.is_smart() {
            self.write("\x1b[2J\x1b[H");
        }
    }

    pub fn colours(self) -> Colours {
        Colours(
            self.is_smart() && std::env::var_os("NO_COLOR").map_or(true, |value| value.is_empty()),
        )
    }

    /// Writes the text. If stdout cannot take it, the program ends: quietly, for a closed pipe.
    pub fn write(self, text: impl AsRef<[u8]>) {
        clear_progress();
        if let Stream::Err = self {
            let _ = io::stderr().write_all(text.as_ref());
            return;
        }
        if let Err(error) =
            io::stdout().write_all(text.as_ref()).and_then(|()| io::stdout().flush())
        {
            if error.kind() != ErrorKind::BrokenPipe {
                self::error(&format!("cannot write to stdout: {error}"));
            }
            std::process::exit(1);
        }
    }

    /// Writes a line of plain text. Any escape code in it is shown, not obeyed.
    pub fn say(self, text: &str) {
        self.write(visible_lines(text) + "\n");
    }
}

#[derive(Clone, Copy)]
pub struct Colours(pub bool);

impl Colours {
    pub fn paint(self, style: &str, text: &str) -> String {
        if self.0 {
            format!("\x1b[{style}m{text}\x1b[0m")
        } else {
            text.into()
        }
    }
}

fn labelled(style: &str, label: &str, message: &str) {
    Stream::Err.write(format!(
        "{} {}\n",
        Stream::Err.colours().paint(style, label),
        visible_lines(message.trim_end())
    ));
}

pub fn error(message: &str) {
    labelled(RED, "error:", message);
}

pub fn warning(message: &str) {
    labelled(YELLOW, "warning:", message);
}

pub fn note(message: &str) {
    labelled(DIM, "note:", message);
}

const PROGRESS_WIDTH: usize = 76;

pub(super) fn clear_progress() {
    if SHOWS_PROGRESS.swap(false, Ordering::Relaxed) {
        let _ = write!(io::stderr(), "\r{:PROGRESS_WIDTH$}\r", "");
    }
}

/// Draws a line on a terminal, which the next thing written takes away.
pub(super) fn draw_progress(line: &str) {
    let mut line = visible(line);
    while width(&line) > PROGRESS_WIDTH {
        line.pop();
    }
    let _ = write!(io::stderr(), "\r{}\r", padded(&line, PROGRESS_WIDTH));
    SHOWS_PROGRESS.store(true, Ordering::Relaxed);
}
