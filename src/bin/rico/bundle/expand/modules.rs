//! Finding the file of a `mod name;` by rustc's rules.

use crate::bundle::sources::Sources;
use crate::bundle::syntax::{Tree, Trees};
use std::path::{Path, PathBuf};

/// Where a module's children are.
#[derive(Clone)]
pub struct Folder {
    /// What `#[path]` is relative to.
    base: PathBuf,
    /// Where `mod name;` looks: `base`, or for a file `a.rs` the folder `a` in it.
    children: PathBuf,
}

impl Folder {
    fn at(folder: PathBuf) -> Self {
        Folder { base: folder.clone(), children: folder }
    }

    pub fn beside(file: &Path) -> Self {
        Folder::at(file.parent().unwrap_or(file).into())
    }

    /// The folder of `mod name { ... }`, which may have a `#[path]`.
    pub fn of_inline(&self, name: &str, path: Option<&str>) -> Self {
        Folder::at(match path {
            Some(path) => self.base.join(path),
            None => self.children.join(name),
        })
    }

    /// The file and the folder of `mod name;`, which may have a `#[path]`.
    pub fn locate(
        &self,
        name: &str,
        path: Option<&str>,
        sources: &mut Sources,
    ) -> Result<(PathBuf, Folder), String> {
        if let Some(path) = path {
            let file = self.base.join(path);
            if !sources.exists(&file) {
                return Err(format!(
                    "module `{name}` is missing: there is no {}",
                    sources.name_of(&file)
                ));
            }
            let folder = Folder::beside(&file);
            return Ok((file, folder));
        }
        let children = self.children.join(name);
        let flat = self.children.join(format!("{name}.rs"));
        let nested = children.join("mod.rs");
        match (sources.exists(&flat), sources.exists(&nested)) {
            (true, false) => Ok((flat, Folder { base: self.children.clone(), children })),
            (false, true) => Ok((nested, Folder::at(children))),
            (true, true) => Err(format!(
                "module `{name}` has two files: {} and {}",
                sources.name_of(&flat),
                sources.name_of(&nested)
            )),
            (false, false) => Err(format!(
                "module `{name}` is missing: there is no {} or {}",
                sources.name_of(&flat),
                sources.name_of(&nested)
            )),
        }
    }
}

/// Whether the `mod` that `trees` starts with is a macro's `mod $name;`.
pub fn is_named_by_variable(trees: &[Tree]) -> bool {
    (trees.text(1), trees.text(3)) == ("$", ";")
}
