//! Running generators, references and viewers, whose failure is never the solution's.

use super::{excerpt, verdict};
use crate::compile::Program;
use crate::run::{Data, Job, Limits, Runner};
use std::path::Path;

pub fn path_text(path: &Path) -> String {
    path.display().to_string()
}

/// The program's output. `role` names it in an error, and names the file that long output goes to.
pub fn output_of(
    runner: &mut Runner,
    role: &str,
    program: &Program,
    arguments: &[String],
    input: Option<&Path>,
) -> Result<Data, String> {
    let job = Job {
        command: program.with(arguments.to_vec()),
        input: input.map(path_text).unwrap_or_default(),
        limits: Limits::SUPPORT,
        spill: path_text(&runner.file(role)),
        ..Job::default()
    };
    let outcome = runner.run(&job);
    match verdict::of_run(&outcome, &job.limits) {
        None => Ok(outcome.output),
        Some((_, reason)) => Err(format!(
            "the {role} {reason}\n{}",
            excerpt::end("its stderr", &program.restore(&outcome.exit.stderr))
        )),
    }
}
