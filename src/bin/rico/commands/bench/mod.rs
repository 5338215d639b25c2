//! `rico bench`

mod measure;
mod table;

use super::shared::{self, CASE, CASES, CMD, JUDGE};
use crate::base::{files, Error};
use crate::cli::{Arguments, Command, Flag};
use crate::compile::Builder;
use crate::judge::{case_files::realised, Judge};
use crate::run::{Limits, Runner};
use measure::measure;
use table::Table;

pub const COMMAND: Command = Command {
    name: "bench",
    operands: "ID",
    operand_count: 1..=1,
    summary: "Measure CPU time and memory, alone or against another program",
    details: "A first run warms up and has its answer checked; the timed runs write to /dev/null. Times are\n\
              medians, with the middle half of the runs in brackets. A ratio below 1 means that ID is faster.",
    flags: &[
        CASE,
        CASES,
        Flag("--vs COMMAND", "run this in alternating pairs, and give the median ratio"),
        Flag("--runs N", "timed runs for each case (default: a second's worth, 5 to 200)"),
        Flag("--pipe", "feed the input through a pipe, not as a file"),
        CMD,
        JUDGE,
    ],
    examples: &["15552 --case largest", "12094 --vs ./my-cpp-solution"],
    runs_programs: true,
    run,
};

fn run(arguments: &Arguments) -> Result<bool, Error> {
    let (located, problem) = shared::problem(arguments)?;
    let runs = arguments.number("--runs", 1..=1_000_000)?;
    let rival = shared::given_program(arguments, "--vs")?;
    let folders = shared::case_folders(&located, arguments)?;
    let mut cases = folders.cases()?;
    shared::select_cases(vec![&mut cases], arguments)?;
    if cases.is_empty() {
        return Err(format!("there are no cases in {}", files::shown(&folders.inputs)).into());
    }
    let builder = Builder::new(false);
    let own = shared::solution(&problem, &builder, shared::given_program(arguments, "--cmd")?)?;
    let mut judges = Vec::new();
    for program in [own].into_iter().chain(rival) {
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
    let mut runner = Runner::new(&problem.package.scratch())?;
    let makes_answer = judges[0].needs_answer() && problem.header.reference.is_some();
    for case in &cases {
        let case = realised(case, &problem, &builder, &mut runner, makes_answer)?;
        let costs = measure(&judges, &case, runs, arguments.has("--pipe"), &mut runner)?;
        table.case(&case.name, &costs);
    }
    if cases.len() > 1 {
        table.total();
    }
    Ok(true)
}
