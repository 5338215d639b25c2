//! The files that the tool carries for other crates, and the record of which version of each a crate
//! was given. By that record, `rico update` tells a file that the user changed from one that is old.

use super::fingerprint::fingerprint;
use crate::base::files::{self, cannot};
use crate::base::Error;
use crate::package::carried::FILES;
use crate::sys;
use std::collections::BTreeMap;
use std::path::Path;

/// It is carried to be shown, and is written into no crate.
pub const CHANGELOG: &str = "docs/changelog.md";
pub const RECORD: &str = ".rico-files";
const RECORD_HEADING: &str = "# The files that rico wrote here, for `rico update`. Commit this.\n";

/// Which of the carried files a folder has.
#[derive(Clone, Copy, PartialEq)]
pub enum Share {
    Everything,
    Library,
    /// The scripts and the templates.
    Tools,
}

impl Share {
    pub fn has(self, path: &str) -> bool {
        let is_tool = path.ends_with(".sh") || path.starts_with("src/templates/");
        let is_shared = self == Share::Everything || is_tool == (self == Share::Tools);
        is_shared && path != CHANGELOG
    }

    pub fn files(self) -> Result<Vec<(&'static str, &'static [u8])>, Error> {
        if FILES.is_empty() {
            return Err(Error::Usage(
                "this build of rico carries no library; use `cargo rico`, or an installed rico"
                    .into(),
            ));
        }
        Ok(FILES.iter().copied().filter(|(path, _)| self.has(path)).collect())
    }
}

/// Writes a new file, and says whether the name was free.
pub fn create(path: &Path, bytes: &[u8]) -> Result<bool, String> {
    let is_new = files::create(path, bytes)?;
    if is_new && path.extension().is_some_and(|extension| extension == "sh") {
        sys::make_executable(path).map_err(cannot("write", path))?;
    }
    Ok(is_new)
}

/// The scripts use this very tool where none is on the PATH.
pub fn note_tool(root: &Path) -> Result<(), String> {
    let Ok(tool) = std::env::current_exe() else { return Ok(()) };
    files::replace(
        &crate::package::target_in(root).join("rico/installed"),
        tool.display().to_string(),
    )
}

/// The fingerprint of each file, by its path from the record's folder.
#[derive(Clone, Default, PartialEq)]
pub struct Record(pub BTreeMap<String, u64>);

impl Record {
    pub fn of(files: &[(&str, &[u8])]) -> Self {
        Record(files.iter().map(|&(path, bytes)| (path.into(), fingerprint(path, bytes))).collect())
    }

    pub fn first_release() -> Self {
        Record::parse(include_str!("first_release.txt")).expect("it is well formed")
    }

    pub fn read(folder: &Path) -> Result<Option<Self>, String> {
        let path = folder.join(RECORD);
        if !files::exists(&path) {
            return Ok(None);
        }
        let text = std::fs::read_to_string(&path).map_err(cannot("read", &path))?;
        let fault = |line| {
            format!(
                "{}:{line}: expected a digest and a path within the folder",
                files::shown(&path)
            )
        };
        Record::parse(&text).map(Some).map_err(fault)
    }

    /// The error is a line's number.
    fn parse(text: &str) -> Result<Self, usize> {
        let mut record = Record::default();
        for (line, number) in
            text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1usize..)
        {
            if !line.is_empty() && !line.starts_with('#') {
                let (digest, path) = line.split_once(' ').ok_or(number)?;
                if !Path::new(path)
                    .components()
                    .all(|part| matches!(part, std::path::Component::Normal(_)))
                {
                    return Err(number);
                }
                record.0.insert(path.into(), u64::from_str_radix(digest, 16).map_err(|_| number)?);
            }
        }
        Ok(record)
    }

    pub fn text(&self) -> String {
        let mut text = RECORD_HEADING.to_owned();
        for (path, digest) in &self.0 {
            text += &format!("{digest:016x} {path}\n");
        }
        text
    }
}
