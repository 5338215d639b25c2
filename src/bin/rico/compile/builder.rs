//! Building solutions, and keeping what a command builds so that it is built once.

use super::cache::CachedBuild;
use super::error::BuildError;
use super::msrv::{self, Lint};
use super::program::Program;
use super::toolchain::{self, Toolchain};
use super::{fitness, locations, provided};
use crate::base::files;
use crate::bundle::{bundle, Bundle, Layout};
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
    /// Which compiler said so, and what it could not check.
    pub checked_by: String,
    /// Where this build is not as the judge's will be.
    pub warnings: Vec<String>,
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
        self.toolchains.get(&rustc, || Toolchain::probe(&rustc, &package.root).map(Arc::new))
    }

    /// Bundles a solution to `target/submit/`, and checks that very text.
    pub fn solution(&self, problem: &Problem) -> Result<Checked, BuildError> {
        let package = problem.package();
        let bundled = std::thread::scope(|scope| {
            // Asking the compiler for its version takes as long as bundling does.
            scope.spawn(|| self.toolchain(Some(problem.rust()), package));
            bundle(&package.krate, &problem.located.path, self.profile.layout, &problem.provided)
        });
        let bundle = bundled.map_err(|fault| {
            problem.located.discard_submission();
            BuildError::Source(fault.to_string())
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
        fitness::check_size(site, &bundle.text)?;
        let toolchain = self.toolchain(Some(rust), problem.package())?;
        let (edition, warning) = fitness::edition(problem, &toolchain);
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
        let lint_passed = build.folder.join(format!("fits-1.{}", rust));
        let needs_lint = toolchain.minor > rust && !lint_passed.exists();
        let (built, lint) = std::thread::scope(|scope| {
            let linter = needs_lint
                .then(|| scope.spawn(|| msrv::lint(&toolchain, rust, &flags, &bundle.text, cache)));
            let built = compile(&build, &bundle);
            (built, linter.map_or(Lint::Clean, |linter| linter.join().unwrap_or(Lint::NoClippy)))
        });

        let compiler = format!("rustc {}", toolchain.version);
        let judge = format!("{} has 1.{}", site.name, rust);
        let program = built.map_err(|error| match error {
            BuildError::Source(message) => {
                let note =
                    warning.as_ref().map_or(String::new(), |warning| format!("note: {warning}"));
                BuildError::Source(format!(
                    "{compiler} ({judge}) refuses the paste:\n{message}{note}"
                ))
            }
            setup => setup,
        })?;
        match &lint {
            Lint::NewerCalls(report) => {
                let report = locations::restore(report, &bundle);
                return Err(BuildError::Source(format!(
                    "{compiler} accepts the paste, but {judge}, and clippy finds newer calls:\n\
                     {report}"
                )));
            }
            Lint::Clean if needs_lint => {
                let _ = std::fs::write(lint_passed, "");
            }
            Lint::Clean | Lint::NoClippy => {}
        }
        Ok(Checked {
            program,
            checked_by: checked_by(&toolchain, problem, edition, &lint),
            warnings: warning.into_iter().chain(fitness::doubts(site, &bundle.text)).collect(),
        })
    }
}

pub(super) fn compile(build: &CachedBuild, bundle: &Arc<Bundle>) -> Result<Program, BuildError> {
    match build.ensure() {
        Ok(program) => Ok(Program {
            command: vec![program.display().to_string()],
            bundle: Some(bundle.clone()),
        }),
        Err(BuildError::Source(message)) => {
            Err(BuildError::Source(locations::restore(&message, bundle)))
        }
        Err(setup) => Err(setup),
    }
}

fn checked_by(toolchain: &Toolchain, problem: &Problem, edition: &str, lint: &Lint) -> String {
    let (site, rust) = (problem.site, problem.rust());
    let mut text = format!("rustc {}", toolchain.version);
    let is_newer = toolchain.minor > rust;
    let has_clippy = !matches!(lint, Lint::NoClippy);
    if is_newer && has_clippy {
        text += " and clippy";
    }
    text += &format!(" ({} has 1.{}", site.name, rust);
    if site.needs_a_pick(&problem.package().edition) {
        text += &format!("; pick Rust {edition} there");
    }
    text += ")";
    if is_newer {
        let unchecked = if has_clippy {
            "newer syntax and trait impls are"
        } else {
            "with no clippy, newer calls, syntax and trait impls are"
        };
        text += &format!("; {unchecked} not checked until `rustup toolchain install 1.{}`", rust);
    }
    text
}
