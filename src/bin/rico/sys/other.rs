//! Systems that are not Unix.

use std::io::{self, Read};
use std::path::Path;

/// With no way to ask, every process counts as alive.
pub fn is_alive(_pid: u32) -> bool {
    true
}

/// Windows has no such permission, so there is nothing to do.
pub fn make_executable(_path: &Path) -> io::Result<()> {
    Ok(())
}

/// What is typed or pasted at the terminal.
pub struct Keyboard;

impl Keyboard {
    /// How the user ends a text.
    pub const END: &'static str = "Ctrl-Z and Enter";

    pub fn open() -> io::Result<Self> {
        Ok(Keyboard)
    }

    pub fn read_text(&mut self) -> io::Result<Vec<u8>> {
        let mut text = Vec::new();
        io::stdin().read_to_end(&mut text)?;
        Ok(text)
    }
}
