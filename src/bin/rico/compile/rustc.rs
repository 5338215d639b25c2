//! One source file through rustc, kept by its text, flags and compiler.

use super::error::BuildError;
use super::locations::PASTE;
use super::toolchain::{build_folder, compiler, Toolchain, DEBUG_VARIABLE};
use crate::base::files::{self, cannot};
use crate::base::{cache::Cache, digest};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const WARNINGS: &str = "warnings";

#[derive(Clone)]
pub struct RustBuild {
    pub cache: Cache,
    pub toolchain: Arc<Toolchain>,
    pub flags: Vec<String>,
    pub shows_debug: bool,
}

/// A program's folder in the cache.
pub struct Built(pub PathBuf);

impl Built {
    pub fn program(&self) -> PathBuf {
        self.0.join(program_name())
    }

    /// What the compiler said of it.
    pub fn warnings(&self) -> String {
        std::fs::read_to_string(self.0.join(WARNINGS)).unwrap_or_default()
    }
}

impl RustBuild {
    pub fn with(mut self, flags: &[&str]) -> Self {
        self.flags.extend(flags.iter().map(|flag| flag.to_string()));
        self
    }

    pub fn key(&self, source: &str) -> String {
        let shows_debug = self.shows_debug && source.contains(DEBUG_VARIABLE);
        let (identity, environment) = (&self.toolchain.identity, environment_digest(source));
        format!("{identity}\n{:?} {shows_debug}\n{environment:?}\n{source}", self.flags)
    }

    /// The program, built now if it has to be. On a compile error, returns what the compiler said.
    pub fn ensure(&self, source: &str) -> Result<Built, BuildError> {
        let fill = |folder: &Path| {
            files::replace(&folder.join(PASTE), source)?;
            self.compile(folder).map_err(|error| self.blame(error))
        };
        self.cache.entry(&self.key(source), &program_name(), fill).map(Built)
    }

    /// The folder holds the source and nothing else, as at a judge.
    fn compile(&self, folder: &Path) -> Result<(), BuildError> {
        let rustc = &self.toolchain.rustc;
        // The debug information of std is nine tenths of a program's size.
        let is_stripped = self.toolchain.minor >= 70
            && !self.flags.iter().any(|flag| flag.starts_with("-Cdebuginfo"));
        let output = compiler(rustc, folder)
            .envs(self.shows_debug.then_some((DEBUG_VARIABLE, "1")))
            .args(&self.flags)
            .args(is_stripped.then_some("-Cstrip=debuginfo"))
            .args(["-o", &program_name(), PASTE])
            .output()
            .map_err(cannot("run", rustc))?;
        let said = String::from_utf8_lossy(&output.stderr);
        match output.status.code() {
            Some(0) => Ok(files::replace(&folder.join(WARNINGS), &*said)?),
            Some(_) => Err(BuildError::Source(said.into())),
            None => {
                Err(BuildError::Setup(format!("rustc was stopped ({})\n{said}", output.status)))
            }
        }
    }

    /// An error with no place in the source is the machine's, if an empty program fails as well.
    fn blame(&self, error: BuildError) -> BuildError {
        let BuildError::Source(message) = &error else { return error };
        if message.contains(&format!("{PASTE}:")) {
            return error;
        }
        let empty = build_folder(&self.cache.folder, "fn main() {}").map_err(BuildError::Setup);
        match empty.and_then(|folder| self.compile(&folder.0)) {
            Ok(()) => error,
            Err(other) => BuildError::Setup(format!(
                "rustc {} cannot build even an empty program on this machine:\n{}",
                self.toolchain.version,
                other.message()
            )),
        }
    }
}

pub(super) fn program_name() -> String {
    format!("program{}", std::env::consts::EXE_SUFFIX)
}

/// Stands for the environment, if the source may read that while it is compiled.
fn environment_digest(source: &str) -> Option<u64> {
    let source = source.replace(&format!("option_env!(\"{DEBUG_VARIABLE}\")"), "");
    let calls_env = source.split("env").skip(1).any(|rest| rest.trim_start().starts_with('!'));
    if !calls_env && !source.contains("option_env") {
        return None;
    }
    let mut variables: Vec<_> = std::env::vars_os().collect();
    variables.sort();
    Some(digest(format!("{variables:?}")))
}
