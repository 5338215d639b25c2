//! What a running program writes, taken in little memory.

use super::data::Data;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Output up to this size never touches the disk.
const IN_MEMORY: usize = 1 << 16;
/// How much of the end of stderr is kept.
const TAIL: usize = 1 << 13;

/// The reading end of a pipe, until it ends.
#[derive(Default)]
pub struct Capture {
    pub pipe: Option<File>,
    pub total: u64,
    bytes: Vec<u8>,
    /// Where to keep everything. Without it, only the end is kept.
    spill: Option<PathBuf>,
    file: Option<File>,
}

impl Capture {
    pub fn tail_of(pipe: File) -> Self {
        Capture { pipe: Some(pipe), ..Capture::default() }
    }

    pub fn all_of(pipe: File, spill: &Path) -> Self {
        Capture { spill: Some(spill.into()), ..Capture::tail_of(pipe) }
    }

    /// Reads once, and waits for that unless the pipe is ready.
    pub fn pull(&mut self, buffer: &mut [u8]) -> io::Result<()> {
        let Some(pipe) = &mut self.pipe else { return Ok(()) };
        let count = pipe.read(buffer)?;
        if count == 0 {
            self.pipe = None;
        }
        self.total += count as u64;
        match (&mut self.file, &self.spill) {
            (Some(file), _) => file.write_all(&buffer[..count])?,
            (None, Some(path)) if self.total > IN_MEMORY as u64 => {
                let file = self.file.insert(File::create(path)?);
                file.write_all(&self.bytes)?;
                file.write_all(&buffer[..count])?;
            }
            (None, Some(_)) => self.bytes.extend(&buffer[..count]),
            (None, None) => {
                self.bytes.extend(&buffer[count.saturating_sub(TAIL)..count]);
                self.bytes.drain(..self.bytes.len().saturating_sub(TAIL));
            }
        }
        Ok(())
    }

    pub fn into_tail(self) -> Vec<u8> {
        self.bytes
    }

    pub fn into_data(self) -> Data {
        match (self.file, self.spill) {
            (Some(_), Some(path)) => Data::File(path),
            _ => Data::Bytes(self.bytes),
        }
    }
}
