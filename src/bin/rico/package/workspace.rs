//! The workspace that a package is a member of.

use super::{manifest::Manifest, toml::Value};
use crate::base::Diagnostic;
use std::path::Path;

impl Manifest {
    pub fn is_workspace(&self) -> bool {
        let is_about_it = |name: &str| name == "workspace" || name.starts_with("workspace.");
        self.sections.iter().any(|section| is_about_it(&section.name))
            || self.sections[0].entries.iter().any(|(key, _)| is_about_it(key))
    }

    /// The manifest of this package's workspace, if that is another file.
    pub(super) fn outer_workspace(&self) -> Result<Option<Manifest>, Diagnostic> {
        if self.is_workspace() {
            return Ok(None);
        }
        let root = self.folder();
        match self.text_at("package.workspace") {
            Some(folder) => {
                let folder = root.join(folder);
                let folder = crate::base::files::real(&folder).unwrap_or(folder);
                Manifest::read(&folder.join("Cargo.toml")).map(Some)
            }
            None => workspace_above(root),
        }
    }

    /// As cargo has it: a member that is listed by name is not excluded.
    fn excludes(&self, package: &Path) -> bool {
        let lists = |key: &str| {
            let folders = self.get(key).and_then(Value::texts).unwrap_or_default();
            folders.iter().any(|folder| package.starts_with(self.folder().join(folder)))
        };
        lists("workspace.exclude") && !lists("workspace.members")
    }
}

/// The nearest workspace in the folders above, but for one that excludes `folder`.
pub(super) fn workspace_above(folder: &Path) -> Result<Option<Manifest>, Diagnostic> {
    for above in folder.ancestors().skip(1) {
        let path = above.join("Cargo.toml");
        if path.is_file() {
            let manifest = Manifest::read(&path)?;
            if manifest.is_workspace() && !manifest.excludes(folder) {
                return Ok(Some(manifest));
            }
        }
    }
    Ok(None)
}
