//! The protocol of an ICPC package's output validators, whether they read an output or talk.

use super::excerpt;
use super::reply::Reply;
use super::testlib::Files;
use super::verdict::{Assessment, Verdict};
use crate::base::files::cannot;
use crate::compile::Program;
use crate::problem::Role;
use crate::run::{Data, Ending, Exit, Input, Interactor, Runner};
use std::path::{PathBuf, MAIN_SEPARATOR};

const RIGHT: u64 = 42;
const WRONG: u64 = 43;

/// All of the validators must accept the output.
pub fn check(
    runner: &mut Runner,
    validators: &[Program],
    files: &Files,
) -> Result<Assessment, String> {
    for validator in validators {
        let command = command(validator, runner, files)?;
        let output = Input::File(files.output.clone());
        let reply = Reply::to_input(runner, validator, command, output);
        if let Some(mut objection) = objection(Role::Checker, reply, runner) {
            objection.reason += &excerpt::start("output", &Data::File(files.output.clone()));
            let answer = Data::File(files.answer.clone().unwrap_or_default());
            objection.reason += &excerpt::start("one right answer", &answer);
            return Ok(objection);
        }
    }
    Ok(Assessment::new(Verdict::Accepted, ""))
}

pub fn as_interactor(
    validator: &Program,
    runner: &Runner,
    files: &Files,
) -> Result<Interactor, String> {
    Ok(Interactor { command: command(validator, runner, files)?, success: RIGHT })
}

/// What it made of the dialogue, unless it accepts it.
pub fn ruling_on_dialogue(validator: &Program, runner: &Runner, exit: &Exit) -> Option<Assessment> {
    objection(Role::Interactor, Reply::of_interactor(validator, exit), runner)
}

/// `INPUT ANSWER FEEDBACK_DIR/ FLAGS`, with that folder made anew.
fn command(validator: &Program, runner: &Runner, files: &Files) -> Result<Vec<String>, String> {
    let feedback = feedback_folder(runner);
    let _ = std::fs::remove_dir_all(&feedback);
    std::fs::create_dir(&feedback).map_err(cannot("make", &feedback))?;
    // A dialogue may have no answer, and its OUTPUT is an empty file.
    let answer = files.answer.as_ref().unwrap_or(&files.output);
    let paths = [
        files.input.display().to_string(),
        answer.display().to_string(),
        format!("{}{MAIN_SEPARATOR}", feedback.display()),
    ];
    let mut command = validator.command.clone();
    let flags = command.split_off(command.len() - validator.argument_count);
    Ok([&command[..], &paths, &flags].concat())
}

fn feedback_folder(runner: &Runner) -> PathBuf {
    runner.file("feedback")
}

fn objection(role: Role, mut reply: Reply, runner: &Runner) -> Option<Assessment> {
    if reply.ending == Ending::Exited(RIGHT) {
        return None;
    }
    for name in ["judgemessage.txt", "judgeerror.txt"] {
        let message = Data::File(feedback_folder(runner).join(name)).tail(1 << 13);
        reply.stdout += &format!("\n{}", String::from_utf8_lossy(&message));
    }
    if reply.ending != Ending::Exited(WRONG) {
        let mut failure = reply.own_failure(role);
        failure.reason += "in this format, it must exit with 42 for right or 43 for wrong\n";
        return Some(failure);
    }
    let reason = format!("the {role} rejects the answer\n{}", reply.quoted(role));
    Some(Assessment::new(Verdict::WrongAnswer, reason))
}
