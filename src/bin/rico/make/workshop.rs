//! Running a validator or a generator under scripts, within a budget.
//!
//! The budget counts runs and asks, and not time, so that the same inputs are made on any machine.

use super::model::Model;
use super::shape::Shape;
use super::source::Source;
use crate::choice::{Outcome, Report, Script, Wire};
use crate::compile::Program;
use crate::run::{Data, Ending, Input, Job, Limits, Output, Runner};
use std::time::Duration;

/// A program that asks for its values.
pub struct Subject {
    pub program: Program,
    pub source: Source,
    /// For a generator, the greatest size hint that it may be given.
    pub max_hint: Option<u64>,
}

pub struct Attempt {
    pub script: Script,
    pub report: Report,
    /// If long, in the runner's folder until its next attempt.
    pub input: Data,
}

impl Attempt {
    pub fn is_legal(&self) -> bool {
        self.report.outcome == Outcome::Finished
    }
}

/// Why a program gave no report.
#[derive(PartialEq)]
pub enum Breakdown {
    /// It went over its time or its memory.
    Stall,
    Crash,
}

impl Subject {
    pub fn run(&self, mut script: Script, runner: &mut Runner) -> Result<Attempt, Breakdown> {
        let (given, told) = (runner.file("script"), runner.file("told"));
        script.report_path = told.display().to_string();
        let mut command = self.program.command.clone();
        if let Some(most) = self.max_hint {
            command.extend([script.seed, script.hint.min(most)].map(|number| number.to_string()));
        }
        let _ = std::fs::remove_file(&told);
        std::fs::write(&given, script.to_bytes()).map_err(|_| Breakdown::Crash)?;
        let cpu = Duration::from_millis(1000 + script.max_asks / 2000);
        let limits = Limits { cpu, memory_kb: 3 << 19, output_bytes: 128 << 20, ..Limits::SUPPORT };
        let output = Output::Keep(runner.file("made"));
        let outcome = runner.run(&Job::new(command, Input::File(given), output, limits));
        let Ending::Exited(code) = outcome.exit.ending else {
            let is_crash = matches!(outcome.exit.ending, Ending::Killed(_) | Ending::NotStarted(_));
            return Err(if is_crash { Breakdown::Crash } else { Breakdown::Stall });
        };
        let bytes = std::fs::read(&told).map_err(|_| Breakdown::Crash)?;
        let mut report = Report::take(&mut &bytes[..]).ok_or(Breakdown::Crash)?;
        if code != 0 && report.outcome == Outcome::Finished {
            report.outcome = Outcome::Refused { line: 0, checks: 0 };
        }
        Ok(Attempt { script, report, input: outcome.output })
    }

    /// A line of its source, as the user knows it.
    pub fn place_of(&self, line: u64) -> String {
        let origin =
            self.program.bundle.as_ref().and_then(|bundle| bundle.origin(line as usize, 0));
        format!("line {}", origin.map_or(line as usize, |place| place.line))
    }

    pub fn is_validator(&self) -> bool {
        self.max_hint.is_none()
    }
}

pub struct Workshop<'w> {
    pub subject: &'w Subject,
    pub runner: &'w mut Runner,
    pub model: Model,
    /// In asks. Starting a program counts as [`START`] of them.
    pub budget: u64,
    pub stalls: usize,
}

pub const START: u64 = 20_000;
const MAX_STALLS: usize = 3;

impl<'w> Workshop<'w> {
    pub fn new(subject: &'w Subject, runner: &'w mut Runner, model: Model, budget: u64) -> Self {
        Workshop { subject, runner, model, budget, stalls: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.budget == 0 || self.stalls >= MAX_STALLS
    }

    /// `None` if the program broke down, or the budget is spent.
    pub fn run(&mut self, script: Script) -> Option<Attempt> {
        if self.is_spent() {
            return None;
        }
        self.budget = self.budget.saturating_sub(START);
        let attempt = self.subject.run(script, self.runner);
        self.stalls += usize::from(attempt.as_ref().err() == Some(&Breakdown::Stall));
        let mut attempt = attempt.ok()?;
        self.budget = self.budget.saturating_sub(attempt.report.asks);
        self.model.absorb(&mut attempt.report);
        Some(attempt)
    }

    pub fn attempt(&mut self, shape: &Shape) -> Option<Attempt> {
        self.run(self.model.script(shape))
    }

    pub fn legal(&mut self, shape: &Shape) -> Option<Attempt> {
        self.attempt(shape).filter(Attempt::is_legal)
    }
}
