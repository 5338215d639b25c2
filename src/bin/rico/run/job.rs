//! What a runner is asked, and what it answers.

use super::data::Data;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_kb: u64,
    /// Whether memory that is only reserved counts too. Linux alone can tell.
    pub counts_reserved: bool,
    pub stack_bytes: u64,
    pub output_bytes: u64,
}

impl Limits {
    /// For generators, references, checkers and the like: only a runaway is stopped.
    pub const SUPPORT: Limits = Limits {
        cpu: Duration::from_secs(30),
        memory_kb: 4 << 20,
        counts_reserved: false,
        stack_bytes: 1 << 30,
        output_bytes: 1 << 30,
    };

    /// How long a program may be asleep or blocked, in all. Waiting for a processor does not count.
    pub fn idle(&self) -> Duration {
        (2 * self.cpu + Duration::from_secs(1)).min(self.cpu + Duration::from_secs(5))
    }

    /// The CPU time that the interactor of a program with these limits may use.
    pub fn interactor_cpu(&self) -> Duration {
        3 * self.cpu + Duration::from_secs(5)
    }
}

pub struct Job {
    pub command: Vec<String>,
    pub input: Input,
    pub output: Output,
    pub limits: Limits,
    /// Where the program is started, if not in the current folder.
    pub folder: Option<String>,
    /// Whether a Rust program that panics is to say from where it was called.
    pub shows_backtrace: bool,
}

impl Job {
    pub fn new(command: Vec<String>, input: Input, output: Output, limits: Limits) -> Self {
        Job { command, input, output, limits, folder: None, shows_backtrace: false }
    }

    /// What starts the program, but for its streams.
    pub(super) fn to_command(&self) -> Command {
        let mut command = command_of(&self.command);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        if self.shows_backtrace {
            command.env("RUST_BACKTRACE", "1");
        }
        command
    }
}

pub(super) fn command_of(words: &[String]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

pub enum Input {
    Empty,
    File(PathBuf),
    /// The file's bytes, through a pipe.
    PipedFile(PathBuf),
    /// What this command prints. It also reads the program's output, and the job's output is then
    /// the whole dialogue.
    Interactor(Interactor),
}

pub struct Interactor {
    pub command: Vec<String>,
    /// The exit code by which it accepts the dialogue.
    pub success: u64,
}

pub enum Output {
    Discard,
    /// In memory while it is short, and then in this file.
    Keep(PathBuf),
}

/// How a program ended. Where it broke a limit, this is the limit that was applied.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Ending {
    Exited(u64),
    /// Ended by the system; with the name of the signal, and its usual cause.
    Killed(String),
    NotStarted(String),
    OverTime(Duration),
    OverMemory {
        kb: u64,
    },
    OverOutput {
        bytes: u64,
    },
    Idle(Duration),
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
    pub interactor: Exit,
}

impl Cost {
    /// The most of each.
    pub fn max(self, other: Cost) -> Cost {
        Cost {
            cpu: self.cpu.max(other.cpu),
            wall: self.wall.max(other.wall),
            memory_kb: self.memory_kb.max(other.memory_kb),
        }
    }
}
