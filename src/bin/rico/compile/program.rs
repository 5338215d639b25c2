//! A compiled paste, or somebody's own command.

use super::{foreign::stamps, locations};
use crate::base::files;
use crate::bundle::Bundle;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Something to run.
#[derive(Clone)]
pub struct Program {
    pub command: Vec<String>,
    /// What it was compiled from, unless it is somebody's own command.
    pub bundle: Option<Arc<Bundle>>,
}

impl Program {
    pub fn compiled(path: &Path, bundle: &Arc<Bundle>) -> Self {
        Program { command: vec![path.display().to_string()], bundle: Some(bundle.clone()) }
    }

    pub fn with(&self, arguments: impl IntoIterator<Item = String>) -> Vec<String> {
        self.command.iter().cloned().chain(arguments).collect()
    }

    /// A text that changes whenever the program may print something else.
    pub fn identity(&self) -> String {
        let mut paths: Vec<PathBuf> = self.command.iter().map(PathBuf::from).collect();
        let is_script = |path: &PathBuf| files::stem(path, "py").is_some();
        // A script may import those beside it.
        if let Some(folder) =
            paths.iter().find(|path| is_script(path)).and_then(|path| path.parent())
        {
            let mut scripts = files::entries(folder).unwrap_or_default();
            scripts.retain(is_script);
            scripts.sort();
            paths.extend(scripts);
        }
        stamps(paths.iter())
    }

    /// Its stderr, with panics pointing at the user's own files.
    pub fn restore(&self, stderr: &[u8]) -> String {
        let text = String::from_utf8_lossy(stderr);
        match &self.bundle {
            Some(bundle) => locations::restore_places(&text, bundle),
            None => text.into(),
        }
    }
}
