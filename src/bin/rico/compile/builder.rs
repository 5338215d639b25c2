//! Building solutions, and keeping what a command builds so that it is built once.

use super::cache::CachedBuild;
use super::error::BuildError;
use super::msrv::{self, Lint};
use super::notices::{self, Notice};
use super::paste::paste_of;
use super::program::Program;
use super::toolchain::{self, Toolchain};
use super::{fitness, messages, provided};
use crate::base::files;
use crate::bundle::{Bundle, Layout};
use crate::package::Package;
use crate::problem::Problem;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

/// How solutions are bundled and compiled.
#[derive(Clone, Copy, Default)]
pub struct Profile {
    /// With overflow checks and debug assertions.
    pub is_checked: bool,
    pub layout: Layout,
    /// With `debug!` on, though the build is the judge's.
    pub shows_debug: bool,
}

/// A paste that is fit to submit.
pub struct Checked {
    pub program: Program,
    /// The version of the compiler that said so.
    pub compiler: String,
    /// Its judge, and the edition to pick there if there is a choice.
    pub destination: String,
    /// The compiler's own, and where this build is not as the judge's will be.
    pub warnings: Vec<String>,
    pub notices: Vec<Notice>,
}

/// Values worked out once, by the first thread to ask.
pub(super) struct Memo<V>(Mutex<HashMap<PathBuf, Arc<OnceLock<V>>>>);

impl<V: Clone> Memo<V> {
    pub fn get(&self, key: &Path, make: impl FnOnce() -> V) -> V {
        let cell = self.0.lock().expect("no holder panics").entry(key.into()).or_default().clone();
        cell.get_or_init(make).clone()
    }
}

/// Builds for one command, or one round of `--watch`.
pub struct Builder {
    toolchains: Memo<Result<Arc<Toolchain>, String>>,
    /// All but the solutions.
    pub(super) programs: Memo<Result<Program, String>>,
    profile: Profile,
}

impl Builder {
    pub fn new(profile: Profile) -> Self {
        Builder { toolchains: Memo(Mutex::default()), programs: Memo(Mutex::default()), profile }
    }

    pub(super) fn toolchain(
        &self,
        minor: Option<u32>,
        package: &Package,
    ) -> Result<Arc<Toolchain>, String> {
        let rustc = toolchain::choose(minor);
        self.toolchains.get(&rustc, || Toolchain::probe(&rustc, &package.home).map(Arc::new))
    }

    /// Bundles a solution to `target/submit/`, and checks that very text.
    pub fn solution(&self, problem: &Problem) -> Result<Checked, BuildError> {
        let package = problem.package();
        let bundled = std::thread::scope(|scope| {
            // Asking the compiler for its version takes as long as bundling does.
            scope.spawn(|| self.toolchain(problem.rust(), package));
            paste_of(problem, self.profile.layout)
        });
        let bundle = bundled.map_err(|fault| {
            problem.located.discard_submission();
            BuildError::Source(fault)
        })?;
        let submission = package.submission(problem.id());
        if !std::fs::read(&submission).is_ok_and(|old| old == bundle.text.as_bytes()) {
            files::replace(&submission, &bundle.text)?;
        }
        self.check(problem, Arc::new(bundle), &package.work("builds").join(problem.id()))
    }

    /// Holds a paste against its judge's size limit and compiler. Builds are kept in `cache`.
    pub fn check(
        &self,
        problem: &Problem,
        bundle: Arc<Bundle>,
        cache: &Path,
    ) -> Result<Checked, BuildError> {
        let (site, rust) = (problem.site, problem.rust());
        let too_long = fitness::check_size(site, &bundle.text)?;
        let toolchain = self.toolchain(rust, problem.package())?;
        let (edition, mismatch) = fitness::edition(problem, &toolchain);
        let mut flags = [&["--edition", edition], site.flags].concat();
        if self.profile.is_checked {
            flags.extend(["-C", "overflow-checks=on", "-C", "debug-assertions=on"]);
        }
        let mut linking = provided::flags(
            problem.package(),
            &problem.package().krate,
            &bundle.imports,
            &toolchain,
        )?;
        linking.extend(toolchain.stack_flags(problem.stack_bytes()));
        flags.extend(linking.iter().map(String::as_str));
        let build =
            CachedBuild::new(cache, &toolchain, &flags, &bundle.text, self.profile.shows_debug);
        let (built, lint) = build_and_lint(&build, rust.filter(|&rust| toolchain.minor > rust));

        let compiler = format!("rustc {}", toolchain.version);
        let judge = match rust {
            Some(rust) => format!("{} has 1.{rust}", site.name),
            None => format!("for {}", site.name),
        };
        let program = match built {
            Err(BuildError::Source(said)) => {
                let mut text = format!("{compiler} ({judge}) refuses the paste:\n");
                text += &messages::errors(&said, &bundle, problem);
                if let Some(note) = fitness::edition_note(problem, &bundle, edition).or(mismatch) {
                    text += &format!("note: {note}");
                }
                return Err(BuildError::Source(text));
            }
            built => Program::compiled(&built?, &bundle),
        };
        if let Lint::NewerCalls(report) = &lint {
            return Err(BuildError::Source(format!(
                "{compiler} accepts the paste, but {judge}, and clippy finds newer calls:\n{}",
                messages::errors(report, &bundle, problem)
            )));
        }
        let mut warnings = messages::own_warnings(&build.warnings(), &bundle, problem);
        warnings.extend(provided::other_versions(problem, &bundle.imports));
        warnings.extend(too_long);
        warnings.extend(fitness::doubts(site, &bundle.text));
        let about_edition = fitness::library_too_new(problem, &bundle, edition).or(mismatch);
        let mut notices = Vec::from_iter(about_edition.map(Notice::Warning));
        notices.extend(notices::about_compiler(problem, &toolchain, &lint));
        let mut destination = site.name.to_owned();
        if site.needs_a_pick(&problem.package().edition) {
            destination += &format!(" (pick Rust {edition} there)");
        }
        Ok(Checked { program, compiler, destination, warnings, notices })
    }
}

/// Builds a paste, and meanwhile looks for calls that are newer than Rust 1.`older`.
fn build_and_lint(build: &CachedBuild, older: Option<u32>) -> (Result<PathBuf, BuildError>, Lint) {
    let mark = |rust: u32| build.folder.join(format!("fits-1.{rust}"));
    let Some(rust) = older.filter(|&rust| !mark(rust).exists()) else {
        return (build.ensure(), Lint::Clean);
    };
    let (built, lint) = std::thread::scope(|scope| {
        let linter = scope
            .spawn(|| msrv::lint(build.toolchain, rust, build.flags, build.source, build.cache));
        (build.ensure(), linter.join().unwrap_or(Lint::NoClippy))
    });
    if let Lint::Clean = lint {
        let _ = std::fs::write(mark(rust), "");
    }
    (built, lint)
}
