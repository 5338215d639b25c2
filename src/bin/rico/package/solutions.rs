//! Finding a package's solutions: in `bins/` and `src/bin/`, at any `[[bin]]` path, and wherever
//! else a file has a `main`.

use super::ids::{self, Candidate, Solution, Stored};
use super::layout::Package;
use super::walk::{self, has_main, Found};
use crate::base::{files, text::natural_key};
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

/// The tool's own binary, in its own package.
const TOOL: &str = "rico";
const MAX_DEPTH: usize = 8;

impl Package {
    /// Where a new problem goes, in a package that has no other habit.
    pub fn usual_place(&self, id: &str) -> PathBuf {
        let folder = if self.is_loose { self.root.clone() } else { self.root.join("bins") };
        folder.join(format!("{id}.rs"))
    }

    /// In the natural order of their ids.
    pub fn solutions(&self) -> &[Solution] {
        self.solutions.get_or_init(|| {
            let stored = self.stored();
            let mut solutions = ids::assign(&self.candidates(&stored), &stored);
            solutions.sort_by_cached_key(|solution| natural_key(&solution.id));
            solutions
        })
    }

    /// Any file as a solution, even one that is not found by itself, or is yet to be written.
    pub fn solution_at(&self, path: &Path) -> Solution {
        if let Some(known) = self.solutions().iter().find(|solution| solution.path == path) {
            return known.clone();
        }
        let stored = self.stored();
        let mut candidates = self.candidates(&stored);
        candidates.retain(|candidate| candidate.path != path);
        candidates.push(self.candidate(path));
        ids::assign(&candidates, &stored).pop().expect("each candidate gets an id")
    }

    /// What lies outside the two folders that are meant for solutions.
    pub(super) fn elsewhere(&self) -> &Found {
        self.elsewhere.get_or_init(|| {
            let mut skipped = self.binary_folders().to_vec();
            skipped.extend(self.settings.collections.values().cloned());
            walk::below(&self.root, if self.is_loose { 0 } else { MAX_DEPTH }, &skipped)
        })
    }

    /// A record that was copied along with its folder names a file that could not have that id.
    fn stored(&self) -> Stored {
        let mut stored = self.stored_cases();
        for (id, owner) in &mut stored {
            let Some(candidate) = owner.as_ref().map(|path| self.candidate(path)) else { continue };
            if candidate.short_name != *id && !candidate.names.contains(id) {
                *owner = None;
            }
        }
        stored
    }

    fn binary_folders(&self) -> [PathBuf; 2] {
        [self.root.join("bins"), self.root.join("src").join("bin")]
    }

    fn candidates(&self, stored: &Stored) -> Vec<Candidate> {
        let folders = self.binary_folders();
        let mut paths: BTreeSet<PathBuf> = self.elsewhere().sources.iter().cloned().collect();
        if !self.is_loose {
            paths.extend(folders.iter().flat_map(|folder| files::all_below(folder)));
        }
        let (support, own_sources) = (self.support_folder(), folders[1].join(TOOL));
        paths.retain(|path| !path.starts_with(&support));
        paths.extend(self.binaries.keys().filter(|path| path.is_file()).cloned());
        paths.retain(|path| files::stem(path, "rs").is_some() && !path.starts_with(&own_sources));
        let owners: HashSet<&PathBuf> = stored.values().flatten().collect();
        let (mut programs, mut others) = (Vec::new(), Vec::new());
        for path in paths {
            let is_program = folders.iter().any(|folder| is_found_by_cargo(&path, folder))
                || self.binaries.contains_key(&path)
                || path == self.main_file()
                || owners.contains(&path)
                || has_main(&path, path.starts_with(self.root.join("src")));
            if is_program {
                programs.push(self.candidate(&path));
            } else if self.is_loose || folders.iter().any(|folder| path.starts_with(folder)) {
                others.push(self.candidate(&path));
            }
        }
        // Its `main` may come from a macro, or be in an encoding that is not read.
        others.retain(|other| {
            stored.get(&other.short_name) == Some(&None)
                && programs.iter().all(|known| known.short_name != other.short_name)
        });
        programs.extend(others);
        programs
    }

    fn candidate(&self, path: &Path) -> Candidate {
        let mut names = ids::names_by_path(path.strip_prefix(&self.root).unwrap_or(path));
        let binary = self.binary_name(path);
        names.splice(..0, binary.clone());
        let short_name = match &binary {
            Some(name) if self.binaries.contains_key(path) => name.clone(),
            _ => self.short_name(path),
        };
        let is_in_folders = self.binary_folders().iter().any(|folder| path.starts_with(folder));
        Candidate {
            path: path.into(),
            short_name,
            names,
            is_binary: binary.is_some(),
            is_elsewhere: !is_in_folders && !self.binaries.contains_key(path),
        }
    }

    pub fn main_file(&self) -> PathBuf {
        self.root.join("src").join("main.rs")
    }

    /// In `bins/` itself, the file's name. Elsewhere its `[[bin]]`'s name, or the one that cargo
    /// gives it. `None` for a file that cargo would not find.
    pub fn binary_name(&self, path: &Path) -> Option<String> {
        let short_name = self.short_name(path);
        if path == self.usual_place(&short_name) {
            return Some(short_name);
        }
        if let Some(name) = self.binaries.get(path) {
            return Some(name.clone());
        }
        if path == self.main_file() {
            return Some(self.name.clone());
        }
        let unit = if path.ends_with("main.rs") { path.parent()? } else { path };
        let is_found = self.binary_folders().iter().any(|folder| unit.parent() == Some(folder));
        is_found.then_some(short_name)
    }

    /// The file's name; for a `main.rs` below `bins/` or `src/bin/`, its folder's.
    pub fn short_name(&self, path: &Path) -> String {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_named_by_folder = |folder: &Path| {
            self.binary_folders().iter().any(|top| folder != top && folder.starts_with(top))
        };
        match path.parent() {
            Some(folder) if stem == "main" && is_named_by_folder(folder) => {
                files::name_of(folder).into()
            }
            _ => stem.into(),
        }
    }

    /// Whether a solution would have this id with no `[[bin]]`.
    pub fn is_id_by_place(&self, id: &str, path: &Path) -> bool {
        let by_path = ids::names_by_path(path.strip_prefix(&self.root).unwrap_or(path));
        id == self.short_name(path) && (by_path[0] == id || path == self.usual_place(id))
    }
}

/// Whether cargo would take a file for a binary in that folder, whatever is in it.
fn is_found_by_cargo(path: &Path, folder: &Path) -> bool {
    let unit = if path.ends_with("main.rs") { path.parent() } else { Some(path) };
    !path.ends_with("mod.rs")
        && (path.parent() == Some(folder) || unit.and_then(Path::parent) == Some(folder))
}
