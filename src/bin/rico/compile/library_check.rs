//! Whether a copy of a library type-checks, and the programs that use it, for `rico update`.

use super::provided;
use super::toolchain::{choose, compiler, Toolchain};
use crate::base::json::Json;
use crate::base::{files, scratch::TempFolder};
use crate::bundle::{Crate, Use};
use crate::package::{carried::LIBRARY, Package};
use std::path::{Path, PathBuf};
use std::process::Command;

/// One error of rustc's.
pub struct CompileError {
    pub message: String,
    /// The file, as rustc names it, and the line.
    pub place: Option<(PathBuf, usize)>,
    /// The code that it underlines.
    pub marked: Vec<String>,
    /// The whole lines of that code.
    pub lines: Vec<String>,
}

pub struct LibraryCheck {
    toolchain: Toolchain,
    flags: Vec<String>,
    scratch: PathBuf,
}

impl LibraryCheck {
    /// `is_own` is whether it is the package's own library, which has its edition, features and
    /// dependencies. An error means that the compiler cannot be relied on.
    pub fn new(package: &Package, is_own: bool) -> Result<Self, String> {
        let toolchain = Toolchain::probe(&choose(None), &package.root)?;
        let mut check = LibraryCheck { toolchain, flags: Vec::new(), scratch: package.scratch() };
        if is_own {
            check.flags = language_flags(&package.edition, &package.krate);
            if let Some(resolved) = package.krate.resolve() {
                let direct = &resolved.as_ref().map_err(String::clone)?.direct;
                check.flags.extend(check.dependency_flags(package, direct)?);
            }
        } else {
            check.flags = language_flags("2021", &Crate::default());
        }
        let folder = check.folder()?;
        files::replace(&folder.0.join("empty.rs"), "")?;
        if !check.errors(&folder.0, "empty.rs")?.is_empty() {
            return Err(format!(
                "rustc {} cannot check even an empty library here",
                check.toolchain.version
            ));
        }
        Ok(check)
    }

    /// A place for a copy.
    pub fn folder(&self) -> Result<TempFolder, String> {
        TempFolder::within(&self.scratch)
    }

    /// `root` is the library's root file, from `folder`. With no errors, its metadata is left there.
    pub fn errors(&self, folder: &Path, root: &str) -> Result<Vec<CompileError>, String> {
        let mut command = self.rustc(folder);
        errors_of(command.args(&self.flags).args([
            "--crate-type",
            "lib",
            "--crate-name",
            LIBRARY,
            root,
        ]))
    }

    pub(super) fn rustc(&self, folder: &Path) -> Command {
        let mut command = compiler(&self.toolchain.rustc, folder);
        command.args(["--emit", "metadata", "--cap-lints", "allow", "--error-format", "json"]);
        command
    }

    /// Has cargo build these dependencies of the package's.
    pub(super) fn dependency_flags(
        &self,
        package: &Package,
        uses: &[Use],
    ) -> Result<Vec<String>, String> {
        provided::flags(package, &package.krate, uses, &self.toolchain)
    }
}

pub(super) fn language_flags(edition: &str, krate: &Crate) -> Vec<String> {
    let features = krate.features.iter().map(|feature| format!("--cfg=feature={feature:?}"));
    features.chain([format!("--edition={edition}")]).collect()
}

/// Runs rustc. The list is empty only if it succeeds.
pub(super) fn errors_of(command: &mut Command) -> Result<Vec<CompileError>, String> {
    let output = command.output().map_err(files::cannot("run", command.get_program().as_ref()))?;
    match output.status.code() {
        Some(0) => return Ok(Vec::new()),
        Some(1) => {}
        _ => return Err(format!("rustc itself failed ({})", output.status)),
    }
    let text = String::from_utf8_lossy(&output.stderr);
    let messages = text.lines().flat_map(Json::parse);
    let errors = messages.filter(|message| message.get("level").text() == Some("error"));
    let mut errors: Vec<CompileError> = errors.map(|message| CompileError::of(&message)).collect();
    if errors.iter().any(|error| error.place.is_some()) {
        // The others only count these.
        errors.retain(|error| error.place.is_some());
    } else if errors.is_empty() {
        errors.push(CompileError { message: text.trim().into(), ..CompileError::of(&Json::Null) });
    }
    Ok(errors)
}

impl CompileError {
    fn of(diagnostic: &Json) -> Self {
        let message = diagnostic.get("message").text().unwrap_or_default().into();
        let mut error =
            CompileError { message, place: None, marked: Vec::new(), lines: Vec::new() };
        let number = |json: &Json| match json {
            Json::Number(number) => *number as usize,
            _ => 0,
        };
        for mut span in diagnostic.get("spans").items() {
            let is_primary = matches!(span.get("is_primary"), Json::Bool(true));
            // What the user wrote is the call of a macro, and not its body.
            while span.get("expansion").get("span").get("file_name").text().is_some() {
                span = span.get("expansion").get("span");
            }
            if let Some(file) = span.get("file_name").text().filter(|_| is_primary) {
                error.place.get_or_insert((file.into(), number(span.get("line_start"))));
            }
            for part in span.get("text").items() {
                let line = part.get("text").text().unwrap_or_default();
                let [start, end] = ["highlight_start", "highlight_end"]
                    .map(|key| number(part.get(key)).saturating_sub(1));
                error.marked.push(line.chars().take(end).skip(start).collect());
                error.lines.push(line.into());
            }
        }
        error
    }
}
