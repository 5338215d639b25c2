//! The record of which solution a folder of cases belongs to.

use super::ids::Stored;
use super::layout::Package;
use crate::base::files;
use std::path::{Path, PathBuf, MAIN_SEPARATOR};

/// In a folder of inputs, it holds the path of their solution.
const RECORD: &str = ".solution";

impl Package {
    /// A record holds even if its file is gone, since a file of that name elsewhere may be another
    /// problem.
    pub(super) fn stored_cases(&self) -> Stored {
        let owner_in = |record: PathBuf| {
            let text = std::fs::read_to_string(record).ok()?;
            let within = text.trim_start_matches('\u{feff}').trim();
            (!within.is_empty()).then(|| self.root.join(within))
        };

        let mut stored = Stored::new();
        for folder in files::entries(&self.root.join("inputs")).unwrap_or_default() {
            let id = files::name_of(&folder).into_owned();
            stored.insert(id, owner_in(folder.join(RECORD)));
        }
        stored
    }

    pub fn owner_record(&self, id: &str) -> PathBuf {
        self.inputs(id).join(RECORD)
    }

    /// Puts it on record, among the cases, that they belong to the solution at `path`.
    pub fn record_owner(&self, id: &str, path: &Path) -> Result<(), String> {
        let record = &self.owner_record(id);
        let within = path.strip_prefix(&self.root).unwrap_or(path);
        let line = within.to_string_lossy().replace(MAIN_SEPARATOR, "/") + "\n";
        if std::fs::read_to_string(record).is_ok_and(|old| old == line) {
            return Ok(());
        }
        files::replace(record, line)
    }
}
