//! `--copy`

use crate::base::{clipboard, files, terminal::Stream, Error};
use crate::problem::Problem;
use std::path::Path;

/// Copies a paste, and says where to submit it. `kept` is a file that has it too.
pub fn copy(problem: &Problem, paste: &str, kept: Option<&Path>) -> Result<(), Error> {
    let copied = clipboard::copy(paste);
    if let Ok(how) = &copied {
        Stream::Err.say(how);
    }
    if let Some(url) = problem.submit_url() {
        Stream::Err.say(&format!("submit it at {url}"));
    }
    let kept =
        kept.map_or(String::new(), |path| format!("; the paste is in {}", files::shown(path)));
    copied.map(drop).map_err(|cause| format!("nothing was copied: {cause}{kept}").into())
}
