//! How a checker or an interactor ended, and what it said, under any protocol.

use super::excerpt;
use super::verdict::{self, Assessment, Verdict};
use crate::compile::Program;
use crate::problem::Role;
use crate::run::{Ending, Exit, Input, Job, Limits, Output, Runner};

pub struct Reply {
    pub ending: Ending,
    /// The end of each stream.
    pub stdout: String,
    pub stderr: String,
}

impl Reply {
    /// Runs `program` as `command`, with no input.
    pub fn to(runner: &mut Runner, program: &Program, command: Vec<String>) -> Self {
        Reply::to_input(runner, program, command, Input::Empty)
    }

    pub fn to_input(
        runner: &mut Runner,
        program: &Program,
        command: Vec<String>,
        input: Input,
    ) -> Self {
        let output = Output::Keep(runner.file("reply"));
        let outcome = runner.run(&Job::new(command, input, output, Limits::SUPPORT));
        let stdout = String::from_utf8_lossy(&outcome.output.tail(1 << 13)).into();
        Reply { stdout, ..Reply::of_interactor(program, &outcome.exit) }
    }

    /// Its stdout went to the solution.
    pub fn of_interactor(program: &Program, exit: &Exit) -> Self {
        Reply {
            ending: exit.ending.clone(),
            stdout: String::new(),
            stderr: program.restore(&exit.stderr),
        }
    }

    pub fn quoted(&self, role: Role) -> String {
        excerpt::end(&format!("the {role} says"), &format!("{}\n{}", self.stdout, self.stderr))
    }

    /// Whether Python gave up on it, which it does with the exit codes of a rejection.
    pub fn has_crashed(&self, role: Role) -> bool {
        let is_pythons = |line: &str| {
            let is_frame = line.starts_with("  File \"") && line.contains("\", line ");
            is_frame || line.starts_with("SyntaxError: ") || line.contains(": can't open file '")
        };
        let was_hung_up_on =
            |line: &str| line.starts_with("EOFError") || line.starts_with("BrokenPipeError");
        let is_solutions_doing =
            role == Role::Interactor && self.stderr.lines().any(was_hung_up_on);
        self.stderr.lines().any(is_pythons) && !is_solutions_doing
    }

    pub fn own_failure(&self, role: Role) -> Assessment {
        let how = verdict::describe(&self.ending, self.stderr.as_bytes());
        Assessment::new(
            Verdict::JudgeError,
            format!("the {role} itself failed: it {how}\n{}", self.quoted(role)),
        )
    }
}
