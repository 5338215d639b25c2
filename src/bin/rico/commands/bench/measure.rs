//! The runs of a benchmark.

use crate::base::{files, progress::Progress, terminal};
use crate::compile::Program;
use crate::judge::{verdict, Answer, Judge, Jury, Verdict};
use crate::plan::Case;
use crate::run::{Cost, Input, Limits, Output, Runner};
use crate::testset::Trust;
use std::time::Instant;

#[derive(Clone, Copy)]
pub struct Method {
    /// For each program; by default a second's worth.
    pub runs: Option<usize>,
    pub is_piped: bool,
}

const NAMES: [&str; 2] = ["the solution", "the --vs program"];

/// Runs each program once, and checks its answer. Returns that answer, or `None` if the case is a
/// made one that proves nothing.
fn warm_up(
    programs: &[Program],
    jury: &Jury,
    (case, limits): (&Case, Limits),
    runner: &mut Runner,
) -> Result<Option<Answer>, String> {
    let mut answer = Answer::None;
    for (program, name) in programs.iter().zip(NAMES) {
        let hearing = jury.hear_within(limits, program, case, runner);
        let (ruling, test) = (&hearing.ruling, &case.test);
        let failure = format!("{name} gets {} on case {}", ruling.verdict.code(), test.name);
        let has_run = ruling.cost.memory_kb > 0;
        let has_answer = matches!(hearing.answer, Answer::Audit(_))
            || hearing.answer.path().is_some_and(files::exists);
        match ruling.verdict {
            _ if hearing.is_dropped => return Ok(None),
            Verdict::Ran if test.trust == Trust::MadeFromGenerator => {}
            Verdict::JudgeError | Verdict::Ran
                if has_run && !has_answer && case.rules.needs_answer() =>
            {
                terminal::warning(&format!("case {} has no answer to check {name} by", test.name))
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
        answer = hearing.answer;
    }
    Ok(Some(answer))
}

/// The costs of each program's timed runs.
pub fn measure(
    programs: &[Program],
    jury: &Jury,
    case: &Case,
    method: Method,
    runner: &mut Runner,
) -> Result<Option<Vec<Vec<Cost>>>, String> {
    // A benchmark measures what a limit would cut short.
    let Limits { cpu, stack_bytes, .. } = case.rules.limits;
    let limits = Limits { cpu: Limits::SUPPORT.cpu.max(3 * cpu), stack_bytes, ..Limits::SUPPORT };
    let judge = Judge { limits, ..jury.judge(&case.rules) };
    let mut progress = Progress::start();
    let Some(answer) = warm_up(programs, jury, (case, limits), runner)? else { return Ok(None) };
    let input = jury.tidy_input_of(&case.test, runner)?;
    let mut costs = vec![Vec::new(); programs.len()];
    let (mut runs, started) = (method.runs.unwrap_or(5), Instant::now());
    let mut round = 0;
    while round < runs {
        progress.show(&case.test.name, round, runs);
        // Each goes first in turn, since the second run finds warmer caches.
        for at in (0..programs.len()).map(|place| (place + round) % programs.len()) {
            let mut job = judge.job(runner, &programs[at], &input, &answer)?;
            job.output = Output::Discard;
            if method.is_piped && matches!(job.input, Input::File(_)) {
                job.input = Input::PipedFile(input.clone());
            }
            let outcome = runner.run(&job);
            if let Some(failure) = verdict::of_run(&outcome, &job.limits) {
                return Err(format!(
                    "{} {}, on case {}",
                    NAMES[at], failure.reason, case.test.name
                ));
            }
            costs[at].push(outcome.cost);
        }
        if round == 0 && method.runs.is_none() {
            runs = ((1.0 / started.elapsed().as_secs_f64()) as usize).clamp(5, 200);
        }
        round += 1;
    }
    Ok(Some(costs))
}
