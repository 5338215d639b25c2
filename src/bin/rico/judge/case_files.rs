//! A case as files that a program can be given: tidied, or kept from when they were made.

use super::scanner::Scanner;
use crate::base::cache::Cache;
use crate::base::files::{self, cannot};
use crate::run::Data;
use std::io::Write;
use std::path::{Path, PathBuf};

/// `path` itself, or if it has a byte-order mark or CRLF, a tidy copy at `copy`.
pub fn tidied(path: &Path, copy: PathBuf) -> Result<PathBuf, String> {
    let data = Data::File(path.into());
    let tidy = || {
        let mut scanner = Scanner::tidy(&data)?;
        scanner.pour(u64::MAX, |_| Ok(()))?;
        if !scanner.was_untidy {
            return Ok(path.into());
        }
        let mut file = std::fs::File::create(&copy)?;
        Scanner::tidy(&data)?.pour(u64::MAX, |bytes| file.write_all(bytes)).map(|()| copy)
    };
    // Opening a named pipe would block.
    if path.metadata().is_ok_and(|file| !file.is_file()) {
        return Err(format!("cannot read {}: it is not a regular file", files::shown(path)));
    }
    if data.head(40).starts_with(b"version https://git-lfs") {
        return Err(format!(
            "{} is a Git LFS pointer; `git lfs pull` fetches it",
            files::shown(path)
        ));
    }
    tidy().map_err(cannot("read", path))
}

/// Writes the data with the white space cut off the end of each line, and off the end of the whole.
pub fn trimmed(data: &Data, copy: PathBuf) -> Result<PathBuf, String> {
    let trim = || {
        let mut file = std::io::BufWriter::new(std::fs::File::create(&copy)?);
        // The line breaks and then the blanks that count only if more follows them.
        let (mut breaks, mut blanks) = (0, Vec::new());
        Scanner::raw(data)?.pour(u64::MAX, |bytes| {
            for &byte in bytes {
                if byte == b'\n' {
                    breaks += 1;
                    blanks.clear();
                } else if b" \t\r".contains(&byte) {
                    blanks.push(byte);
                } else {
                    file.write_all(&b"\n".repeat(std::mem::take(&mut breaks)))?;
                    file.write_all(&blanks)?;
                    file.write_all(&[byte])?;
                    blanks.clear();
                }
            }
            Ok(())
        })?;
        file.flush()
    };
    trim().map_err(cannot("write", &copy))?;
    Ok(copy)
}

/// The file that the cache has for `key`, made now unless it is there.
pub fn cached<E: From<String>>(
    cache: &Cache,
    key: &str,
    name: &str,
    make: impl FnOnce() -> Result<Data, E>,
) -> Result<PathBuf, E> {
    let folder = cache.entry(key, name, |folder| Ok::<_, E>(make()?.store(&folder.join(name))?))?;
    Ok(folder.join(name))
}
