//! A compiled paste, or somebody's own command.

use super::locations;
use crate::bundle::Bundle;
use std::sync::Arc;

/// Something to run.
#[derive(Clone)]
pub struct Program {
    pub command: Vec<String>,
    /// What it was compiled from, unless it is somebody's own command.
    pub bundle: Option<Arc<Bundle>>,
}

impl Program {
    pub fn with(&self, arguments: impl IntoIterator<Item = String>) -> Vec<String> {
        self.command.iter().cloned().chain(arguments).collect()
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
