//! Finding solutions where people keep them: in `bins/`, in the folders below it, in `src/bin/`, and
//! at any `[[bin]]` path.

use super::layout::Package;
use crate::base::{files, text::natural_key};
use std::path::{Path, PathBuf};

/// The tool's own binary, in its own package.
const TOOL: &str = "rico";

pub struct Solution {
    pub id: String,
    pub path: PathBuf,
}

impl Package {
    /// Where a new problem goes.
    pub fn usual_place(&self, id: &str) -> PathBuf {
        self.root.join("bins").join(format!("{id}.rs"))
    }

    /// The solutions whose ids are `wanted`, in natural order. An id may be there twice.
    pub fn solutions(&self, wanted: impl Fn(&str) -> bool) -> Vec<Solution> {
        let mut paths = files::all_below(&self.root.join("bins"));
        let support = self.support_folder();
        paths.retain(|path| !path.starts_with(&support));
        let own_sources = self.root.join("src").join("bin").join(TOOL);
        paths.extend(files::all_below(&self.root.join("src").join("bin")));
        paths.extend(self.binaries.keys().filter(|path| path.is_file()).cloned());
        paths.retain(|path| files::stem(path, "rs").is_some() && !path.starts_with(&own_sources));
        paths.sort();
        paths.dedup();
        let (mut solutions, mut others) = (Vec::new(), Vec::new());
        for path in paths {
            let id = self.id_of(&path);
            if wanted(&id) {
                let list = if self.is_program(&path, &id) { &mut solutions } else { &mut others };
                list.push(Solution { id, path });
            }
        }
        // Its `main` may come from a macro, or be in an encoding that is not read.
        others.retain(|other| {
            self.inputs(&other.id).is_dir() && solutions.iter().all(|known| known.id != other.id)
        });
        solutions.extend(others);
        solutions.sort_by_cached_key(|solution| natural_key(&solution.id));
        solutions
    }

    fn is_program(&self, path: &Path, id: &str) -> bool {
        path == self.usual_place(id) || self.binaries.contains_key(path) || has_main(path)
    }

    /// In `bins/` itself, the file's name. Elsewhere its `[[bin]]`'s name, or else the one that cargo
    /// would give it.
    pub fn id_of(&self, path: &Path) -> String {
        let own = self.id_by_place(path);
        match self.binaries.get(path) {
            Some(name) if path != self.usual_place(&own) => name.clone(),
            _ => own,
        }
    }

    /// The id that a solution has with no `[[bin]]`.
    pub fn id_by_place(&self, path: &Path) -> String {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_found_by_folder = ["bins", "src/bin"]
            .iter()
            .any(|folder| path.ancestors().skip(2).any(|above| above == self.root.join(folder)));
        match path.parent() {
            Some(folder) if stem == "main" && is_found_by_folder => files::name_of(folder).into(),
            _ => stem.into(),
        }
    }
}

/// Tells a solution from a module that lies beside one.
fn has_main(path: &Path) -> bool {
    let text = String::from_utf8_lossy(&std::fs::read(path).unwrap_or_default()).into_owned();
    text.split("fn main").skip(1).any(|rest| rest.trim_start().starts_with('('))
}
