//! The runs of a benchmark.

use crate::base::files;
use crate::base::terminal::{self, Progress};
use crate::judge::{case_files::tidied, verdict, Exhibit, Judge, Jury, Verdict};
use crate::run::{Cost, Input, Output, Runner};
use crate::testset::Test;
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Method {
    /// For each program; by default a second's worth.
    pub runs: Option<usize>,
    pub is_piped: bool,
}

const NAMES: [&str; 2] = ["the solution", "the --vs program"];

/// Runs each program once, and checks its answer. Returns how long that took.
fn warm_up(
    judges: &[Judge],
    jury: &Jury,
    case: &Test,
    exhibit: &Exhibit,
    runner: &mut Runner,
) -> Result<Duration, String> {
    let started = Instant::now();
    for (judge, name) in judges.iter().zip(NAMES) {
        let ruling = jury.rule(judge, exhibit, runner);
        let failure = format!("{name} gets {} on case {}", ruling.verdict.code(), case.name);
        let has_run = ruling.cost.memory_kb > 0;
        let has_answer = exhibit.answer.path().is_some_and(files::exists);
        match ruling.verdict {
            Verdict::JudgeError | Verdict::Ran
                if has_run && !has_answer && judge.needs_answer() =>
            {
                terminal::warning(&format!("case {} has no answer to check {name} by", case.name))
            }
            // A baseline, such as an empty program, need not solve the problem.
            Verdict::WrongAnswer | Verdict::PresentationError if name == NAMES[1] => {
                terminal::warning(&failure)
            }
            verdict if verdict.is_failure() => {
                return Err(format!("{failure}, so its time would mean nothing\n{}", ruling.reason))
            }
            _ => {}
        }
    }
    Ok(started.elapsed())
}

/// The costs of each program's timed runs.
pub fn measure(
    judges: &[Judge],
    jury: &Jury,
    case: &Test,
    method: Method,
    runner: &mut Runner,
) -> Result<Vec<Vec<Cost>>, String> {
    let exhibit = jury.exhibit(case, &judges[0], runner)?;
    let mut progress = Progress::start();
    let runs_a_second =
        (1.0 / warm_up(judges, jury, case, &exhibit, runner)?.as_secs_f64()) as usize;
    let runs = method.runs.unwrap_or(runs_a_second.clamp(5, 200));
    let input = tidied(&exhibit.input, runner.file("tidy.in"))?;

    let mut costs = vec![Vec::new(); judges.len()];
    for round in 0..runs {
        progress.show(&case.name, round, runs);
        // Each goes first in turn, since the second run finds warmer caches.
        for at in (0..judges.len()).map(|place| (place + round) % judges.len()) {
            let mut job = judges[at].job(runner, &input, &exhibit.answer)?;
            job.output = Output::Discard;
            if method.is_piped && !judges[at].is_interactive() {
                job.input = Input::PipedFile(input.clone());
            }
            let outcome = runner.run(&job);
            if let Some(failure) = verdict::of_run(&outcome, &job.limits) {
                return Err(format!("{} {}, on case {}", NAMES[at], failure.reason, case.name));
            }
            costs[at].push(outcome.cost);
        }
    }
    Ok(costs)
}
