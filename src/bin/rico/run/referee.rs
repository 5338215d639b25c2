//! The rules of a job on any system: when it is over, and which side has broken which limit.

use super::job::{Cost, Ending, Input, Job, Limits};
use std::time::Duration;

/// What one side's processes have used.
#[derive(Clone, Copy, Default)]
pub struct Consumption {
    pub cpu: Duration,
    pub memory_kb: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Program,
    /// The interactor, or what feeds the program a file through a pipe.
    Partner,
}

pub struct Referee {
    limits: Limits,
    /// In a dialogue, the exit code by which the interactor accepts it.
    partners_success: Option<u64>,
    idle: Duration,
    pub cost: Cost,
    /// By side; `None` while it runs.
    endings: [Option<Ending>; 2],
}

impl Referee {
    pub fn new(job: &Job) -> Self {
        let partners_success = match &job.input {
            Input::Interactor(interactor) => Some(interactor.success),
            _ => None,
        };
        Referee {
            limits: job.limits,
            partners_success,
            idle: Duration::ZERO,
            cost: Cost::default(),
            endings: [None, None],
        }
    }

    pub fn is_over(&self) -> bool {
        let [program, partner] = &self.endings;
        let Some(success) = self.partners_success else { return program.is_some() };
        let has_failed = |ending: &Option<Ending>, success| {
            ending.as_ref().is_some_and(|ending| *ending != Ending::Exited(success))
        };
        has_failed(program, 0)
            || has_failed(partner, success)
            || (program.is_some() && partner.is_some())
    }

    /// A side has ended. If the job was over already, it was dismissed, and that is no fault of its own.
    pub fn note(&mut self, side: Side, ending: Ending) {
        if !self.is_over() {
            self.rule(side, ending);
        }
    }

    pub fn rule(&mut self, side: Side, ending: Ending) {
        self.endings[side as usize] = Some(ending);
    }

    pub fn ending_of(&self, side: Side) -> Ending {
        self.endings[side as usize].clone().unwrap_or_default()
    }

    pub fn check_output(&mut self, written: u64) {
        let bytes = self.limits.output_bytes;
        if written > bytes {
            self.rule(Side::Program, Ending::OverOutput { bytes });
        }
    }

    /// Stops a side that is well past a limit. `idle` is how long nothing ran since the last check.
    pub fn check_usage(&mut self, [program, partner]: [Consumption; 2], idle: Duration) {
        // It lets a stack as large as the memory limit overflow, and be reported as that.
        const MEMORY_MARGIN_KB: u64 = 16 << 10;
        let limits = self.limits;
        self.idle += idle;
        if program.memory_kb > limits.memory_kb + MEMORY_MARGIN_KB {
            self.cost.memory_kb = self.cost.memory_kb.max(program.memory_kb);
            self.rule(Side::Program, Ending::OverMemory { kb: limits.memory_kb });
        } else if program.cpu > limits.cpu {
            self.rule(Side::Program, Ending::OverTime(limits.cpu));
        } else if self.idle > limits.idle() {
            let has_ended = self.endings[Side::Program as usize].is_some();
            self.rule(
                if has_ended { Side::Partner } else { Side::Program },
                Ending::Idle(limits.idle()),
            );
        } else if partner.cpu > limits.interactor_cpu() {
            self.rule(Side::Partner, Ending::OverTime(limits.interactor_cpu()));
        } else if partner.memory_kb > Limits::SUPPORT.memory_kb {
            self.rule(Side::Partner, Ending::OverMemory { kb: Limits::SUPPORT.memory_kb });
        }
    }
}
