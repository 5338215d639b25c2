//! Running generators, references and viewers, whose failure is never the solution's.

use super::excerpt;
use super::verdict::{self, Assessment};
use crate::compile::Program;
use crate::problem::Role;
use crate::run::{Data, Input, Job, Limits, Output, Runner};

/// The program's output. If long, it is in the runner's folder until the next run in this role.
pub fn output_of(
    runner: &mut Runner,
    role: Role,
    program: &Program,
    arguments: &[String],
    input: Input,
) -> Result<Data, String> {
    let call = Call { role, program, arguments, input, limits: Limits::SUPPORT };
    call.output(runner).map_err(|failure| format!("the {role} {}", failure.reason))
}

pub struct Call<'c> {
    pub role: Role,
    pub program: &'c Program,
    pub arguments: &'c [String],
    pub input: Input,
    pub limits: Limits,
}

impl Call<'_> {
    /// As [`output_of`]. A failure's reason is the rest of a sentence, and then the stderr.
    pub fn output(self, runner: &mut Runner) -> Result<Data, Assessment> {
        let job = Job {
            command: self.program.with(self.arguments.to_vec()),
            input: self.input,
            output: Output::Keep(runner.file(&self.role.to_string())),
            limits: self.limits,
        };
        let outcome = runner.run(&job);
        let Some(mut failure) = verdict::of_run(&outcome, &job.limits) else {
            return Ok(outcome.output);
        };
        failure.reason += "\n";
        failure.reason += &excerpt::end("its stderr", &self.program.restore(&outcome.exit.stderr));
        Err(failure)
    }
}
