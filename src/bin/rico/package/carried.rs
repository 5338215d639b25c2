//! The library, the scripts and the templates, as the tool carries them.

use crate::base::{cache::Cache, digest, files};
use std::path::Path;
use std::sync::OnceLock;

/// Each file's path and bytes, listed by `src/build.rs`. The scripts' own build of the tool has none.
pub const FILES: &[(&str, &[u8])] = include!(env!("RICO_CARRIED"));

/// The library's name in a solution.
pub const LIBRARY: &str = "ricochet";

/// What the cache knows just these files by.
pub(super) fn key() -> &'static str {
    static KEY: OnceLock<String> = OnceLock::new();
    KEY.get_or_init(|| {
        let digests: Vec<_> = FILES.iter().map(|(path, bytes)| (path, digest(bytes))).collect();
        format!("library {:016x}", digest(format!("{digests:?}")))
    })
}

pub(super) fn unpack(cache: &Cache) -> Result<(), String> {
    let fill = |folder: &Path| {
        for (path, bytes) in FILES {
            files::create(&folder.join(path), bytes)?;
        }
        Ok(())
    };
    cache.entry(key(), "key", fill).map(drop)
}
