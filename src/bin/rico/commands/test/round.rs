//! Judging some problems once.

use super::options::Options;
use super::report::Report;
use super::steps::{judge_case, prepare, Ready, Suite};
use crate::base::{clipboard, parallel, terminal, Error};
use crate::cli::Status;
use crate::commands::shared;
use crate::compile::{BuildError, Builder};
use crate::judge::{Ruling, Verdict};
use crate::problem::Located;
use crate::run::Runner;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

/// One line of the report.
enum Row<'t> {
    /// The case with this index.
    Case(&'t Ready, usize),
    /// A problem that cannot be run, to be reported in its turn.
    Fault(&'t str, &'t BuildError),
}

pub fn judge(options: &Options, problems: Vec<Located>) -> Result<Status, Error> {
    let suites = suites(options, problems)?;
    let mut runners = shared::runners(&suites[0].located.package, options.jobs)?;
    let mut report = Report::start(options.json);
    let builder = Builder::new(options.profile);
    let prepared = parallel::map("compiling", &suites, |suite| prepare(suite, options, &builder));
    let warnings: BTreeSet<&String> =
        prepared.iter().flatten().flat_map(|ready| &ready.warnings).collect();
    for warning in warnings {
        terminal::warning(warning);
    }

    let mut rows = Vec::new();
    for (suite, ready) in suites.iter().zip(&prepared) {
        match ready {
            Ok(ready) => rows.extend((0..ready.cases.len()).map(|index| Row::Case(ready, index))),
            Err(fault) => rows.push(Row::Fault(&suite.located.id, fault)),
        }
    }
    let rule = |runner: &mut Runner, at: usize| match rows[at] {
        Row::Case(ready, index) => judge_case(ready, &ready.cases[index], &builder, runner),
        Row::Fault(_, BuildError::Source(cause)) => {
            Ruling::without_run(Verdict::CompileError, cause.clone())
        }
        Row::Fault(_, BuildError::Setup(cause)) => {
            Ruling::without_run(Verdict::JudgeError, cause.clone())
        }
    };
    parallel::in_order("judging", rows.len(), &mut runners, rule, |at, ruling| {
        match rows[at] {
            Row::Case(ready, index) => {
                if index == 0 {
                    report.problem(ready);
                }
                report.case(ready, &ready.cases[index].name, &ruling);
            }
            Row::Fault(id, _) => report.fault(id, &ruling),
        }
        ControlFlow::Continue(())
    });

    let status = report.finish(suites.len());
    if options.copy {
        let tested =
            prepared[0].as_ref().ok().and_then(|ready| ready.judge.program.bundle.as_ref());
        match (tested, status) {
            (Some(bundle), Status::Success) => {
                clipboard::copy(&bundle.text);
            }
            _ => terminal::warning("nothing was copied, since not all is green"),
        }
    }
    Ok(status)
}

/// Each problem with the cases that are asked for. One that has none of the named cases is left out.
fn suites(options: &Options, problems: Vec<Located>) -> Result<Vec<Suite>, Error> {
    let mut suites = Vec::new();
    for located in problems {
        let cases = shared::list_cases(&options.cases.folders(&located)?);
        suites.push(Suite { located, cases });
    }
    if options.cases.names.is_empty() {
        return Ok(suites);
    }
    options.cases.check_names(suites.iter().flat_map(|suite| &suite.cases).flatten())?;
    suites.retain_mut(|suite| {
        let Ok(cases) = &mut suite.cases else { return true };
        cases.retain(|case| options.cases.includes(case));
        if cases.is_empty() && !options.problems.is_empty() {
            terminal::warning(&format!(
                "{} has none of the named cases, and is not judged",
                suite.located.id
            ));
        }
        !cases.is_empty()
    });
    Ok(suites)
}
