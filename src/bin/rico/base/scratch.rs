//! Temporary folders and locks, which a killed run does not leave in a later one's way.

use super::files::{self, cannot};
use crate::sys;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Clears a folder of the drafts that killed runs have left there.
pub fn sweep(parent: &Path) {
    // By then the maker's process id may be another's.
    const FORGOTTEN: Duration = Duration::from_secs(24 * 3600);
    for old in files::entries(parent).unwrap_or_default() {
        let Some(maker) = files::maker_of_draft(&old) else { continue };
        if !sys::is_alive(maker) || files::age(&old) > FORGOTTEN {
            let _ = remove(&old);
        }
    }
}

/// A folder that is removed on drop.
pub struct TempFolder(pub PathBuf);

impl TempFolder {
    /// Also clears `parent` of what killed runs have left there.
    pub fn within(parent: &Path) -> Result<Self, String> {
        sweep(parent);
        let path = parent.join(files::draft_name());
        fs::create_dir_all(&path).map_err(cannot("make a folder in", parent))?;
        Ok(TempFolder(path))
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// A lock among processes, for work that takes a moment. It is released on drop.
pub struct Lock {
    _folder: TempFolder,
}

impl Lock {
    /// A lock that is held for longer than this has lost its holder.
    const PATIENCE: Duration = Duration::from_secs(5);

    pub fn acquire(path: PathBuf) -> Result<Self, String> {
        fs::create_dir_all(path.parent().unwrap_or(&path)).map_err(cannot("make", &path))?;
        let mut holder = None;
        // The wall clock may have gone back, so the wait is timed as well.
        let mut held_since = Instant::now();
        loop {
            match files::patiently(|| fs::create_dir(&path)) {
                Ok(()) => return Ok(Lock { _folder: TempFolder(path) }),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(cannot("make", &path)(error)),
            }
            if holder != files::modified(&path) {
                holder = files::modified(&path);
                held_since = Instant::now();
            }
            if held_since.elapsed().max(files::age(&path)) > Self::PATIENCE {
                remove(&path).map_err(cannot("remove the stale lock", &path))?;
            }
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

pub fn remove(path: &Path) -> io::Result<()> {
    let removal = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
    match removal {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        other => other,
    }
}
