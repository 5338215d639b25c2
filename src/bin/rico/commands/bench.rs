//! `rico bench`

use super::shared::{self, CASE, CASES, CMD, JUDGE};
use crate::base::terminal::{self, Progress, Stream};
use crate::base::{files, text::padded, text::width, Error};
use crate::cli::{Arguments, Command, Flag};
use crate::compile::Builder;
use crate::judge::case_files::{realised, tidied};
use crate::judge::verdict::{self, megabytes};
use crate::judge::{support::path_text, Judge, Verdict};
use crate::problem::cases::Case;
use crate::run::{Cost, Job, Limits, Runner};
use std::time::{Duration, Instant};

pub const COMMAND: Command = Command {
    name: "bench",
    operands: "ID",
    operand_count: 1..=1,
    summary: "Measure CPU time and memory, alone or against another program",
    details: "A first run warms up and has its answer checked; the timed runs write to /dev/null. Times are\nmedians, with the middle half of the runs in brackets. A ratio below 1 means that ID is faster.",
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

    let name_width = cases.iter().map(|case| width(&case.name)).fold(5, usize::max);
    let row = |name: &str, cells: &[String]| {
        let cells: String = cells
            .iter()
            .zip([28, 10, 28, 10, 0])
            .map(|(cell, columns)| padded(&format!("{cell} "), columns))
            .collect();
        Stream::Out.say(format!("{}  {cells}", padded(name, name_width)).trim_end());
    };
    row(
        "case",
        &["CPU time", "memory", "--vs: CPU time", "memory", "ratio"].map(String::from)
            [..judges.len() * 3 - 1],
    );
    let mut runner = Runner::new(&problem.package.scratch())?;
    let mut totals = [0.0; 2];
    for case in &cases {
        let case = realised(
            case,
            &problem,
            &builder,
            &mut runner,
            judges[0].needs_answer() && problem.header.reference.is_some(),
        )?;
        let costs = measure(&judges, &case, runs, arguments.has("--pipe"), &mut runner)?;
        let times: Vec<Vec<f64>> = costs
            .iter()
            .map(|costs| costs.iter().map(|cost| cost.cpu.as_secs_f64() * 1000.0).collect())
            .collect();
        let mut cells = Vec::new();
        for ((costs, times), total) in costs.iter().zip(&times).zip(&mut totals) {
            *total += quartiles(times.clone())[1];
            cells.extend([
                spread(times.clone(), " ms"),
                megabytes(costs.iter().map(|cost| cost.memory_kb).max().unwrap_or(0)),
            ]);
        }
        if let [own, rival] = &times[..] {
            cells.push(spread(
                own.iter().zip(rival).map(|(own, rival)| own / rival.max(0.001)).collect(),
                "",
            ));
        }
        row(&case.name, &cells);
    }
    if cases.len() > 1 {
        let [own, rival] = totals;
        let cells = [
            format!("{own:.2} ms"),
            String::new(),
            format!("{rival:.2} ms"),
            String::new(),
            format!("{:.3}: {:.1} times as fast", own / rival, rival / own),
        ];
        row("total", &cells[..judges.len() * 3 - 1]);
    }
    Ok(true)
}

/// The costs of each program's timed runs.
fn measure(
    judges: &[Judge],
    case: &Case,
    runs: Option<usize>,
    is_piped: bool,
    runner: &mut Runner,
) -> Result<Vec<Vec<Cost>>, String> {
    let name_of = |at: usize| ["the solution", "the --vs program"][at];
    let mut progress = Progress::start();
    let (started, has_answer) = (Instant::now(), files::exists(&case.expected));
    for (at, judge) in judges.iter().enumerate() {
        let ruling = judge.rule(runner, &case.input, &case.expected);
        if ruling.verdict == Verdict::JudgeError && !has_answer && ruling.cost.memory_kb > 0 {
            terminal::warning(&format!(
                "case {} has no expected output, so the answer of {} is not checked",
                case.name,
                name_of(at)
            ));
        } else if ruling.verdict.is_failure() {
            return Err(format!(
                "{} gets {} on case {}, so its time would mean nothing\n{}",
                name_of(at),
                ruling.verdict.code(),
                case.name,
                ruling.reason
            ));
        }
    }
    let runs = runs.unwrap_or_else(|| {
        ((Duration::from_secs(1).as_secs_f64() / started.elapsed().as_secs_f64()) as usize)
            .clamp(5, 200)
    });
    let input = tidied(&case.input, runner.file("tidy.in"))?;
    let mut costs = vec![Vec::new(); judges.len()];
    for round in 0..runs {
        progress.show(&case.name, round, runs);
        // Each goes first in turn, since the second run finds warmer caches.
        for at in (0..judges.len()).map(|place| (place + round) % judges.len()) {
            let mut job = Job {
                spill: String::new(),
                ..judges[at].job(runner, &input, has_answer.then_some(&case.expected))
            };
            if is_piped && !job.is_dialogue {
                job.partner = vec!["cat".into(), "--".into(), path_text(&input)];
            }
            let outcome = runner.run(&job);
            if let Some((_, reason)) = verdict::of_run(&outcome, &job.limits) {
                return Err(format!("{} {reason}, on case {}", name_of(at), case.name));
            }
            costs[at].push(outcome.cost);
        }
    }
    Ok(costs)
}

fn quartiles(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    let last = values.len() - 1;
    [1, 2, 3].map(|quarter| (values[last * quarter / 4] + values[(last * quarter + 3) / 4]) / 2.0)
}

fn spread(values: Vec<f64>, unit: &str) -> String {
    let [low, median, high] = quartiles(values);
    let digits = if median < 0.2 {
        3
    } else if median < 20.0 {
        2
    } else {
        1
    };
    format!("{median:.digits$}{unit} ({low:.digits$} to {high:.digits$})")
}
