//! The protocol of cargo-compete's checkers: a line for Bash, with the paths in its environment.

use super::excerpt;
use super::reply::Reply;
use super::testlib::Files;
use super::verdict::{Assessment, Verdict};
use crate::base::files::name_of;
use crate::compile::Program;
use crate::problem::{Language, Role};
use crate::run::{Data, Ending, Runner};
use std::path::{Path, PathBuf};

/// The paths come as arguments, so that no name of a file is read as code.
const SCRIPT: &str = r#"cd "$1" || exit 127
export INPUT="$3" ACTUAL_OUTPUT="$4"
if [ -n "$5" ]; then export EXPECTED_OUTPUT="$5"; fi
exec bash -c "$2""#;

/// The files that a line may mean, when it is run in `folder`.
pub fn paths_in(line: &str, folder: &Path) -> Vec<PathBuf> {
    let words = line.split(|letter: char| letter.is_whitespace() || "\"';|&<>()".contains(letter));
    let is_path =
        |word: &&str| !word.contains('$') && !word.starts_with('-') && word.contains(['.', '/']);
    words.filter(is_path).map(|word| folder.join(word).components().collect()).collect()
}

pub fn check(runner: &mut Runner, line: &str, folder: &Path, files: &Files) -> Assessment {
    let command = ["bash", "-c", SCRIPT, "bash", &folder.to_string_lossy(), line].map(String::from);
    let bash = Program::of(command.into());
    let reply = Reply::to(runner, &bash, files.command(&bash));
    // An interpreter whose script is missing exits as a rejection does.
    let is_missed = |path: &PathBuf| {
        !path.exists() && Language::of(path).is_some() && reply.stderr.contains(&*name_of(path))
    };
    let lacks_script = paths_in(line, folder).iter().any(is_missed);
    match reply.ending {
        Ending::Exited(0) => Assessment::new(Verdict::Accepted, ""),
        // From 126 on, the codes are Bash's own: for a command that is missing, or was killed.
        Ending::Exited(1..=125) if !lacks_script => {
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
