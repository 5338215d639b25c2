//! The library, the scripts and the templates, as the tool carries them.

use crate::base::files::{self, cannot};
use crate::base::{digest, scratch::TempFolder};
use std::path::Path;
use std::sync::OnceLock;

/// Each file's path and bytes, listed by `src/build.rs`. The scripts' own build of the tool has none.
pub const FILES: &[(&str, &[u8])] = include!(env!("RICO_CARRIED"));

/// The library's name in a solution.
pub const LIBRARY: &str = "ricochet";

/// A name for a folder that holds just these files.
pub(super) fn folder_name() -> &'static str {
    static NAME: OnceLock<String> = OnceLock::new();
    NAME.get_or_init(|| {
        let digests: Vec<_> = FILES.iter().map(|(path, bytes)| (path, digest(bytes))).collect();
        format!("library-{:08x}", digest(format!("{digests:?}")) as u32)
    })
}

/// Writes them all, unless the folder is there. It appears whole or not at all.
pub(super) fn unpack(folder: &Path) -> Result<(), String> {
    if folder.is_dir() {
        return Ok(());
    }
    let draft = TempFolder::within(folder.parent().unwrap_or(folder))?;
    for (path, bytes) in FILES {
        files::create(&draft.0.join(path), bytes)?;
    }
    match std::fs::rename(&draft.0, folder) {
        // Another run may have been quicker.
        Err(error) if !folder.is_dir() => Err(cannot("write", folder)(error)),
        _ => Ok(()),
    }
}
