//! Verdicts, and the one that a run earns before its output is looked at.

use crate::run::{Ending, Limits, Outcome};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    /// It ran, and under `compare: none` nothing was compared.
    Ran,
    WrongAnswer,
    PresentationError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    /// The set-up is at fault, not the solution.
    JudgeError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        ["AC", "RAN", "WA", "PE", "TLE", "MLE", "OLE", "RE", "CE", "JE"][self as usize]
    }

    pub fn is_failure(self) -> bool {
        self > Verdict::Ran
    }
}

/// A verdict, and why.
pub struct Assessment {
    pub verdict: Verdict,
    pub reason: String,
}

impl Assessment {
    pub fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        Assessment { verdict, reason: reason.into() }
    }
}

pub fn milliseconds(time: Duration) -> String {
    let count = time.as_secs_f64() * 1000.0;
    if count < 100.0 {
        format!("{count:.1} ms")
    } else {
        format!("{count:.0} ms")
    }
}

pub fn megabytes(kb: u64) -> String {
    format!("{:.1} MB", kb as f64 / 1024.0).replace(".0 ", " ")
}

/// What went wrong in the run itself, if anything did. The reason is the rest of a sentence.
pub fn of_run(outcome: &Outcome, limits: &Limits) -> Option<Assessment> {
    let ending = telling_ending(outcome, limits);
    let was_refused =
        String::from_utf8_lossy(&outcome.exit.stderr).contains("memory allocation of");
    if limits.counts_reserved && was_refused && matches!(ending, Ending::Killed(_)) {
        let limit = megabytes(limits.memory_kb);
        let reason =
            format!("reserved over {limit}, which this judge counts even if it is never touched");
        return Some(Assessment::new(Verdict::MemoryLimit, reason));
    }
    let verdict = match ending {
        Ending::Exited(0) | Ending::Dismissed => return None,
        Ending::Exited(_) | Ending::Killed(_) => Verdict::RuntimeError,
        Ending::NotStarted(_) => Verdict::JudgeError,
        Ending::OverTime(_) | Ending::Idle(_) => Verdict::TimeLimit,
        Ending::OverMemory { .. } => Verdict::MemoryLimit,
        Ending::OverOutput { .. } => Verdict::OutputLimit,
    };
    Some(Assessment::new(verdict, describe(&ending, &outcome.exit.stderr)))
}

/// A program may pass a limit and end before it is stopped, or pass several.
fn telling_ending(Outcome { exit, cost, .. }: &Outcome, limits: &Limits) -> Ending {
    if is_stack_overflow(&exit.ending, &exit.stderr) {
        return exit.ending.clone();
    }
    if cost.memory_kb > limits.memory_kb {
        return Ending::OverMemory { kb: limits.memory_kb };
    }
    if cost.cpu > limits.cpu && !matches!(exit.ending, Ending::OverOutput { .. }) {
        return Ending::OverTime(limits.cpu);
    }
    exit.ending.clone()
}

fn is_stack_overflow(ending: &Ending, stderr: &[u8]) -> bool {
    matches!(ending, Ending::Killed(_))
        && String::from_utf8_lossy(stderr).contains("has overflowed its stack")
}

/// How a program ended, as the rest of a sentence about it.
pub fn describe(ending: &Ending, stderr: &[u8]) -> String {
    match ending {
        Ending::Exited(101) if String::from_utf8_lossy(stderr).contains("panicked at") => {
            "panicked (exit code 101)".into()
        }
        Ending::Exited(code) => format!("ended with exit code {code}"),
        Ending::Killed(name) if is_stack_overflow(ending, stderr) => {
            format!("overflowed its stack ({name})")
        }
        Ending::Killed(name) => format!("was killed by {name}"),
        Ending::NotStarted(cause) => format!("did not run: {cause}"),
        Ending::OverTime(limit) => format!("used over {} of CPU time", milliseconds(*limit)),
        Ending::OverMemory { kb } => format!("used over {} of memory", megabytes(*kb)),
        Ending::OverOutput { bytes } => format!("wrote over {} MiB", bytes >> 20),
        Ending::Idle(limit) => {
            format!("was asleep or blocked for {} of wall-clock time", milliseconds(*limit))
        }
        Ending::Dismissed => "was stopped".into(),
    }
}
