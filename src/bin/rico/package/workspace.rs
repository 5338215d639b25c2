//! The workspace or the cargo-compete repository that a package is part of.

use super::compete::{self, Compete};
use super::{manifest::Manifest, toml::Value};
use crate::base::{cache::Cache, files, Diagnostic};
use std::path::{Path, PathBuf};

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
                let folder = files::real(&folder).unwrap_or(folder);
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
pub fn workspace_above(folder: &Path) -> Result<Option<Manifest>, Diagnostic> {
    for above in folder.ancestors().skip(1) {
        let path = above.join("Cargo.toml");
        // Each of a repository's packages asks, so what is plainly no workspace is not parsed.
        let text = std::fs::read_to_string(&path).unwrap_or_default();
        if text.contains("workspace") {
            let manifest = Manifest::parse(&path, text)?;
            if manifest.is_workspace() && !manifest.excludes(folder) {
                return Ok(Some(manifest));
            }
        }
    }
    Ok(None)
}

/// Whether the folder is that of a package, a workspace or a cargo-compete repository.
pub(super) fn is_top(folder: &Path) -> bool {
    ["Cargo.toml", compete::CONFIG].iter().any(|mark| folder.join(mark).is_file())
}

/// The nearest such folder around this one, or else this one.
pub(super) fn top_above(folder: &Path) -> &Path {
    folder.ancestors().find(|above| is_top(above)).unwrap_or(folder)
}

/// The folder of the workspace's manifest, or that of `compete.toml` if it is further up.
pub(super) fn home(workspace: &Manifest, compete: Option<&Compete>) -> PathBuf {
    let contests = compete.and_then(|compete| compete.config.as_deref()?.parent());
    let own = workspace.folder();
    contests.filter(|&folder| own.starts_with(folder)).unwrap_or(own).into()
}

/// The same, for the package in a folder.
pub(super) fn home_of(root: &Path) -> Result<PathBuf, Diagnostic> {
    let manifest = Manifest::read(&root.join("Cargo.toml"))?;
    let outer = manifest.outer_workspace()?;
    Ok(home(outer.as_ref().unwrap_or(&manifest), Compete::of(&manifest).as_ref()))
}

/// The `target/` of a repository, which is about to be used. Git is told to ignore it.
pub fn target_in(home: &Path) -> PathBuf {
    let target = home.join("target");
    if !files::exists(&target.join(".gitignore")) {
        let _ = files::create(&target.join(".gitignore"), "*\n");
    }
    target
}

pub(super) fn cache_in(home: &Path) -> Cache {
    Cache::within(&target_in(home).join("rico"))
}
