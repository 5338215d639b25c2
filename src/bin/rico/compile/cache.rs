//! Compiled programs, kept by their source, flags and compiler.
//!
//! An entry is built in a private folder and renamed into place, so two runs at once are safe. Its
//! whole key is stored and compared, so a clash of digests costs only a rebuild.

use super::toolchain::{compiler, Toolchain};
use super::{BuildError, PASTE};
use crate::base::digest;
use crate::base::files::{self, cannot, TempFolder};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How many builds of one program stay, besides those in recent use.
const KEPT: usize = 8;
const RECENT: Duration = Duration::from_secs(600);

pub struct Entry {
    shelf: PathBuf,
    pub folder: PathBuf,
    key: String,
}

impl Entry {
    /// `shelf` holds the builds of one program.
    pub fn new(shelf: PathBuf, toolchain: &Toolchain, flags: &[&str], source: &str) -> Self {
        let key = format!("{}\n{flags:?}\n{source}", toolchain.identity);
        Entry { folder: shelf.join(format!("{:016x}", digest(&key))), shelf, key }
    }

    pub fn program(&self) -> PathBuf {
        self.folder.join(format!("program{}", std::env::consts::EXE_SUFFIX))
    }

    pub fn is_built(&self) -> bool {
        self.program().is_file()
            && fs::read(self.folder.join("key")).is_ok_and(|key| key == self.key.as_bytes())
    }

    pub fn note_use(&self) {
        let _ = fs::write(self.folder.join("used"), "\n");
    }

    /// On a compile error, returns what the compiler said.
    pub fn build(
        &self,
        toolchain: &Toolchain,
        flags: &[&str],
        source: &str,
    ) -> Result<(), BuildError> {
        let draft = workshop(&self.shelf, source)?;
        let program = self.program().file_name().unwrap_or_default().to_owned();
        let output = compiler(&toolchain.rustc, &draft.0)
            .args(flags)
            .arg("-o")
            .arg(program)
            .arg(PASTE)
            .output();
        let output = output.map_err(cannot("run", &toolchain.rustc))?;
        if !output.status.success() {
            return Err(BuildError::Source(String::from_utf8_lossy(&output.stderr).into()));
        }
        fs::write(draft.0.join("key"), &self.key).map_err(cannot("write in", &draft.0))?;
        // The rename fails if another run has just put the same entry there, or a broken one is.
        if fs::rename(&draft.0, &self.folder).is_err() && !self.is_built() {
            let _ = fs::remove_dir_all(&self.folder);
            fs::rename(&draft.0, &self.folder).map_err(cannot("write", &self.folder))?;
        }
        self.evict();
        Ok(())
    }

    fn evict(&self) {
        let last_use = |folder: &PathBuf| {
            files::age(
                &Some(folder.join("used"))
                    .filter(|file| file.exists())
                    .unwrap_or_else(|| folder.clone()),
            )
        };
        let mut builds = files::entries(&self.shelf).unwrap_or_default();
        builds.sort_by_cached_key(last_use);
        for old in builds.iter().skip(KEPT).filter(|folder| last_use(folder) > RECENT) {
            let _ = fs::remove_dir_all(old);
        }
    }
}

/// A private folder that holds the source and nothing else, as at a judge.
pub fn workshop(parent: &Path, source: &str) -> Result<TempFolder, String> {
    let folder = TempFolder::within(parent)?;
    fs::write(folder.0.join(PASTE), source).map_err(cannot("write in", &folder.0))?;
    Ok(folder)
}
