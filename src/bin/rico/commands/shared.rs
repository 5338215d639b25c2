//! The flags and steps that several commands have.

use super::selection::no_such_case;
use crate::base::{files, parallel, terminal, words, Error};
use crate::cli::{Arguments, Flag};
use crate::compile::{sources_of, Builder, Checked, Program};
use crate::judge::{case_files::tidied, Jury};
use crate::package::Package;
use crate::problem::{sites::Site, Finder, Located, Problem};
use crate::run::{self, Runner};
use crate::testset;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub const JUDGE: Flag = Flag::valued(
    "--judge",
    "NAME",
    "boj, codeforces, atcoder, kattis, cses or another judge's key",
);
pub const CHECKED: Flag = Flag::switch("--checked", "add overflow checks and debug assertions");
pub const MINIFY: Flag = Flag::switch("--minify", "shrink the library's part of the paste");
pub const JOBS: Flag =
    Flag::valued("--jobs", "N", "how many runs at once (default: one for each core)").or("-j");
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

/// With no operand, the solution saved last.
pub fn problem(operand: Option<&str>, site: Option<&'static Site>) -> Result<Arc<Problem>, Error> {
    read(&Finder::default().find_or_last(operand)?, site).map(Arc::new)
}

/// Says what there is to say of a paste that was built.
pub fn remark_on(checked: &Checked, package: &Package) {
    for notice in &checked.notices {
        notice.say_once(package);
    }
    warn_of_each(&checked.warnings);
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
    remark_on(&checked, problem.package());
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
    problem: &Arc<Problem>,
    builder: &Builder,
    runner: &mut Runner,
) -> Result<PathBuf, Error> {
    let mut tests = testset::own(&problem.located)?.tests;
    tests.extend(testset::own_large(&problem.located)?.tests);
    tests.extend(testset::beside(&problem.located)?.into_iter().flat_map(|suite| suite.tests));
    let mut input = match tests.iter().find(|test| test.is_called(name)) {
        Some(test) => Jury::new(problem.clone(), builder, None).input_of(test, runner)?,
        None if files::exists(Path::new(name)) => name.into(),
        None => return Err(no_such_case(name, tests.iter())),
    };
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
    // The package that the file is in may be a dependency, or the library beside this one.
    let around = real.ancestors().filter(|folder| folder.join("Cargo.toml").is_file()).take(1);
    let mut all: Vec<PathBuf> = sources.to_vec();
    for root in around.chain([package.root.as_path()]) {
        all.extend(OWN.split(' ').map(|name| root.join(name)));
    }
    all.extend(package.krate.library.clone());
    all.extend(package.settings.collections.values().cloned());
    for binary in
        package.binaries.keys().filter(|binary| !binary.starts_with(package.root.join("bins")))
    {
        all.extend(sources_of(&package.krate, binary));
    }
    // A paste that was written among the solutions looks like one, but has no cases.
    let solutions = Located::all_in(&Arc::new(Package::at(real.parent().unwrap_or(&real))?));
    all.extend(solutions.into_iter().filter(Located::has_cases).map(|located| located.path));
    for protected in all {
        if protected.canonicalize().is_ok_and(|protected| real.starts_with(protected)) {
            return Err(Error::Usage(format!(
                "{} is a source file, and will not be overwritten",
                path.display()
            )));
        }
    }
    Ok(())
}
