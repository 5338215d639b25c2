//! A compiled paste, or somebody's own command.

use super::{locations, native::stamps, rustc::RustBuild};
use crate::base::files;
use crate::bundle::Bundle;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Something to run.
#[derive(Clone, Default)]
pub struct Program {
    pub command: Vec<String>,
    /// How many of the last words of that are a helper's own arguments.
    pub argument_count: usize,
    /// What it was compiled from, unless it is somebody's own command.
    pub bundle: Option<Arc<Bundle>>,
    /// How a solution was compiled, if that was without overflow checks.
    pub(super) build: Option<Arc<RustBuild>>,
    /// Whether it takes a script, and lets the chooser revise its random values.
    pub is_steerable: bool,
    /// Whether it was built to say from where a panic was called.
    pub shows_backtrace: bool,
}

impl Program {
    pub fn compiled(path: &Path, bundle: &Arc<Bundle>) -> Self {
        Program { bundle: Some(bundle.clone()), ..Program::of(vec![path.display().to_string()]) }
    }

    pub fn of(command: Vec<String>) -> Self {
        Program { command, ..Program::default() }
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
