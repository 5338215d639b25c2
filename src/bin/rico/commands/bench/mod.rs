//! `rico bench`

mod measure;
mod table;

use super::given::Given;
use super::selection::{Selection, CASE, CASES};
use super::shared::{self, CMD, JUDGE};
use crate::base::{files, terminal, Error};
use crate::cli::{Arguments, Command, Flag, Status};
use crate::compile::{Builder, Profile, Program};
use crate::judge::{Judge, Jury};
use crate::problem::{sites::Site, Problem, Role};
use crate::run::{Limits, Runner};
use crate::testset::{Kind, Test, TestSet};
use measure::{measure, Method};
use table::Table;

const VS: Flag = Flag::valued(
    "--vs",
    "PROGRAM",
    "run this command, source file or id in alternating pairs, and give the median ratio",
);
const RUNS: Flag =
    Flag::valued("--runs", "N", "timed runs for each case (default: a second's worth, 5 to 200)");
const PIPE: Flag = Flag::switch("--pipe", "feed the input through a pipe, not as a file");

pub const COMMAND: Command = Command {
    name: "bench",
    operands: "[ID]",
    operand_count: 0..=1,
    summary: "Measure CPU time and memory, alone or against another program",
    details: "A first run warms up and has its answer checked; the timed runs write to /dev/null. Times are\n\
              medians, with the middle half of the runs in brackets. A ratio below 1 means that ID is faster.",
    flags: &[CASE, CASES, VS, RUNS, PIPE, CMD, JUDGE],
    examples: &["15552 --case largest", "12094 --vs ./my-cpp-solution"],
    run: |arguments| run(&Options::parse(arguments)?),
};

struct Options {
    problem: Option<String>,
    site: Option<&'static Site>,
    cases: Selection,
    solution: Option<Program>,
    rival: Option<Given>,
    method: Method,
}

impl Options {
    fn parse(arguments: &Arguments) -> Result<Self, Error> {
        Ok(Options {
            problem: arguments.operands.first().cloned(),
            site: shared::parse_site(arguments)?,
            cases: Selection::parse(arguments),
            solution: shared::parse_program(arguments, &CMD)?,
            rival: Given::parse(arguments, &VS)?,
            method: Method {
                runs: arguments.number(&RUNS, 1..=1_000_000)?,
                is_piped: arguments.has(&PIPE),
            },
        })
    }
}

fn run(options: &Options) -> Result<Status, Error> {
    let problem = shared::problem(options.problem.as_deref(), options.site)?;
    let (tests, data) = tests(&problem, &options.cases)?;
    let builder = Builder::new(Profile::default());
    let mut programs = vec![shared::solution(&problem, &builder, options.solution.as_ref())?];
    if let Some(rival) = &options.rival {
        programs.push(rival.build(problem.package(), Role::Reference, &builder)?);
    }

    let jury = Jury::new(problem.clone(), &builder, data.as_ref());
    let mut table = Table::start(&tests, programs.len() > 1);
    let mut runner = Runner::new(&problem.package().scratch())?;
    for test in &tests {
        let mut judges = Vec::new();
        for program in &programs {
            // A benchmark measures what a limit would cut short.
            let mut judge = Judge::new(&problem, &test.terms, program.clone(), &builder)?;
            judge.limits = Limits {
                cpu: Limits::SUPPORT.cpu.max(3 * judge.limits.cpu),
                stack_bytes: judge.limits.stack_bytes,
                ..Limits::SUPPORT
            };
            judges.push(judge);
        }
        let costs = measure(&judges, &jury, test, options.method, &mut runner)?;
        table.case(&test.name, &costs);
    }
    if tests.len() > 1 {
        table.total();
    }
    for warning in jury.warnings() {
        terminal::warning(&warning);
    }
    Ok(Status::Success)
}

/// The tests to time, and the data that some are from.
fn tests(problem: &Problem, selection: &Selection) -> Result<(Vec<Test>, Option<TestSet>), Error> {
    let mut chosen = selection.candidates(problem, true)?;
    shared::warn_of_each(&chosen.warnings);
    selection.check_names(chosen.tests.iter())?;
    chosen.tests.retain(|test| selection.includes(test));
    // A collection has dozens of tiny inputs, and each takes a second to time.
    if selection.names.is_empty() && chosen.tests.iter().any(|test| test.kind == Kind::Large) {
        chosen.tests.retain(|test| test.kind != Kind::Fixed);
    }
    if chosen.tests.is_empty() {
        let folder = selection.path.clone().unwrap_or(problem.located.case_folders().inputs);
        return Err(format!("there are no cases in {}", files::shown(&folder)).into());
    }
    Ok((chosen.tests, chosen.data))
}
