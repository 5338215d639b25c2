//! `rico test`

mod report;
mod steps;
mod watch;

use super::shared::{self, CASE, CASES, CHECKED, CMD, JOBS, JUDGE};
use crate::base::{clipboard, files, parallel, terminal, Error};
use crate::cli::{Arguments, Command, Flag};
use crate::compile::{BuildError, Builder};
use crate::judge::{Ruling, Verdict};
use crate::problem::{Finder, Located};
use crate::run::Runner;
use report::Report;
use std::ops::ControlFlow;
use steps::{judge_case, prepare, Entry};

pub const COMMAND: Command = Command {
    name: "test",
    operands: "[ID...]",
    operand_count: 0..=usize::MAX,
    summary: "Judge solutions on their cases",
    details: "Each solution is bundled to target/submit/ID.rs, and that text is compiled and run as its\n\
              judge would. With no ID, every problem in bins/ is judged.",
    flags: &[
        CASE,
        CASES,
        CMD,
        CHECKED,
        JUDGE,
        JOBS,
        Flag("--json", "one JSON object for each case on stdout; the rest on stderr"),
        Flag("--watch", "judge again whenever a file is saved"),
        Flag("--copy", "put the paste on the clipboard if no case fails"),
    ],
    examples: &["", "13459 --copy", "13460 --watch --checked", "13460 --cmd 'python3 mine.py'"],
    runs_programs: true,
    run,
};

fn run(arguments: &Arguments) -> Result<bool, Error> {
    if arguments.has("--watch") {
        watch::forever(arguments)
    } else {
        round(arguments)
    }
}

fn selected(arguments: &Arguments) -> Result<Vec<Located>, Error> {
    let mut finder = Finder::default();
    let mut problems = if arguments.operands.is_empty() { finder.all()? } else { Vec::new() };
    for operand in &arguments.operands {
        let located = finder.find(operand)?;
        if problems.iter().all(|other| other.path != located.path) {
            problems.push(located);
        }
    }
    match ["--cases", "--cmd", "--copy"].into_iter().find(|flag| arguments.has(flag)) {
        _ if problems.is_empty() => {
            Err(Error::Failure("there are no problems in bins/; start one with `rico new`".into()))
        }
        Some(flag) if problems.len() > 1 && (flag == "--copy" || arguments.operands.is_empty()) => {
            Err(Error::Usage(format!("{flag} needs the id of one problem")))
        }
        _ if arguments.has("--cmd") && arguments.has("--copy") => {
            Err(Error::Usage("with --cmd there is no tested paste to --copy".into()))
        }
        _ => Ok(problems),
    }
}

fn round(arguments: &Arguments) -> Result<bool, Error> {
    let (site, given) = (shared::site(arguments)?, shared::given_program(arguments, "--cmd")?);
    let mut entries = Vec::new();
    for located in selected(arguments)? {
        let folders = shared::case_folders(&located, arguments)?;
        let cases = folders.cases();
        for stray in cases.iter().flat_map(|cases| folders.strays(cases)) {
            terminal::warning(&format!("{} has no input to go with it", files::shown(&stray)));
        }
        entries.push(Entry { located, cases });
    }
    shared::select_cases(
        entries.iter_mut().flat_map(|entry| &mut entry.cases).collect(),
        arguments,
    )?;
    if arguments.has("--case") && arguments.operands.is_empty() {
        entries.retain(|entry| entry.cases.as_ref().map_or(true, |cases| !cases.is_empty()));
    }
    let mut runners = shared::runners(&entries[0].located.package, arguments)?;

    let mut report = Report::start(arguments.has("--json"));
    let builder = Builder::new(arguments.has("--checked"));
    let prepared =
        parallel::map("compiling", &entries, |entry| prepare(entry, site, given.clone(), &builder));
    let mut differences: Vec<String> = prepared
        .iter()
        .flatten()
        .filter(|_| given.is_none())
        .flat_map(|ready| shared::differences(&ready.problem))
        .collect();
    differences.sort();
    differences.dedup();
    differences.iter().for_each(|difference| terminal::warning(difference));

    // A problem that cannot be run is one task, so that it is reported in its turn.
    let mut tasks = Vec::new();
    for (entry, ready) in entries.iter().zip(&prepared) {
        match (ready, &entry.cases) {
            (Ok(ready), Ok(cases)) => {
                tasks.extend(cases.iter().map(|case| (entry, Ok((ready, case)))))
            }
            (Ok(_), Err(_)) => {}
            (Err(fault), _) => tasks.push((entry, Err(fault))),
        }
    }
    let judge = |runner: &mut Runner, at: usize| match tasks[at].1 {
        Ok((ready, case)) => judge_case(ready, case, &builder, runner),
        Err(fault) => {
            let verdict = if matches!(fault, BuildError::Source(_)) {
                Verdict::CompileError
            } else {
                Verdict::JudgeError
            };
            Ruling::without_run(verdict, fault.clone().message())
        }
    };
    parallel::in_order("judging", tasks.len(), &mut runners, judge, |at, ruling| {
        let (entry, task) = tasks[at];
        if at == 0 || !std::ptr::eq(tasks[at - 1].0, entry) {
            report.problem(
                &entry.located.id,
                task.ok().map(|(ready, _)| ready),
                entry.cases.as_deref().unwrap_or_default(),
            );
        }
        report.ruling(
            &entry.located.id,
            task.ok().map(|(ready, case)| (&ready.judge.limits, &case.name[..])),
            &ruling,
        );
        ControlFlow::Continue(())
    });

    let is_green = report.finish(entries.len());
    if arguments.has("--copy") {
        match prepared[0]
            .as_ref()
            .ok()
            .and_then(|ready| ready.judge.program.bundle.as_ref())
            .filter(|_| is_green)
        {
            Some(bundle) => drop(clipboard::copy(&bundle.text)),
            None => terminal::warning("nothing was copied, since not all is green"),
        }
    }
    Ok(is_green)
}
