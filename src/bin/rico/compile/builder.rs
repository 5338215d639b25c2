//! Building solutions, and keeping what a command builds so that it is built once.

use super::error::BuildError;
use super::msrv::{self, Lint};
use super::notices::{self, Notice};
use super::paste::paste_of;
use super::program::Program;
use super::rustc::{Built, RustBuild};
use super::toolchain::{self, Toolchain};
use super::{fitness, messages, provided};
use crate::base::{cache::Cache, files, parallel::Turns, progress};
use crate::bundle::{Bundle, Layout};
use crate::package::Package;
use crate::problem::Problem;
use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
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
    /// What the paste needs and the judge lacks, though it builds here.
    pub doubts: Vec<String>,
    pub notices: Vec<Notice>,
}

/// Values worked out once, by the first thread to ask.
pub(super) struct Memo<V>(Mutex<HashMap<String, Arc<OnceLock<V>>>>);

impl<V: Clone> Memo<V> {
    pub fn get(&self, key: &str, make: impl FnOnce() -> V) -> V {
        let cell = self.0.lock().expect("no holder panics").entry(key.into()).or_default().clone();
        cell.get_or_init(make).clone()
    }
}

/// Builds for one command, or one round of `--watch`.
pub struct Builder {
    toolchains: Memo<Result<Arc<Toolchain>, String>>,
    /// All but the solutions.
    pub(super) programs: Memo<Result<Program, String>>,
    /// One for each compiler that may run at once.
    pub(super) turns: Turns,
    /// Whether enough C++ is to be built to pay for precompiled headers.
    pub precompiles: AtomicBool,
    profile: Profile,
}

impl Builder {
    pub fn new(profile: Profile, jobs: usize) -> Self {
        Builder {
            toolchains: Memo(Mutex::default()),
            programs: Memo(Mutex::default()),
            turns: Turns::new(jobs),
            precompiles: AtomicBool::new(false),
            profile,
        }
    }

    pub fn is_checked(&self) -> bool {
        self.profile.is_checked
    }

    pub(super) fn toolchain(
        &self,
        minor: Option<u32>,
        package: &Package,
    ) -> Result<Arc<Toolchain>, String> {
        let rustc = toolchain::choose(minor);
        self.toolchains
            .get(&rustc.to_string_lossy(), || Toolchain::probe(&rustc, &package.home).map(Arc::new))
    }

    /// Bundles a solution to `target/submit/`, and checks that very text.
    pub fn solution(&self, problem: &Problem, stack_bytes: u64) -> Result<Checked, BuildError> {
        let package = problem.package();
        let bundled = std::thread::scope(|scope| {
            // Asking the compiler for its version takes as long as bundling does.
            scope.spawn(|| self.toolchain(problem.rust(), package));
            paste_of(problem, self.profile.layout)
        });
        let bundle = bundled.map_err(|fault| {
            problem.located.discard_submission();
            match package.krate.dependencies.resolved.get() {
                Some(Err(_)) => BuildError::Setup(fault),
                _ => BuildError::Source(fault),
            }
        })?;
        let submission = package.submission(problem.id());
        if !std::fs::read(&submission).is_ok_and(|old| old == bundle.text.as_bytes()) {
            files::replace(&submission, &bundle.text)?;
        }
        self.check(problem, Arc::new(bundle), package.cache(), stack_bytes)
    }

    /// Holds a paste against its judge's size limit and compiler.
    pub fn check(
        &self,
        problem: &Problem,
        bundle: Arc<Bundle>,
        cache: Cache,
        stack_bytes: u64,
    ) -> Result<Checked, BuildError> {
        let (site, rust) = (problem.site, problem.rust());
        let too_long = fitness::check_size(site, &bundle.text)?;
        let toolchain = self.toolchain(rust, problem.package())?;
        let (edition, mismatch) = fitness::edition(problem, &toolchain);
        let package = problem.package();
        let imports = || provided::flags(package, &package.krate, &bundle.imports, &toolchain);
        let mut flags = self.turns.take(imports)?;
        flags.extend(toolchain.stack_flags(stack_bytes));
        let shows_debug = self.profile.shows_debug;
        let mut build = RustBuild { cache, toolchain: toolchain.clone(), flags, shows_debug };
        build = build.with(&["--edition", edition]).with(site.flags);
        if self.profile.is_checked {
            build = build.with(&["-C", "overflow-checks=on", "-C", "debug-assertions=on"]);
        }
        let older = rust.filter(|&rust| toolchain.minor > rust);
        let (built, lint) =
            progress::named(problem.id(), || self.build_and_lint(&build, &bundle.text, older));

        let compiler = format!("rustc {}", toolchain.version);
        let judge = match rust {
            Some(rust) => format!("{} has 1.{rust}", site.name),
            None => format!("for {}", site.name),
        };
        let built = match built {
            Err(BuildError::Source(said)) => {
                let mut text = format!("{compiler} ({judge}) refuses the paste:\n");
                text += &messages::errors(&said, &bundle, problem);
                if let Some(note) = fitness::edition_note(problem, &bundle, edition).or(mismatch) {
                    text += &format!("note: {note}");
                }
                return Err(BuildError::Source(text));
            }
            built => built?,
        };
        if let Lint::NewerCalls(report) = &lint {
            return Err(BuildError::Source(format!(
                "{compiler} accepts the paste, but {judge}, and clippy finds newer calls:\n{}",
                messages::errors(report, &bundle, problem)
            )));
        }
        let mut warnings = messages::own_warnings(&built.warnings(), &bundle, problem);
        warnings.extend(provided::other_versions(problem, &bundle.imports));
        warnings.extend(too_long);
        let (signs, mut doubts) = fitness::misfits(site, &bundle.text);
        warnings.extend(signs);
        doubts.extend(provided::forks(problem, &bundle.imports));
        let about_edition = fitness::library_too_new(problem, &bundle, edition).or(mismatch);
        let mut notices = Vec::from_iter(about_edition.map(Notice::Warning));
        notices.extend(notices::about_compiler(problem, &toolchain, &lint));
        let mut destination = site.name.to_owned();
        if site.needs_a_pick(&problem.package().edition) {
            destination += &format!(" (pick Rust {edition} there)");
        }
        let mut program = Program::compiled(&built.program(), &bundle);
        program.build = Some(Arc::new(build)).filter(|_| !self.profile.is_checked);
        Ok(Checked { program, compiler, destination, warnings, doubts, notices })
    }

    /// A solution built again so that an overflow panics, unless it does so already. One that is
    /// traced is not optimised, since that would merge the lines of its backtrace.
    pub fn with_overflow_checks(&self, solution: &Program, is_traced: bool) -> Option<Program> {
        let (build, bundle) = (solution.build.as_deref()?, solution.bundle.as_ref()?);
        let mut build = build.clone().with(&["-C", "overflow-checks=on"]);
        if is_traced {
            build.flags.retain(|flag| flag != "-O");
            build = build.with(&["-Copt-level=0", "-Cdebug-assertions=off", "-Cdebuginfo=1"]);
        }
        let compile = || {
            let built =
                self.turns.take(|| build.ensure(&bundle.text)).map_err(BuildError::message)?;
            Ok(Program {
                shows_backtrace: is_traced,
                ..Program::compiled(&built.program(), bundle)
            })
        };
        self.programs.get(&format!("checked {is_traced} {:?}", solution.command), compile).ok()
    }

    /// Builds a paste, and meanwhile looks for calls that are newer than Rust 1.`older`.
    fn build_and_lint(
        &self,
        build: &RustBuild,
        source: &str,
        older: Option<u32>,
    ) -> (Result<Built, BuildError>, Lint) {
        let compile = || self.turns.take(|| build.ensure(source));
        let mark = |rust: u32| build.cache.path(&build.key(source)).join(format!("fits-1.{rust}"));
        let Some(rust) = older.filter(|&rust| !mark(rust).exists()) else {
            return (compile(), Lint::Clean);
        };
        let lint = || msrv::lint(&build.toolchain, rust, &build.flags, source, &build.cache.folder);
        let (built, lint) = std::thread::scope(|scope| {
            let linter = scope.spawn(|| self.turns.take(lint));
            (compile(), linter.join().unwrap_or(Lint::NoClippy))
        });
        if let Lint::Clean = lint {
            let _ = std::fs::write(mark(rust), "");
        }
        (built, lint)
    }
}
