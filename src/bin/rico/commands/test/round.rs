//! Judging some problems once.

use super::options::Options;
use super::random;
use super::report::{Report, Row};
use super::steps::{Ready, Suite};
use crate::base::{files, parallel, terminal, Error};
use crate::cli::Status;
use crate::commands::{handing_in, selection, shared};
use crate::compile::{BuildError, Builder};
use crate::judge::{Ruling, Verdict};
use crate::problem::{Located, Problem, Role};
use crate::run::Runner;
use crate::testset::Test;
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::Arc;

/// One step of the report.
enum Step<'s> {
    Case(&'s Ready<'s>, &'s Test),
    /// The problem's generators, which take all the runners.
    Seeds(&'s Ready<'s>),
    /// A problem that cannot be run, to be reported in its turn.
    Fault(&'s str, &'s BuildError),
}

pub fn judge(options: &Options, problems: Vec<Located>) -> Result<Status, Error> {
    let suites = suites(options, problems)?;
    let mut runners = shared::runners(&suites[0].located.package, options.jobs)?;
    let mut report = Report::start(options.json);
    let builder = Builder::new(options.profile);
    let borrowed: Vec<&Suite> = suites.iter().collect();
    let prepared =
        parallel::map("compiling", &borrowed, |suite| Ready::prepare(suite, options, &builder));
    warn(&suites, &prepared);

    let mut steps = Vec::new();
    for (suite, ready) in suites.iter().zip(&prepared) {
        match ready {
            Ok(ready) => {
                steps.extend(ready.tests.iter().map(|test| Step::Case(ready, test)));
                steps.extend((!ready.generators.is_empty()).then_some(Step::Seeds(ready)));
            }
            Err(fault) => steps.push(Step::Fault(&suite.label, fault)),
        }
    }
    for stretch in steps.split_inclusive(|step| matches!(step, Step::Seeds(_))) {
        judge_cases(stretch, &mut runners, &mut report);
        if let Some(Step::Seeds(ready)) = stretch.last() {
            if ready.tests.is_empty() {
                report.problem(ready);
            }
            random::judge(ready, &mut runners, &mut report);
        }
    }
    for ready in prepared.iter().flatten() {
        shared::warn_of_each(&ready.jury.warnings());
    }

    let has_more = options.is_plain()
        && prepared.iter().flatten().any(|ready| selection::has_more(ready.problem()));
    // Under `compare: none`, a plain run has never compared anything.
    let is_empty_promise = options.is_full && !report.has_accepted();
    let status = report.finish(suites.len(), has_more);
    if !options.copy {
        return Ok(status);
    }
    let tested = prepared[0].as_ref().ok().map(|it| (it.problem(), &it.judge().program.bundle));
    match (tested, status) {
        (_, Status::Success) if is_empty_promise => {
            Err(Error::Failure("nothing was copied, since no output was checked".into()))
        }
        (Some((problem, Some(bundle))), Status::Success) => {
            let kept = problem.package().submission(problem.id());
            handing_in::copy(problem, &bundle.text, Some(&kept))?;
            Ok(status)
        }
        _ => {
            terminal::warning("nothing was copied, since not all is green");
            Ok(status)
        }
    }
}

/// Gives each warning once, though several problems may have it.
fn warn(suites: &[Suite], prepared: &[Result<Ready, BuildError>]) {
    let problems = suites.iter().flat_map(|suite| &suite.problem);
    let mut warnings: Vec<&String> = problems.flat_map(|problem| &problem.warnings).collect();
    for ready in prepared.iter().flatten() {
        if let Some(checked) = &ready.checked {
            for notice in &checked.notices {
                notice.say_once(ready.problem().package());
            }
            warnings.extend(&checked.warnings);
        }
        warnings.extend(&ready.warnings);
    }
    let mut said = HashSet::new();
    for warning in warnings {
        if said.insert(warning) {
            terminal::warning(warning);
        }
    }
}

/// Runs the cases among the steps side by side, and reports all but the seeds in their order.
fn judge_cases(steps: &[Step], runners: &mut [Runner], report: &mut Report) {
    let rule = |runner: &mut Runner, at: usize| match steps[at] {
        Step::Case(ready, test) => Some(ready.rule(test, runner)),
        Step::Fault(_, BuildError::Source(cause)) => {
            Some(Ruling::without_run(Verdict::CompileError, cause.clone()))
        }
        Step::Fault(_, BuildError::Setup(cause)) => {
            Some(Ruling::without_run(Verdict::JudgeError, cause.clone()))
        }
        Step::Seeds(_) => None,
    };
    parallel::in_order("judging", steps.len(), runners, rule, |at, ruling| {
        match (&steps[at], ruling) {
            (Step::Case(ready, test), Some(ruling)) => {
                if std::ptr::eq(*test, &ready.tests[0]) {
                    report.problem(ready);
                }
                let limits = &ready.judge_of(test).limits;
                let row = Row { name: &test.name, kind: test.kind, weight: 1, note: "", limits };
                report.case(ready, &row, &ruling);
            }
            (Step::Fault(id, _), Some(ruling)) => report.fault(id, &ruling),
            _ => {}
        }
        ControlFlow::Continue(())
    });
}

/// Each problem with the tests that are asked for. One that has none of the named cases is left out.
fn suites(options: &Options, problems: Vec<Located>) -> Result<Vec<Suite>, Error> {
    let mut suites = Vec::new();
    for located in &problems {
        let mut label = located.id.clone();
        if problems.iter().any(|other| other.id == label && other.path != located.path) {
            let package = &located.package;
            let folder = Some(package.member_path()).filter(|path| path.file_name().is_some());
            label = format!(
                "{}/{label}",
                folder.map_or(package.name.clone(), |it| it.display().to_string())
            );
        }
        suites.push(suite(options, located.clone(), label)?);
    }
    if options.cases.names.is_empty() {
        return Ok(suites);
    }
    // A problem that cannot be read may have the case, and says what is wrong in its turn.
    if suites.iter().all(|suite| suite.chosen.is_ok()) {
        let all = suites.iter().flat_map(|suite| &suite.chosen).flat_map(|chosen| &chosen.tests);
        options.cases.check_names(all)?;
    }
    suites.retain_mut(|suite| {
        let Ok(chosen) = &mut suite.chosen else { return true };
        chosen.tests.retain(|test| options.cases.includes(test));
        if chosen.tests.is_empty() && !options.problems.is_empty() {
            terminal::warning(&format!(
                "{} has none of the named cases, and is not judged",
                suite.located.id
            ));
        }
        !chosen.tests.is_empty()
    });
    Ok(suites)
}

fn suite(options: &Options, located: Located, label: String) -> Result<Suite, Error> {
    let problem = located.read(options.site).map(Arc::new).map_err(|fault| {
        located.discard_submission();
        fault.to_string()
    });
    // A fault in its header hides none of a problem's cases.
    let stand_in = || Arc::new(located.with(Default::default(), options.site));
    let read = problem.clone().unwrap_or_else(|_| stand_in());
    let chosen = match options.cases.candidates(&read, options.is_full) {
        Ok(chosen) => Ok(chosen),
        Err(Error::Failure(cause)) => Err(cause),
        Err(usage) => return Err(usage),
    };
    if let Ok(chosen) = &chosen {
        shared::warn_of_each(&chosen.warnings);
        let has_generator = read.header.program(Role::Generator).is_some();
        if options.is_full
            && !options.problems.is_empty()
            && chosen.data.is_none()
            && !has_generator
        {
            terminal::warning(&why_no_seeds(&read));
        }
    }
    Ok(Suite { located, label, problem, chosen })
}

fn why_no_seeds(problem: &Problem) -> String {
    let (id, judge) = (problem.id(), problem.site.key);
    match problem.package().settings.collections.get(judge) {
        Some(folder) => format!("{id} has no generator, and no folder in {}", files::shown(folder)),
        None => format!(
            "{id} has no generator, and Cargo.toml names no collection: add `{judge} = \"FOLDER\"` \
             under [package.metadata.rico.collections]"
        ),
    }
}
