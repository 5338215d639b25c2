//! From a problem to a program: bundled, then compiled alone as its judge would.

mod cache;
mod fitness;
mod locations;
mod program;
mod too_new;
mod toolchain;

pub use fitness::edition_mismatch;
pub use program::Program;

use crate::base::{files, text::suggestion};
use crate::bundle::{bundle, Bundle};
use crate::package::Package;
use crate::problem::{Problem, Support};
use cache::Entry;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use too_new::Finding;
use toolchain::Toolchain;

/// What the compiler knows every paste as.
pub const PASTE: &str = "paste.rs";

#[derive(Clone)]
pub enum BuildError {
    /// The source is at fault: a compile error.
    Source(String),
    /// The machine or the package is.
    Setup(String),
}

impl From<String> for BuildError {
    fn from(cause: String) -> Self {
        BuildError::Setup(cause)
    }
}

impl BuildError {
    pub fn message(self) -> String {
        let (BuildError::Source(message) | BuildError::Setup(message)) = self;
        message
    }
}

/// A paste that is fit to submit.
pub struct Checked {
    pub program: Program,
    /// Which compiler said so.
    pub checked_by: String,
}

/// Values worked out once, by the first thread to ask.
struct Memo<V>(Mutex<HashMap<PathBuf, Arc<OnceLock<V>>>>);

impl<V: Clone> Memo<V> {
    fn get(&self, key: &Path, make: impl FnOnce() -> V) -> V {
        let cell = self.0.lock().expect("no holder panics").entry(key.into()).or_default().clone();
        cell.get_or_init(make).clone()
    }
}

/// Builds for one command, or one round of `--watch`.
pub struct Builder {
    toolchains: Memo<Result<Arc<Toolchain>, String>>,
    support: Memo<Result<Program, String>>,
    /// With overflow checks and debug assertions.
    is_checked: bool,
}

impl Builder {
    pub fn new(is_checked: bool) -> Self {
        Builder { toolchains: Memo(Mutex::default()), support: Memo(Mutex::default()), is_checked }
    }

    fn toolchain(&self, minor: Option<u32>, package: &Package) -> Result<Arc<Toolchain>, String> {
        let rustc = toolchain::choose(minor);
        self.toolchains.get(&rustc, || Toolchain::probe(&rustc, &package.root).map(Arc::new))
    }

    /// Bundles a solution to `target/submit/`, and checks that very text.
    pub fn solution(&self, problem: &Problem) -> Result<Checked, BuildError> {
        let submission = problem.package.submission(&problem.id);
        let bundled = std::thread::scope(|scope| {
            // Asking the compiler for its version takes as long as bundling does.
            scope.spawn(|| self.toolchain(Some(problem.site.rust), &problem.package));
            bundle(&problem.package.krate, &problem.path, false)
        });
        let bundle = bundled.map_err(|cause| {
            // An older paste must not pass for this one.
            let _ = std::fs::remove_file(&submission);
            BuildError::Source(cause)
        })?;
        if !std::fs::read(&submission).is_ok_and(|old| old == bundle.text.as_bytes()) {
            files::replace(&submission, &bundle.text)?;
        }
        self.check(problem, Arc::new(bundle), problem.package.work("builds").join(&problem.id))
    }

    /// Holds a paste against its judge's size limit and compiler. Builds are kept in `shelf`.
    pub fn check(
        &self,
        problem: &Problem,
        bundle: Arc<Bundle>,
        shelf: PathBuf,
    ) -> Result<Checked, BuildError> {
        let (site, source) = (problem.site, &bundle.text);
        fitness::check_size(site, source)?;
        let toolchain = self.toolchain(Some(site.rust), &problem.package)?;
        let mut flags = [&["--edition", site.edition], site.flags].concat();
        if self.is_checked {
            flags.extend(["-C", "overflow-checks=on", "-C", "debug-assertions=on"]);
        }
        let entry = Entry::new(shelf.clone(), &toolchain, &flags, source);
        let passed = entry.folder.join(format!("fits-1.{}", site.rust));
        let is_newer = toolchain.minor > site.rust;
        let (built, finding) = std::thread::scope(|scope| {
            let look = (is_newer && !passed.exists()).then(|| {
                scope.spawn(|| too_new::look(&toolchain, site.rust, &flags, source, &shelf))
            });
            (
                build(&entry, &toolchain, &flags, &bundle),
                look.map_or(Finding::Nothing, |look| look.join().unwrap_or(Finding::NoClippy)),
            )
        });
        let judge = format!("{} has 1.{}", site.name, site.rust);
        let mut checked_by = format!("rustc {} ({judge})", toolchain.version);
        let program = built.map_err(|error| match error {
            BuildError::Source(message) => {
                BuildError::Source(format!("{checked_by} refuses the paste:\n{message}"))
            }
            setup => setup,
        })?;
        match finding {
            Finding::Calls(report) => {
                let report = locations::restore(&report, &bundle);
                return Err(BuildError::Source(format!(
                    "rustc {} accepts the paste, but {judge}, \
                     and clippy finds newer calls:\n{report}",
                    toolchain.version
                )));
            }
            Finding::Nothing if is_newer => {
                let _ = std::fs::write(passed, "");
                checked_by = format!("rustc {} and clippy ({judge})", toolchain.version);
            }
            Finding::Nothing => {}
            Finding::NoClippy => {
                checked_by += &format!(
                    "; with no clippy, newer calls go unnoticed: `rustup toolchain install 1.{}`",
                    site.rust
                )
            }
        }
        Ok(Checked { program, checked_by })
    }

    /// Builds a program in `bins/support/`. It is never submitted, so today's Rust will do.
    pub fn support(
        &self,
        package: &Package,
        role: &str,
        support: &Support,
    ) -> Result<Program, String> {
        let (name, path) = (&support.name, package.support(&support.name));
        if !path.is_file() {
            return Err(format!(
                "the {role} `{name}` is missing (no file {}){}",
                files::shown(&path),
                suggestion(name, package.support_names())
            ));
        }
        let program = self.support.get(&path, || {
            let bundle = Arc::new(bundle(&package.krate, &path, false)?);
            let toolchain = self.toolchain(None, package)?;
            let flags = ["--edition", package.edition.as_str().max("2018"), "-O"];
            let entry =
                Entry::new(package.work("support").join(name), &toolchain, &flags, &bundle.text);
            build(&entry, &toolchain, &flags, &bundle).map_err(BuildError::message)
        });
        let program =
            program.map_err(|cause| format!("the {role} `{name}` does not build:\n{cause}"))?;
        Ok(Program { command: program.with(support.arguments.clone()), ..program })
    }
}

fn build(
    entry: &Entry,
    toolchain: &Toolchain,
    flags: &[&str],
    bundle: &Arc<Bundle>,
) -> Result<Program, BuildError> {
    if !entry.is_built() {
        entry.build(toolchain, flags, &bundle.text).map_err(|error| match error {
            BuildError::Source(message) => BuildError::Source(locations::restore(&message, bundle)),
            setup => setup,
        })?;
    }
    entry.note_use();
    Ok(Program {
        command: vec![entry.program().display().to_string()],
        bundle: Some(bundle.clone()),
    })
}
