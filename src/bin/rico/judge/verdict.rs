//! Verdicts, and the one that a run earns before its output is looked at.

use crate::run::{Ending, Exit, Limits, Outcome};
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

pub fn milliseconds(time: Duration) -> String {
    match time.as_secs_f64() * 1000.0 {
        short if short < 100.0 => format!("{short:.1} ms"),
        long => format!("{long:.0} ms"),
    }
}

pub fn megabytes(kb: u64) -> String {
    format!("{:.1} MB", kb as f64 / 1024.0).replace(".0 ", " ")
}

/// The verdict and its reason, if the run itself went wrong.
pub fn of_run(outcome: &Outcome, limits: &Limits) -> Option<(Verdict, String)> {
    let is_overflow =
        String::from_utf8_lossy(&outcome.exit.stderr).contains("has overflowed its stack");
    let ending = match outcome.exit.ending {
        Ending::Signalled(_) if is_overflow => &outcome.exit.ending,
        _ if outcome.cost.memory_kb > limits.memory_kb => &Ending::OverMemory,
        Ending::OverOutput => &Ending::OverOutput,
        _ if outcome.cost.cpu > limits.cpu => &Ending::OverTime,
        _ => &outcome.exit.ending,
    };
    let verdict = match ending {
        Ending::Exited(0) | Ending::Dismissed => return None,
        Ending::Exited(_) | Ending::Signalled(_) => Verdict::RuntimeError,
        Ending::NotStarted(_) => Verdict::JudgeError,
        Ending::OverTime | Ending::Idle => Verdict::TimeLimit,
        Ending::OverMemory => Verdict::MemoryLimit,
        Ending::OverOutput => Verdict::OutputLimit,
    };
    Some((
        verdict,
        describe(&Exit { ending: ending.clone(), stderr: outcome.exit.stderr.clone() }, limits),
    ))
}

/// How a program ended, as the rest of a sentence about it.
pub fn describe(exit: &Exit, limits: &Limits) -> String {
    let stderr = String::from_utf8_lossy(&exit.stderr);
    match &exit.ending {
        Ending::Exited(101) if stderr.contains("panicked at") => "panicked (exit code 101)".into(),
        Ending::Exited(code) => format!("ended with exit code {code}"),
        Ending::Signalled(name) if stderr.contains("has overflowed its stack") => {
            format!("overflowed its stack ({name})")
        }
        Ending::Signalled(name) => format!("was killed by {name}"),
        Ending::NotStarted(cause) => format!("did not run: {cause}"),
        Ending::OverTime => format!("used over {} of CPU time", milliseconds(limits.cpu)),
        Ending::OverMemory => format!("used over {} of memory", megabytes(limits.memory_kb)),
        Ending::OverOutput => format!("wrote over {} MiB", limits.output_bytes >> 20),
        Ending::Idle => {
            format!("was asleep or blocked for {} of wall-clock time", milliseconds(limits.idle()))
        }
        Ending::Dismissed => "was stopped".into(),
    }
}
