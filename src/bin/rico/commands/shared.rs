//! The steps that several commands have.

use crate::base::{files, terminal, Error};
use crate::compile::{sources_of, Checked};
use crate::judge::{case_files::tidied, Jury};
use crate::package::Package;
use crate::plan::{no_such_case, Plan, Request};
use crate::problem::{sites::Site, Finder, Located, Problem};
use crate::run::Runner;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub fn warn_of_each(warnings: &[String]) {
    for warning in warnings {
        terminal::warning(warning);
    }
}

/// Reads a solution's header. If that is wrong, the paste of an earlier run goes.
pub fn read(located: &Located, site: Option<&'static Site>) -> Result<Problem, Error> {
    located.read(site).map_err(|fault| {
        located.discard_submission();
        fault.into()
    })
}

/// The plan for a command that gives no verdict, and so takes a doubt as a warning. With no
/// operand, it is that of the solution saved last.
pub fn plan(operand: Option<&str>, request: &Request) -> Result<Plan, Error> {
    let located = Finder::default().find_or_last(operand)?;
    let plan = Plan::resolve(read(&located, request.site)?, request)?;
    warn_of_each(&plan.warnings);
    warn_of_each(&plan.doubts);
    Ok(plan)
}

/// Says what there is to say of a paste that was built.
pub fn remark_on(checked: &Checked, package: &Package) {
    for notice in &checked.notices {
        notice.say_once(package);
    }
    warn_of_each(&checked.warnings);
    warn_of_each(&checked.doubts);
}

pub fn runners(package: &Package, count: usize) -> Result<Vec<Runner>, String> {
    (0..count).map(|_| Runner::new(&package.scratch())).collect()
}

/// Refuses a name that none of the plans has a case for.
pub fn check_names(names: &[String], plans: &[&Plan]) -> Result<(), Error> {
    let tests = || plans.iter().flat_map(|plan| &plan.on_offer).map(|(_, test)| test);
    match names.iter().find(|name| !tests().any(|test| test.is_called(name))) {
        Some(name) => Err(no_such_case(name, tests().map(|test| &test.name))),
        None => Ok(()),
    }
}

/// The tidy input that an operand names: the case that the plan was asked for, or else a file.
pub fn input_file(name: &str, jury: &Jury, runner: &mut Runner) -> Result<PathBuf, Error> {
    if let Some(case) = jury.plan.cases.first() {
        return Ok(jury.tidy_input_of(&case.test, runner)?);
    }
    let mut input = PathBuf::from(name);
    if !files::exists(&input) {
        check_names(&[name.into()], &[jury.plan])?;
    }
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
