//! The flags and steps that several commands have.

use crate::base::{files, parallel, terminal, words, Error};
use crate::cli::{Arguments, Flag};
use crate::compile::{edition_mismatch, BuildError, Builder, Program};
use crate::judge::case_files::{realised, tidied};
use crate::package::Package;
use crate::problem::cases::{is_called, no_such_case, Case, CaseFolders};
use crate::problem::{sites::Site, Finder, Located, Problem};
use crate::run::Runner;
use crate::sys;
use std::path::{Path, PathBuf};

pub const JUDGE: Flag =
    Flag("--judge NAME", "boj, codeforces, atcoder, kattis, library-checker or dmoj");
pub const CHECKED: Flag = Flag("--checked", "add overflow checks and debug assertions");
pub const JOBS: Flag = Flag("-j --jobs N", "how many runs at once (default: one for each core)");
pub const CASE: Flag = Flag("--case NAME", "only this case; may be repeated");
pub const CASES: Flag = Flag("--cases DIR", "take NAME.in and NAME.out from this folder instead");
pub const CMD: Flag =
    Flag("--cmd COMMAND", "any program in place of the solution; run without a shell");

pub fn site(arguments: &Arguments) -> Result<Option<&'static Site>, Error> {
    arguments.text("--judge").map(Site::named).transpose().map_err(Error::Usage)
}

/// The problem that the first operand names.
pub fn problem(arguments: &Arguments) -> Result<(Located, Problem), Error> {
    let located = Finder::default().find(&arguments.operands[0])?;
    let problem = located.read(site(arguments)?)?;
    Ok((located, problem))
}

/// The program that a flag such as `--cmd` gives.
pub fn given_program(arguments: &Arguments, flag: &str) -> Result<Option<Program>, Error> {
    let command = arguments
        .text(flag)
        .map(words::split)
        .transpose()
        .map_err(|cause| Error::Usage(format!("{flag} is wrong: {cause}")))?;
    Ok(command.map(|command| Program { command, bundle: None }))
}

/// The compiled paste, unless `given` stands in for it.
pub fn solution(
    problem: &Problem,
    builder: &Builder,
    given: Option<Program>,
) -> Result<Program, String> {
    given.map_or_else(
        || {
            warn_of_differences(problem);
            builder.solution(problem).map(|checked| checked.program).map_err(BuildError::message)
        },
        Ok,
    )
}

/// Where this machine cannot be as the judge is.
pub fn differences(problem: &Problem) -> Vec<String> {
    let is_capped = !sys::allows_stack(problem.stack_bytes().min(problem.header.memory_kb << 10));
    let stack = is_capped
        .then(|| "this system allows less stack than the judge does (see `ulimit -Hs`)".into());
    edition_mismatch(problem).into_iter().chain(stack).collect()
}

fn warn_of_differences(problem: &Problem) {
    differences(problem).iter().for_each(|difference| terminal::warning(difference));
}

pub fn runners(package: &Package, arguments: &Arguments) -> Result<Vec<Runner>, Error> {
    let (count, scratch) =
        (arguments.number("-j", 1..=1024)?.unwrap_or_else(parallel::cores), package.scratch());
    Ok((0..count).map(|_| Runner::new(&scratch)).collect::<Result<_, _>>()?)
}

pub fn case_folders(located: &Located, arguments: &Arguments) -> Result<CaseFolders, Error> {
    arguments
        .text("--cases")
        .map_or_else(|| Ok(located.case_folders()), |folder| CaseFolders::flat(Path::new(folder)))
}

/// Keeps the cases that `--case` names, in each of the lists. A name that is in none is an error.
pub fn select_cases(mut lists: Vec<&mut Vec<Case>>, arguments: &Arguments) -> Result<(), Error> {
    let names = arguments.all("--case");
    let all = || lists.iter().flat_map(|cases| cases.iter());
    if let Some(name) = names.iter().find(|name| !all().any(|case| is_called(case, name))) {
        return Err(no_such_case(name, all()));
    }
    for cases in lists.iter_mut().filter(|_| !names.is_empty()) {
        cases.retain(|case| names.iter().any(|name| is_called(case, name)));
    }
    Ok(())
}

/// The tidy input that an operand names: a case, or a file.
pub fn input_file(
    name: &str,
    located: &Located,
    problem: &Problem,
    builder: &Builder,
    runner: &mut Runner,
) -> Result<PathBuf, Error> {
    let cases = located.case_folders().cases()?;
    let case = match cases.iter().find(|case| is_called(case, name)) {
        Some(case) => case.clone(),
        None if files::exists(Path::new(name)) => {
            Case { name: "given".into(), input: name.into(), expected: PathBuf::new() }
        }
        None => return Err(no_such_case(name, cases.iter())),
    };
    let mut input = realised(&case, problem, builder, runner, false)?.input;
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
    let Ok(real) = path.canonicalize() else { return Ok(()) };
    let own = [
        "src",
        "bins",
        "inputs",
        "expected",
        "tests",
        "examples",
        "benches",
        "build.rs",
        "Cargo.toml",
        "Cargo.lock",
        "run_tests.sh",
    ];
    let protected = own
        .iter()
        .map(|name| package.root.join(name))
        .chain(sources.iter().cloned())
        .chain(package.krate.library.clone());
    match protected.filter_map(|path| path.canonicalize().ok()).any(|path| real.starts_with(path)) {
        true => Err(Error::Usage(format!(
            "{} is a source file, and will not be overwritten",
            path.display()
        ))),
        false => Ok(()),
    }
}
