//! The protocol of checkers and interactors.
//!
//! A program that cannot read one of its files often exits with status 1, which here means a wrong
//! answer. So a rejection is tried again without the solution's output, to see whose fault it is.

use super::excerpt;
use super::verdict::{self, Assessment, Verdict};
use crate::base::files;
use crate::compile::Program;
use crate::problem::Role;
use crate::run::{Data, Ending, Exit, Input, Job, Limits, Output, Runner};
use std::path::{Path, PathBuf};

/// How the library's reader starts its complaints.
const INPUT_ERROR: &[u8] = b"input line ";

/// The arguments `INPUT OUTPUT [ANSWER]`.
#[derive(Clone)]
pub struct Files {
    pub input: PathBuf,
    pub output: PathBuf,
    pub answer: Option<PathBuf>,
}

impl Files {
    pub fn command(&self, program: &Program) -> Vec<String> {
        let paths = [&self.input, &self.output].into_iter().chain(&self.answer);
        program.with(paths.map(|path| path.display().to_string()))
    }
}

/// `expected` is the user's own file, of which the answer may be a tidy copy.
pub fn check(runner: &mut Runner, checker: &Program, files: &Files, expected: &Path) -> Assessment {
    let exit = run(runner, files.command(checker));
    let mut assessment = meaning(Role::Checker, checker, &exit);
    if !assessment.verdict.is_failure() {
        return assessment;
    }
    let answer = files.answer.clone().unwrap_or_default();
    let expected = files::shown(expected);
    if assessment.verdict != Verdict::JudgeError {
        let on_answer =
            run(runner, Files { output: answer.clone(), ..files.clone() }.command(checker));
        if is_same_input_error(&exit, &on_answer) {
            let said = excerpt::end("the checker says", &checker.restore(&exit.stderr));
            assessment = Assessment::new(
                Verdict::JudgeError,
                format!("the checker cannot read the input or {expected}\n{said}"),
            );
        } else if on_answer.ending != Ending::Exited(0) {
            assessment.reason +=
                &format!("warning: the checker does not accept {expected} as an output either\n");
        }
    }
    assessment.reason += &excerpt::start("output", &Data::File(files.output.clone()));
    assessment.reason +=
        &excerpt::start(&format!("one right answer, {expected}"), &Data::File(answer));
    assessment
}

/// Why the interactor, which ran as `command`, does not accept the dialogue.
pub fn interactors_objection(
    runner: &mut Runner,
    interactor: &Program,
    command: &[String],
    exit: &Exit,
) -> Option<Assessment> {
    let assessment = meaning(Role::Interactor, interactor, exit);
    if !assessment.verdict.is_failure() {
        return None;
    }
    // With nobody to talk to, it meets the end of its stdin, just as it does with a silent solution.
    let said = interactor.restore(&exit.stderr);
    let may_be_a_file =
        exit.stderr.starts_with(INPUT_ERROR) && !said.contains("the end of the input");
    if may_be_a_file && is_same_input_error(exit, &run(runner, command.to_vec())) {
        let said = excerpt::end("the interactor says", &said);
        return Some(Assessment::new(
            Verdict::JudgeError,
            format!("the interactor cannot read the case's files\n{said}"),
        ));
    }
    Some(assessment)
}

fn run(runner: &mut Runner, command: Vec<String>) -> Exit {
    runner
        .run(&Job {
            command,
            input: Input::Empty,
            output: Output::Discard,
            limits: Limits::SUPPORT,
        })
        .exit
}

fn is_same_input_error(one: &Exit, other: &Exit) -> bool {
    one.stderr.starts_with(INPUT_ERROR) && one.stderr == other.stderr
}

fn meaning(role: Role, program: &Program, exit: &Exit) -> Assessment {
    let (verdict, summary) = match exit.ending {
        Ending::Exited(0) => return Assessment::new(Verdict::Accepted, ""),
        Ending::Exited(1) => (Verdict::WrongAnswer, "rejects the answer".into()),
        Ending::Exited(2) => (Verdict::PresentationError, "rejects the format".into()),
        _ => (
            Verdict::JudgeError,
            format!("itself failed: it {}", verdict::describe(&exit.ending, &exit.stderr)),
        ),
    };
    let said = excerpt::end(&format!("the {role} says"), &program.restore(&exit.stderr));
    Assessment::new(verdict, format!("the {role} {summary}\n{said}"))
}
