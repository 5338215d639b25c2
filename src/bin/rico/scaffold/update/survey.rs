//! How each carried file in a folder stands against the record, and against the tool's version.

use crate::base::files::{self, cannot};
use crate::scaffold::carried::Record;
use crate::scaffold::fingerprint::{fingerprint, is_version};
use std::collections::BTreeSet;
use std::path::Path;

/// It holds the user's lines too, so it is merged and not compared.
pub const ROOT: &str = "src/lib.rs";

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    /// As the tool has it.
    Current,
    /// Not there, and never was.
    New,
    /// As an earlier tool wrote it.
    Old,
    /// Changed by the user.
    Edited,
    /// Deleted by the user.
    Removed,
    /// The user's own, under a name that the tool now wants.
    Foreign,
}

pub struct Change {
    /// From the folder, with `/`.
    pub path: String,
    pub state: State,
    /// `None` if the tool no longer has such a file.
    pub new: Option<&'static [u8]>,
}

impl Change {
    /// The top-level module of the library that the file is part of.
    pub fn module(&self) -> Option<&str> {
        let below = self.path.strip_prefix("src/")?.strip_suffix(".rs")?;
        below.split('/').next().filter(|name| *name != "templates")
    }
}

pub fn is_from_first_release(folder: &Path) -> bool {
    let is_there = |(path, digest): (&String, &u64)| {
        std::fs::read(folder.join(path)).is_ok_and(|bytes| is_version(path, &bytes, *digest))
    };
    Record::first_release().0.iter().any(is_there)
}

pub fn changes(
    folder: &Path,
    carried: &[(&'static str, &'static [u8])],
    record: &Record,
) -> Result<Vec<Change>, String> {
    let paths: BTreeSet<&str> =
        carried.iter().map(|(path, _)| *path).chain(record.0.keys().map(String::as_str)).collect();
    let mut changes = Vec::new();
    for path in paths.into_iter().filter(|path| *path != ROOT) {
        let new = carried.iter().find(|(name, _)| *name == path).map(|(_, bytes)| *bytes);
        let file = folder.join(path);
        let mut found = None;
        if files::exists(&file) {
            found = Some(std::fs::read(&file).map_err(cannot("read", &file))?);
        }
        let state = match (found, record.0.get(path)) {
            (None, None) => State::New,
            (None, Some(_)) => State::Removed,
            (Some(found), _)
                if new.is_some_and(|new| fingerprint(path, new) == fingerprint(path, &found)) =>
            {
                State::Current
            }
            (Some(found), Some(&recorded)) if is_version(path, &found, recorded) => State::Old,
            (Some(_), Some(_)) => State::Edited,
            (Some(_), None) => State::Foreign,
        };
        changes.push(Change { path: path.into(), state, new });
    }
    Ok(changes)
}
