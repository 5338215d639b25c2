//! Running generators, references and viewers, whose failure is never the solution's.

use super::{excerpt, verdict};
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
    let job = Job {
        command: program.with(arguments.to_vec()),
        input,
        output: Output::Keep(runner.file(&role.to_string())),
        limits: Limits::SUPPORT,
    };
    let outcome = runner.run(&job);
    let Some(failure) = verdict::of_run(&outcome, &job.limits) else { return Ok(outcome.output) };
    let stderr = excerpt::end("its stderr", &program.restore(&outcome.exit.stderr));
    Err(format!("the {role} {}\n{stderr}", failure.reason))
}
