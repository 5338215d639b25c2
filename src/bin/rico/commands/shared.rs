//! The flags and steps that several commands have.

use crate::base::{files, parallel, terminal, words, Error};
use crate::cli::{Arguments, Flag};
use crate::compile::{Builder, Program};
use crate::judge::case_files::{materialise, tidied};
use crate::package::Package;
use crate::problem::cases::{no_such_case, Case, CaseFolders};
use crate::problem::{sites::Site, Finder, Located, Problem};
use crate::run::{self, Runner};
use std::path::{Path, PathBuf};

pub const JUDGE: Flag =
    Flag::valued("--judge", "NAME", "boj, codeforces, atcoder, kattis, library-checker or dmoj");
pub const CHECKED: Flag = Flag::switch("--checked", "add overflow checks and debug assertions");
pub const MINIFY: Flag = Flag::switch("--minify", "shrink the library's part of the paste");
pub const JOBS: Flag =
    Flag::valued("--jobs", "N", "how many runs at once (default: one for each core)").or("-j");
pub const CASE: Flag = Flag::valued("--case", "NAME", "only this case; may be repeated");
pub const CASES: Flag =
    Flag::valued("--cases", "DIR", "take NAME.in and NAME.out from this folder instead");
pub const CMD: Flag =
    Flag::valued("--cmd", "COMMAND", "any program in place of the solution; run without a shell");

pub fn parse_site(arguments: &Arguments) -> Result<Option<&'static Site>, Error> {
    let Some(name) = arguments.text(&JUDGE) else { return Ok(None) };
    Site::named(&name).map(Some).map_err(Error::Usage)
}

pub fn parse_jobs(arguments: &Arguments) -> Result<usize, Error> {
    Ok(arguments.number(&JOBS, 1..=1024)?.unwrap_or_else(parallel::cores))
}

pub fn parse_layout(arguments: &Arguments) -> crate::bundle::Layout {
    if arguments.has(&MINIFY) {
        crate::bundle::Layout::Minified
    } else {
        crate::bundle::Layout::AsWritten
    }
}

/// The program that a flag such as `--cmd` gives.
pub fn parse_program(arguments: &Arguments, flag: &Flag) -> Result<Option<Program>, Error> {
    let Some(line) = arguments.text(flag) else { return Ok(None) };
    let command = words::split(&line)
        .map_err(|cause| Error::Usage(format!("{} is wrong: {cause}", flag.name)))?;
    Ok(Some(Program { command, bundle: None }))
}

/// What `--cases` and `--case` ask for.
pub struct CaseSelection {
    pub folder: Option<PathBuf>,
    pub names: Vec<String>,
}

impl CaseSelection {
    pub fn parse(arguments: &Arguments) -> Self {
        CaseSelection { folder: arguments.path(&CASES), names: arguments.all(&CASE) }
    }

    pub fn folders(&self, located: &Located) -> Result<CaseFolders, Error> {
        match &self.folder {
            Some(folder) => CaseFolders::flat(folder),
            None => Ok(located.case_folders()),
        }
    }

    /// Refuses a name that none of the cases has.
    pub fn check_names<'c>(
        &self,
        cases: impl Iterator<Item = &'c Case> + Clone,
    ) -> Result<(), Error> {
        for name in &self.names {
            if !cases.clone().any(|case| case.is_called(name)) {
                return Err(no_such_case(name, cases));
            }
        }
        Ok(())
    }

    pub fn includes(&self, case: &Case) -> bool {
        self.names.is_empty() || self.names.iter().any(|name| case.is_called(name))
    }
}

/// The cases in the folders, with a warning for each other file there.
pub fn list_cases(folders: &CaseFolders) -> Result<Vec<Case>, String> {
    let cases = folders.cases()?;
    warn_of_each(&folders.strays(&cases));
    Ok(cases)
}

pub fn warn_of_each(warnings: &[String]) {
    for warning in warnings {
        terminal::warning(warning);
    }
}

/// Reads a solution's header, and gives the warnings about it.
pub fn read(located: &Located, site: Option<&'static Site>) -> Result<Problem, Error> {
    let problem = located.read(site).map_err(|fault| {
        located.discard_submission();
        fault
    })?;
    warn_of_each(&problem.warnings);
    Ok(problem)
}

pub fn problem(operand: &str, site: Option<&'static Site>) -> Result<Problem, Error> {
    read(&Finder::default().find(operand)?, site)
}

/// The compiled paste, unless `given` stands in for it.
pub fn solution(
    problem: &Problem,
    builder: &Builder,
    given: Option<&Program>,
) -> Result<Program, Error> {
    if let Some(given) = given {
        return Ok(given.clone());
    }
    let checked = builder.solution(problem)?;
    warn_of_each(&checked.warnings);
    if let Some(warning) = stack_warning(problem) {
        terminal::warning(warning);
    }
    Ok(checked.program)
}

pub fn stack_warning(problem: &Problem) -> Option<&'static str> {
    let usable = problem.stack_bytes().min(problem.memory_kb() << 10);
    (!run::allows_stack(usable))
        .then_some("this system allows less stack than the judge does (see `ulimit -Hs`)")
}

pub fn runners(package: &Package, count: usize) -> Result<Vec<Runner>, String> {
    (0..count).map(|_| Runner::new(&package.scratch())).collect()
}

/// The tidy input that an operand names: a case, or a file.
pub fn input_file(
    name: &str,
    problem: &Problem,
    builder: &Builder,
    runner: &mut Runner,
) -> Result<PathBuf, Error> {
    let cases = problem.located.case_folders().cases()?;
    let case = match cases.iter().find(|case| case.is_called(name)) {
        Some(case) => case.clone(),
        None if files::exists(Path::new(name)) => {
            Case { name: "given".into(), input: name.into(), expected: PathBuf::new() }
        }
        None => return Err(no_such_case(name, cases.iter())),
    };
    let mut input = materialise(&case, problem, builder, runner, false)?.input;
    // Such as /dev/stdin, which can be read only once.
    if !input.is_file() && !input.is_dir() {
        let bytes = std::fs::read(&input).map_err(files::cannot("read", &input))?;
        input = runner.file("given.in");
        files::replace(&input, bytes)?;
    }
    Ok(tidied(&input, runner.file("tidy.in"))?)
}

/// Refuses to write over a file of the user's, or one of `sources`.
pub fn guard_output(path: &Path, package: &Package, sources: &[PathBuf]) -> Result<(), Error> {
    const OWN: &str =
        "src bins inputs expected tests examples benches build.rs Cargo.toml Cargo.lock \
         run_tests.sh";
    let Ok(real) = path.canonicalize() else { return Ok(()) };
    let own = OWN.split(' ').map(|name| package.root.join(name));
    for protected in own.chain(sources.iter().cloned()).chain(package.krate.library.clone()) {
        if protected.canonicalize().is_ok_and(|protected| real.starts_with(protected)) {
            return Err(Error::Usage(format!(
                "{} is a source file, and will not be overwritten",
                path.display()
            )));
        }
    }
    Ok(())
}
