//! `rico bench`

mod measure;
mod table;

use super::shared::{self, CaseSelection, CASE, CASES, CMD, JUDGE};
use crate::base::{files, Error};
use crate::cli::{Arguments, Command, Flag, Status};
use crate::compile::{Builder, Profile, Program};
use crate::judge::{case_files::materialise, Judge};
use crate::problem::{sites::Site, Role};
use crate::run::{Limits, Runner};
use measure::{measure, Method};
use table::Table;

const VS: Flag =
    Flag::valued("--vs", "COMMAND", "run this in alternating pairs, and give the median ratio");
const RUNS: Flag =
    Flag::valued("--runs", "N", "timed runs for each case (default: a second's worth, 5 to 200)");
const PIPE: Flag = Flag::switch("--pipe", "feed the input through a pipe, not as a file");

pub const COMMAND: Command = Command {
    name: "bench",
    operands: "ID",
    operand_count: 1..=1,
    summary: "Measure CPU time and memory, alone or against another program",
    details: "A first run warms up and has its answer checked; the timed runs write to /dev/null. Times are\n\
              medians, with the middle half of the runs in brackets. A ratio below 1 means that ID is faster.",
    flags: &[CASE, CASES, VS, RUNS, PIPE, CMD, JUDGE],
    examples: &["15552 --case largest", "12094 --vs ./my-cpp-solution"],
    run: |arguments| run(&Options::parse(arguments)?),
};

struct Options {
    problem: String,
    site: Option<&'static Site>,
    cases: CaseSelection,
    solution: Option<Program>,
    rival: Option<Program>,
    method: Method,
}

impl Options {
    fn parse(arguments: &Arguments) -> Result<Self, Error> {
        Ok(Options {
            problem: arguments.operands[0].clone(),
            site: shared::parse_site(arguments)?,
            cases: CaseSelection::parse(arguments),
            solution: shared::parse_program(arguments, &CMD)?,
            rival: shared::parse_program(arguments, &VS)?,
            method: Method {
                runs: arguments.number(&RUNS, 1..=1_000_000)?,
                is_piped: arguments.has(&PIPE),
            },
        })
    }
}

fn run(options: &Options) -> Result<Status, Error> {
    let problem = shared::problem(&options.problem, options.site)?;
    let folders = options.cases.folders(&problem.located)?;
    let mut cases = shared::list_cases(&folders)?;
    options.cases.check_names(cases.iter())?;
    cases.retain(|case| options.cases.includes(case));
    if cases.is_empty() {
        return Err(format!("there are no cases in {}", files::shown(&folders.inputs)).into());
    }
    let builder = Builder::new(Profile::default());
    let own = shared::solution(&problem, &builder, options.solution.as_ref())?;
    let mut judges = Vec::new();
    for program in [own].into_iter().chain(options.rival.clone()) {
        // A benchmark measures what a limit would cut short.
        let mut judge = Judge::new(&problem, program, &builder)?;
        judge.limits = Limits {
            cpu: Limits::SUPPORT.cpu.max(3 * judge.limits.cpu),
            stack_bytes: judge.limits.stack_bytes,
            ..Limits::SUPPORT
        };
        judges.push(judge);
    }

    let mut table = Table::start(&cases, judges.len() > 1);
    let mut runner = Runner::new(&problem.package().scratch())?;
    let makes_answer =
        judges[0].needs_answer() && problem.header.program(Role::Reference).is_some();
    for case in &cases {
        let case = materialise(case, &problem, &builder, &mut runner, makes_answer)?;
        let costs = measure(&judges, &case, options.method, &mut runner)?;
        table.case(&case.name, &costs);
    }
    if cases.len() > 1 {
        table.total();
    }
    Ok(Status::Success)
}
