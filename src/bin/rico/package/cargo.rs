//! Asking cargo.

use crate::base::json::Json;
use std::path::Path;
use std::process::{Command, Stdio};

pub fn command(root: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(root).stdin(Stdio::null());
    command
}

/// What the command prints, or why it failed.
pub fn output_of(command: &mut Command) -> Result<String, String> {
    let verb = command.get_args().next().unwrap_or_default().to_string_lossy().into_owned();
    let output = command.output().map_err(|error| format!("cannot run cargo: {error}"))?;
    if !output.status.success() {
        return Err(format!(
            "`cargo {verb}` fails:\n{}",
            String::from_utf8_lossy(&output.stderr).trim_end()
        ));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

pub fn metadata(root: &Path, flags: &[&str]) -> Result<String, String> {
    output_of(command(root).args(["metadata", "--format-version", "1"]).args(flags))
}

pub fn parse(text: &str) -> Result<Json, String> {
    Json::parse_up_to(text, usize::MAX).map_err(|cause| format!("cargo printed {cause}"))
}
