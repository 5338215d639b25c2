//! What the bundler needs to know of a package.

use std::path::PathBuf;

#[derive(Debug, Default)]
pub struct Crate {
    pub root: PathBuf,
    /// The library's root file, if there is one.
    pub library: Option<PathBuf>,
    pub library_name: String,
    /// The features that are on by default.
    pub features: Vec<String>,
    /// What cargo would give `env!`.
    pub variables: Vec<(String, String)>,
    /// Whether a paste indents the library with a tab for every four spaces, which saves a tenth of it.
    pub pastes_tabs: bool,
}

impl Crate {
    pub(super) fn variable(&self, name: &str) -> Option<String> {
        self.variables.iter().find(|(known, _)| known == name).map(|(_, value)| value.clone())
    }
}
