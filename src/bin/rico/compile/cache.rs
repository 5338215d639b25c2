//! Compiled programs, kept by their source, flags and compiler.
//!
//! A program is built in a private folder and renamed into place, so two runs at once are safe. Its
//! whole key is stored and compared, so a clash of digests costs only a rebuild.

use super::error::BuildError;
use super::locations::PASTE;
use super::toolchain::{build_folder, compiler, Toolchain, DEBUG_VARIABLE};
use crate::base::digest;
use crate::base::files::{self, cannot};
use crate::base::scratch::TempFolder;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How many builds of one program stay, besides those in recent use.
const KEPT: usize = 8;
const RECENT: Duration = Duration::from_secs(600);

const WARNINGS: &str = "warnings";

pub struct CachedBuild<'b> {
    /// Holds the builds of one program.
    pub cache: &'b Path,
    pub toolchain: &'b Toolchain,
    pub flags: &'b [&'b str],
    pub source: &'b str,
    shows_debug: bool,
    pub folder: PathBuf,
    key: String,
}

impl<'b> CachedBuild<'b> {
    pub fn new(
        cache: &'b Path,
        toolchain: &'b Toolchain,
        flags: &'b [&'b str],
        source: &'b str,
        shows_debug: bool,
    ) -> Self {
        let shows_debug = shows_debug && source.contains(DEBUG_VARIABLE);
        let key = format!(
            "{}\n{flags:?} {shows_debug}\n{:?}\n{source}",
            toolchain.identity,
            environment_digest(source)
        );
        CachedBuild {
            cache,
            toolchain,
            flags,
            source,
            shows_debug,
            folder: cache.join(format!("{:016x}", digest(&key))),
            key,
        }
    }

    /// The program, built now if it has to be. On a compile error, returns what the compiler said.
    pub fn ensure(&self) -> Result<PathBuf, BuildError> {
        if !self.is_built() {
            self.build()?;
            self.evict();
        }
        let _ = fs::write(self.folder.join("used"), "\n");
        Ok(self.folder.join(program_name()))
    }

    /// What the compiler said of a program that it built.
    pub fn warnings(&self) -> String {
        fs::read_to_string(self.folder.join(WARNINGS)).unwrap_or_default()
    }

    fn is_built(&self) -> bool {
        [&program_name(), WARNINGS].iter().all(|name| self.folder.join(name).is_file())
            && fs::read(self.folder.join("key")).is_ok_and(|key| key == self.key.as_bytes())
    }

    fn build(&self) -> Result<(), BuildError> {
        let draft = self.compile(self.source).map_err(|error| self.blame(error))?;
        fs::write(draft.0.join("key"), &self.key).map_err(cannot("write in", &draft.0))?;
        // The rename fails if another run has just put the same build there, or a broken one is.
        if fs::rename(&draft.0, &self.folder).is_err() && !self.is_built() {
            let _ = fs::remove_dir_all(&self.folder);
            files::patiently(|| fs::rename(&draft.0, &self.folder))
                .map_err(cannot("write", &self.folder))?;
        }
        Ok(())
    }

    fn compile(&self, source: &str) -> Result<TempFolder, BuildError> {
        let rustc = &self.toolchain.rustc;
        let draft = build_folder(self.cache, source)?;
        let output = compiler(rustc, &draft.0)
            .envs(self.shows_debug.then_some((DEBUG_VARIABLE, "1")))
            .args(self.flags)
            .args(["-o", &program_name(), PASTE])
            .output()
            .map_err(cannot("run", rustc))?;
        let said = String::from_utf8_lossy(&output.stderr);
        match output.status.code() {
            Some(0) => {
                fs::write(draft.0.join(WARNINGS), &*said).map_err(cannot("write in", &draft.0))?;
                Ok(draft)
            }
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
        match self.compile("fn main() {}") {
            Ok(_) => error,
            Err(other) => BuildError::Setup(format!(
                "rustc {} cannot build even an empty program on this machine:\n{}",
                self.toolchain.version,
                other.message()
            )),
        }
    }

    fn evict(&self) {
        let idle_time = |folder: &PathBuf| {
            let used = folder.join("used");
            files::age(if used.exists() { &used } else { folder })
        };
        let mut builds = files::entries(self.cache).unwrap_or_default();
        builds.sort_by_cached_key(idle_time);
        for old in builds.iter().skip(KEPT) {
            if idle_time(old) > RECENT {
                let _ = fs::remove_dir_all(old);
            }
        }
    }
}

fn program_name() -> String {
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
