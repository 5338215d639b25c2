//! A case as files that a program can be given: tidied, or kept from when they were made.

use super::scanner::Scanner;
use crate::base::digest;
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

/// The file in `folder` that is named for `key`, made now unless it is there. It replaces the others
/// with its extension.
pub fn cached(
    folder: &Path,
    extension: &str,
    key: &str,
    make: impl FnOnce() -> Result<Data, String>,
) -> Result<PathBuf, String> {
    let path = folder.join(format!("{:016x}.{extension}", digest(key)));
    if !path.is_file() {
        make()?.store(&path)?;
        for old in files::entries(folder)? {
            if old != path && files::stem(&old, extension).is_some() {
                let _ = std::fs::remove_file(old);
            }
        }
    }
    Ok(path)
}
