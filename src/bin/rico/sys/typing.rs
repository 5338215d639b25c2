//! Reading a paste at a terminal. The terminal's own line editing cuts a line at 1,024 or 4,096
//! bytes, so it is turned off, and its few keys are served here.

use super::platform::RawMode;
use std::io::{self, Read, Write};

const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;
/// What Linux makes of a Ctrl-D that was typed before the editing was turned off.
const EARLY_CTRL_D: u8 = 0;
const BACKSPACE: u8 = 8;
const CTRL_U: u8 = 21;
const DELETE: u8 = 127;

/// What is typed or pasted at the terminal. Its settings are restored on drop.
pub struct Keyboard {
    /// `None` where the terminal's editing cannot be turned off.
    raw_mode: Option<RawMode>,
}

impl Keyboard {
    /// How the user ends a text.
    pub const END: &'static str = "Ctrl-D";

    pub fn open() -> io::Result<Self> {
        Ok(Keyboard { raw_mode: RawMode::enter()? })
    }

    /// Reads up to a Ctrl-D at the start of a line, or two within one.
    pub fn read_text(&mut self) -> io::Result<Vec<u8>> {
        let mut text = Vec::new();
        if self.raw_mode.is_none() {
            io::stdin().read_to_end(&mut text)?;
            return Ok(text);
        }
        // Nothing before this place can be erased.
        let mut line_start = 0;
        let mut previous = 0;
        let mut screen = io::stderr();
        for key in io::stdin().lock().bytes() {
            let key = key?;
            match key {
                CTRL_C => return Err(io::ErrorKind::Interrupted.into()),
                CTRL_D | EARLY_CTRL_D if text.len() == line_start => break,
                CTRL_D | EARLY_CTRL_D => line_start = text.len(),
                BACKSPACE | DELETE | CTRL_U => {
                    while text.len() > line_start {
                        let erased = text.pop().unwrap_or_default();
                        let is_continuation = erased & 0xc0 == 0x80;
                        if is_continuation {
                            continue;
                        }
                        screen.write_all(b"\x08 \x08")?;
                        if key != CTRL_U {
                            break;
                        }
                    }
                }
                b'\n' if previous == b'\r' => {}
                b'\r' | b'\n' => {
                    text.push(b'\n');
                    line_start = text.len();
                    screen.write_all(b"\n")?;
                }
                _ => {
                    text.push(key);
                    let is_obeyed = key.is_ascii_control() && key != b'\t';
                    screen.write_all(&[if is_obeyed { b'?' } else { key }])?;
                }
            }
            previous = key;
        }
        Ok(text)
    }
}
