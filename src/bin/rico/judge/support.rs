//! Running generators and viewers, whose failure is never the solution's.

use super::excerpt;
use super::verdict;
use crate::compile::Program;
use crate::problem::Helper;
use crate::run::{Data, Input, Job, Limits, Output, Runner};

/// The program's output. If long, it is in the runner's folder until the next run in this role.
pub fn output_of(
    runner: &mut Runner,
    helper: &Helper,
    program: &Program,
    input: Input,
) -> Result<Data, String> {
    let output = Output::Keep(runner.file(&helper.role.to_string()));
    let job = Job::new(program.command.clone(), input, output, Limits::SUPPORT);
    let outcome = runner.run(&job);
    let Some(failure) = verdict::of_run(&outcome, &job.limits) else { return Ok(outcome.output) };
    let said = excerpt::end("its stderr", &program.restore(&outcome.exit.stderr));
    Err(format!("{} {}\n{said}", title(helper), failure.reason))
}

/// How a failure names a program. The user has only one in each role.
pub(super) fn title(helper: &Helper) -> String {
    if helper.is_own() {
        format!("the {}", helper.role)
    } else {
        helper.described()
    }
}
