//! `rico bench`

mod measure;
mod table;

use super::entrant::Entrant;
use super::flags::{self, CASE, CASES, CMD, JUDGE};
use super::shared;
use crate::base::{files, parallel, Error};
use crate::cli::{Arguments, Command, Flag, Status};
use crate::compile::{Builder, Profile, Program};
use crate::hunt::seeds::MAX_SIZE;
use crate::judge::Jury;
use crate::make::{Maker, Stock};
use crate::plan::{Case, Request};
use crate::problem::{Helper, Role};
use crate::run::Runner;
use crate::testset::Kind;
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
    request: Request,
    solution: Option<Program>,
    rival: Option<Helper>,
    method: Method,
}

impl Options {
    fn parse(arguments: &Arguments) -> Result<Self, Error> {
        Ok(Options {
            problem: arguments.operands.first().cloned(),
            request: flags::parse_request(arguments, true)?,
            solution: flags::parse_program(arguments, &CMD)?,
            rival: flags::parse_helper(arguments, &VS, Role::Reference)?,
            method: Method {
                runs: arguments.number(&RUNS, 1..=1_000_000)?,
                is_piped: arguments.has(&PIPE),
            },
        })
    }
}

fn run(options: &Options) -> Result<Status, Error> {
    let plan = shared::plan(options.problem.as_deref(), &options.request)?;
    shared::check_names(&options.request.names, &[&plan])?;
    let builder = Builder::new(Profile::default(), parallel::cores());
    let entrant = Entrant::prepare(&plan, &builder, options.solution.as_ref())?;
    entrant.warn();
    let jury = &entrant.jury;
    let mut programs = vec![entrant.program.clone()];
    programs.extend(options.rival.as_ref().map(|rival| jury.build(rival)).transpose()?);
    let mut runner = Runner::new(&jury.package().scratch())?;
    let cases = cases(jury, &options.request, &mut runner)?;
    let mut table = Table::start(&cases, programs.len() > 1);
    for case in &cases {
        if let Some(costs) = measure(&programs, jury, case, options.method, &mut runner)? {
            table.case(&case.test.name, &costs);
        }
    }
    if cases.len() > 1 {
        table.total();
    }
    shared::warn_of_each(&jury.warnings());
    Ok(Status::Success)
}

/// The plan's cases, and the largest inputs that can be made.
fn cases(jury: &Jury, request: &Request, runner: &mut Runner) -> Result<Vec<Case>, Error> {
    let mut cases = jury.plan.cases.clone();
    for maker in Maker::all_of(jury, MAX_SIZE).iter().filter(|_| jury.plan.is_thorough) {
        match maker.stock(Stock::Largest, runner) {
            Ok(largest) => cases.extend(largest.iter().map(|made| maker.case_of(made))),
            Err(cause) => jury.warn(format!("no large inputs were made, since {cause}")),
        }
    }
    // A collection has dozens of tiny inputs, and each takes a second to time.
    let has_large = cases.iter().any(|case| matches!(case.test.kind, Kind::Large | Kind::Largest));
    if request.names.is_empty() && has_large {
        cases.retain(|case| case.test.kind != Kind::Fixed);
    }
    if cases.is_empty() {
        let folder =
            request.data.clone().unwrap_or(jury.plan.problem.located.case_folders().inputs);
        return Err(format!("there are no cases in {}", files::shown(&folder)).into());
    }
    Ok(cases)
}
