//! An input or an output, in memory or in a file.

use crate::base::{files::cannot, Digest};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

/// Bytes that may be too many for memory.
#[derive(Clone, Debug, PartialEq)]
pub enum Data {
    Bytes(Vec<u8>),
    File(PathBuf),
}

impl Default for Data {
    fn default() -> Self {
        Data::Bytes(Vec::new())
    }
}

impl Data {
    pub fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        Ok(match self {
            Data::Bytes(bytes) => Box::new(&bytes[..]),
            Data::File(path) => Box::new(std::fs::File::open(path)?),
        })
    }

    /// The first `limit` bytes or fewer; none if they cannot be read.
    pub fn head(&self, limit: u64) -> Vec<u8> {
        let mut bytes = Vec::new();
        let _ = self.open().and_then(|source| source.take(limit).read_to_end(&mut bytes));
        bytes
    }

    /// The whole lines within the last `limit` bytes, or those bytes if they end one line.
    pub fn tail(&self, limit: u64) -> Vec<u8> {
        let skipped = self.size().saturating_sub(limit);
        let mut bytes = Vec::new();
        let _ = self.open().and_then(|mut source| {
            io::copy(&mut source.by_ref().take(skipped), &mut io::sink())?;
            source.read_to_end(&mut bytes)
        });
        let cut_line = bytes
            .iter()
            .position(|&byte| byte == b'\n')
            .filter(|&end| skipped > 0 && end + 1 < bytes.len());
        bytes.split_off(cut_line.map_or(0, |end| end + 1))
    }

    pub fn size(&self) -> u64 {
        match self {
            Data::Bytes(bytes) => bytes.len() as u64,
            Data::File(path) => path.metadata().map_or(0, |file| file.len()),
        }
    }

    /// `None` if the bytes cannot be read.
    pub fn digest(&self) -> Option<u64> {
        let mut digest = Digest::default();
        io::copy(&mut self.open().ok()?, &mut digest).ok()?;
        Some(digest.0)
    }

    /// The last line counts whether it is ended or not.
    pub fn line_count(&self) -> io::Result<usize> {
        let mut source = BufReader::new(self.open()?);
        let (mut ends, mut is_open) = (0, false);
        while let piece @ &[.., last] = source.fill_buf()? {
            ends += piece.iter().filter(|&&byte| byte == b'\n').count();
            is_open = last != b'\n';
            let length = piece.len();
            source.consume(length);
        }
        Ok(ends + usize::from(is_open))
    }

    /// Whether a regular file holds just these bytes.
    pub fn is_same_as(&self, path: &Path) -> bool {
        let compare = || {
            let (mut ours, mut theirs) = (self.open()?, std::fs::File::open(path)?);
            loop {
                let [mut one, mut other] = [Vec::new(), Vec::new()];
                ours.by_ref().take(1 << 16).read_to_end(&mut one)?;
                theirs.by_ref().take(1 << 16).read_to_end(&mut other)?;
                if one != other || one.is_empty() {
                    return io::Result::Ok(one == other);
                }
            }
        };
        path.metadata().is_ok_and(|file| file.is_file() && file.len() == self.size())
            && compare().unwrap_or(false)
    }

    /// Moves the bytes to the file `path`, which appears whole or not at all.
    pub fn store(&mut self, path: &Path) -> Result<(), String> {
        match self {
            Data::Bytes(bytes) => crate::base::files::replace(path, bytes)?,
            Data::File(old) => {
                std::fs::create_dir_all(path.parent().unwrap_or(path))
                    .and_then(|()| std::fs::rename(old, path))
                    .map_err(cannot("write", path))?;
            }
        }
        *self = Data::File(path.into());
        Ok(())
    }
}
