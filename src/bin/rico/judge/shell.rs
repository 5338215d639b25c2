//! The protocol of cargo-compete's checkers: a line for Bash, with the paths in its environment.

use super::excerpt;
use super::reply::Reply;
use super::testlib::Files;
use super::verdict::{Assessment, Verdict};
use crate::compile::Program;
use crate::problem::Role;
use crate::run::{Data, Ending, Runner};
use std::path::PathBuf;

/// The paths come as arguments, so that no name of a file is read as code.
const SCRIPT: &str = r#"cd "$1" || exit 127
export INPUT="$3" ACTUAL_OUTPUT="$4"
if [ -n "$5" ]; then export EXPECTED_OUTPUT="$5"; fi
exec bash -c "$2""#;

#[derive(Clone)]
pub struct ShellChecker {
    pub line: String,
    /// Where it is run.
    pub folder: PathBuf,
}

pub fn check(runner: &mut Runner, checker: &ShellChecker, files: &Files) -> Assessment {
    let folder = checker.folder.to_string_lossy();
    let command = ["bash", "-c", SCRIPT, "bash", &folder, &checker.line].map(String::from).into();
    let bash = Program { command, bundle: None };
    let reply = Reply::to(runner, &bash, files.command(&bash));
    match reply.ending {
        Ending::Exited(0) => Assessment::new(Verdict::Accepted, ""),
        // From 126 on, the codes are Bash's own: for a command that is missing, or was killed.
        Ending::Exited(1..=125) => {
            let output = excerpt::start("output", &Data::File(files.output.clone()));
            let said = reply.quoted(Role::Checker);
            Assessment::new(
                Verdict::WrongAnswer,
                format!("the checker rejects the answer\n{said}{output}"),
            )
        }
        _ => reply.own_failure(Role::Checker),
    }
}
