//! The runs of a benchmark.

use crate::base::files;
use crate::base::terminal::{self, Progress};
use crate::judge::{case_files::tidied, support::path_text, verdict, Judge, Verdict};
use crate::problem::cases::Case;
use crate::run::{Cost, Job, Runner};
use std::time::{Duration, Instant};

const NAMES: [&str; 2] = ["the solution", "the --vs program"];

/// Runs each program once, and checks its answer. Returns how long that took.
fn warm_up(judges: &[Judge], case: &Case, runner: &mut Runner) -> Result<Duration, String> {
    let started = Instant::now();
    for (judge, name) in judges.iter().zip(NAMES) {
        let ruling = judge.rule(runner, &case.input, &case.expected);
        let failure = format!("{name} gets {} on case {}", ruling.verdict.code(), case.name);
        let has_run = ruling.cost.memory_kb > 0;
        match ruling.verdict {
            Verdict::JudgeError if has_run && !files::exists(&case.expected) => {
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
    case: &Case,
    runs: Option<usize>,
    is_piped: bool,
    runner: &mut Runner,
) -> Result<Vec<Vec<Cost>>, String> {
    let mut progress = Progress::start();
    let runs_a_second = (1.0 / warm_up(judges, case, runner)?.as_secs_f64()) as usize;
    let runs = runs.unwrap_or(runs_a_second.clamp(5, 200));
    let input = tidied(&case.input, runner.file("tidy.in"))?;
    let answer = Some(case.expected.as_path()).filter(|path| files::exists(path));
    let mut costs = vec![Vec::new(); judges.len()];
    for round in 0..runs {
        progress.show(&case.name, round, runs);
        // Each goes first in turn, since the second run finds warmer caches.
        for at in (0..judges.len()).map(|place| (place + round) % judges.len()) {
            let mut job = Job { spill: String::new(), ..judges[at].job(runner, &input, answer) };
            if is_piped && !job.is_dialogue {
                job.partner = vec!["cat".into(), "--".into(), path_text(&input)];
            }
            let outcome = runner.run(&job);
            if let Some((_, reason)) = verdict::of_run(&outcome, &job.limits) {
                return Err(format!("{} {reason}, on case {}", NAMES[at], case.name));
            }
            costs[at].push(outcome.cost);
        }
    }
    Ok(costs)
}
