//! What a runner is asked, and what it answers.

use super::Data;
use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_kb: u64,
    pub stack_bytes: u64,
    pub output_bytes: u64,
}

impl Limits {
    /// For generators, references, checkers and the like: only a runaway is stopped.
    pub const SUPPORT: Limits = Limits {
        cpu: Duration::from_secs(30),
        memory_kb: 4 << 20,
        stack_bytes: 1 << 30,
        output_bytes: 1 << 30,
    };

    /// How long a program may be asleep or blocked, in all. Waiting for a processor does not count.
    pub fn idle(&self) -> Duration {
        (2 * self.cpu + Duration::from_secs(1)).min(self.cpu + Duration::from_secs(5))
    }
}

#[derive(Default)]
pub struct Job {
    pub command: Vec<String>,
    /// Standard input; empty for none.
    pub input: String,
    /// A program whose output is standard input instead.
    pub partner: Vec<String>,
    /// Whether the partner also reads the program's output.
    pub is_dialogue: bool,
    pub limits: Limits,
    /// Where output goes once it is too long to keep in memory; empty to throw all output away.
    pub spill: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Ending {
    Exited(u64),
    Signalled(String),
    NotStarted(String),
    OverTime,
    OverMemory,
    OverOutput,
    Idle,
    /// Stopped because the other side of a dialogue had failed.
    #[default]
    Dismissed,
}

#[derive(Clone, Default)]
pub struct Exit {
    pub ending: Ending,
    /// Its last few kilobytes.
    pub stderr: Vec<u8>,
}

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_kb: u64,
}

#[derive(Default)]
pub struct Outcome {
    pub exit: Exit,
    pub cost: Cost,
    pub output: Data,
    pub partner: Exit,
}
