//! The protocol of checkers and interactors.
//!
//! A program that cannot read one of its files often exits with status 1, which here means a wrong
//! answer. So a rejection is tried again without the solution's output, to see whose fault it is.

use super::excerpt;
use super::reply::Reply;
use super::verdict::{Assessment, Verdict};
use crate::compile::Program;
use crate::problem::{Provenance, Role};
use crate::run::{Data, Ending, Exit, Runner};
use std::path::PathBuf;

/// How the library's reader starts its complaints.
const INPUT_ERROR: &str = "input line ";
/// How the error that a Rust program's `main` returns is printed, before it exits with status 1.
const RETURNED_ERROR: &str = "Error: ";
const POINTS_EXIT_CODE: u64 = 7;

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

/// `expected` names the answer in a message.
pub fn check(
    runner: &mut Runner,
    checker: &Program,
    files: &Files,
    expected: &str,
    standing: Provenance,
) -> Assessment {
    // One that came with test data may be broken, or of another protocol.
    let is_doubted = standing != Provenance::User;
    let reply = Reply::to(runner, checker, files.command(checker));
    let mut assessment = meaning(Role::Checker, &reply);
    if assessment.verdict == Verdict::Accepted {
        let printed = reply.stdout.trim().to_lowercase();
        let mut fault = None;
        if is_doubted && !printed.is_empty() && !printed.starts_with("ok") {
            fault = Some("the checker prints its verdict, where testlib's gives an exit code");
        } else if standing == Provenance::Guess {
            fault = failed_trial(runner, checker, files);
        }
        let Some(fault) = fault else { return assessment };
        let said = reply.quoted(Role::Checker);
        return Assessment::new(
            Verdict::JudgeError,
            format!("{fault}; name a `checker:` or a `compare:` in the header\n{said}"),
        );
    }
    let answer = files.answer.clone().unwrap_or_default();
    if assessment.verdict != Verdict::JudgeError {
        let command = Files { output: answer.clone(), ..files.clone() }.command(checker);
        let on_answer = Reply::to(runner, checker, command);
        if let Some(points) = points(&reply) {
            assessment = weigh(points, &on_answer, expected);
            assessment.reason += &reply.quoted(Role::Checker);
        } else if is_same_error(&reply, &on_answer) {
            let said = reply.quoted(Role::Checker);
            assessment = Assessment::new(
                Verdict::JudgeError,
                format!("the checker cannot read the input or {expected}\n{said}"),
            );
        } else if on_answer.ending != Ending::Exited(0) && points(&on_answer).is_none() {
            if is_doubted {
                assessment.verdict = Verdict::JudgeError;
                assessment.reason +=
                    "it rejects the answer as well, so one of the two is at fault\n";
            } else {
                assessment.reason += &format!(
                    "warning: the checker does not accept {expected} as an output either\n"
                );
            }
        }
    }
    if assessment.verdict.is_failure() {
        assessment.reason += &excerpt::start("output", &Data::File(files.output.clone()));
        assessment.reason +=
            &excerpt::start(&format!("one right answer, {expected}"), &Data::File(answer));
    }
    assessment
}

/// A program that only its name calls a checker must accept the answer, and reject an empty output.
fn failed_trial(runner: &mut Runner, checker: &Program, files: &Files) -> Option<&'static str> {
    let (answer, empty) = (files.answer.clone()?, runner.file("empty"));
    Data::default().store(&empty).ok()?;
    let is_blank = Data::File(answer.clone()).head(1 << 12).iter().all(u8::is_ascii_whitespace);
    let mut verdict_on = |output| {
        let command = Files { output, ..files.clone() }.command(checker);
        meaning(Role::Checker, &Reply::to(runner, checker, command)).verdict
    };
    if verdict_on(answer).is_failure() {
        return Some("the checker rejects the stored answer, so it is not of testlib's kind");
    }
    (!is_blank && verdict_on(empty) == Verdict::Accepted)
        .then_some("the checker accepts even an empty output, so it is not of testlib's kind")
}

/// Judges by a program that needs no answer.
pub fn audit(runner: &mut Runner, auditor: &Program, files: &Files) -> Assessment {
    meaning(Role::Checker, &Reply::to(runner, auditor, files.command(auditor)))
}

/// Points say little alone, since neither the most nor which way is better is known.
fn weigh(ours: f64, on_answer: &Reply, expected: &str) -> Assessment {
    let theirs = points(on_answer);
    let is_answer_accepted = on_answer.ending == Ending::Exited(0) && theirs.is_none();
    let is_short = is_answer_accepted || (ours == 0.0 && theirs != Some(0.0));
    let beside = match theirs {
        Some(theirs) => format!(", and {theirs} to {expected}"),
        None if is_answer_accepted => format!(", and accepts {expected} in full"),
        None => String::new(),
    };
    let verdict = if is_short { Verdict::WrongAnswer } else { Verdict::Ran };
    Assessment::new(verdict, format!("the checker gives {ours} points{beside}\n"))
}

/// What the interactor, which ran as `command`, made of the dialogue, unless it simply accepts it.
pub fn interactors_ruling(
    runner: &mut Runner,
    interactor: &Program,
    command: &[String],
    exit: &Exit,
) -> Option<Assessment> {
    let reply = Reply::of_interactor(interactor, exit);
    let assessment = meaning(Role::Interactor, &reply);
    if assessment.verdict == Verdict::Accepted {
        return None;
    }
    // With nobody to talk to, it meets the end of its stdin, just as it does with a silent solution.
    let may_be_a_file = (reply.stderr.starts_with(INPUT_ERROR)
        && !reply.stderr.contains("the end of the input"))
        || reply.stderr.starts_with("Error: Os {");
    if may_be_a_file && is_same_error(&reply, &Reply::to(runner, interactor, command.to_vec())) {
        let said = reply.quoted(Role::Interactor);
        return Some(Assessment::new(
            Verdict::JudgeError,
            format!("the interactor cannot read the case's files\n{said}"),
        ));
    }
    Some(assessment)
}

fn is_same_error(one: &Reply, other: &Reply) -> bool {
    let is_error = one.stderr.starts_with(INPUT_ERROR) || one.stderr.starts_with(RETURNED_ERROR);
    is_error && one.stderr == other.stderr
}

fn points(reply: &Reply) -> Option<f64> {
    // `quitf(_pc(N), ...)` exits with N, whatever that means otherwise.
    if let Some(rest) =
        reply.stderr.lines().find_map(|line| line.strip_prefix("partially correct ("))
    {
        return rest.split(')').next()?.parse().ok();
    }
    if reply.ending != Ending::Exited(POINTS_EXIT_CODE) {
        return None;
    }
    let mut lines = reply.stderr.lines().chain(reply.stdout.lines());
    lines.find_map(|line| line.strip_prefix("points ")?.split_whitespace().next()?.parse().ok())
}

fn meaning(role: Role, reply: &Reply) -> Assessment {
    let (verdict, summary) = match (&reply.ending, points(reply)) {
        (Ending::Exited(0), None) => return Assessment::new(Verdict::Accepted, ""),
        (_, Some(points)) => {
            let verdict = if points == 0.0 { Verdict::WrongAnswer } else { Verdict::Ran };
            (verdict, format!("gives {points} points"))
        }
        _ if reply.has_crashed(role) => return reply.own_failure(role),
        (Ending::Exited(1), _) => (Verdict::WrongAnswer, "rejects the answer".into()),
        (Ending::Exited(2), _) => (Verdict::PresentationError, "rejects the format".into()),
        (Ending::Exited(POINTS_EXIT_CODE), _) => (Verdict::Ran, "gives points".into()),
        (Ending::Exited(8), _) => {
            (Verdict::WrongAnswer, "finds that the output ends too soon".into())
        }
        _ => return reply.own_failure(role),
    };
    Assessment::new(verdict, format!("the {role} {summary}\n{}", reply.quoted(role)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reply(code: u64, stderr: &str) -> Reply {
        Reply { ending: Ending::Exited(code), stdout: String::new(), stderr: stderr.into() }
    }

    #[test]
    fn a_crash_is_told_from_a_rejection() {
        let traceback = |error| {
            format!("Traceback (most recent call last):\n  File \"c.py\", line 3, in <module>\n{error}: x\n")
        };
        for (role, code, stderr, verdict) in [
            (Role::Checker, 1, "wrong answer 3 is no 4".into(), "WA"),
            (Role::Checker, 1, traceback("NameError"), "JE"),
            (
                Role::Checker,
                1,
                "  File \"c.py\", line 1\n    if True\nSyntaxError: expected ':'".into(),
                "JE",
            ),
            (
                Role::Checker,
                1,
                "SyntaxError: Non-UTF-8 code starting with '\\xc7' in file c.py".into(),
                "JE",
            ),
            (Role::Checker, 2, "python3: can't open file 'c.py': [Errno 13]".into(), "JE"),
            (Role::Checker, 1, traceback("EOFError"), "JE"),
            (Role::Interactor, 1, traceback("EOFError"), "WA"),
            (Role::Interactor, 1, traceback("KeyError"), "JE"),
            (Role::Interactor, 7, "points 2.5 good".into(), "RAN"),
            (Role::Interactor, 7, "points 0".into(), "WA"),
            (Role::Checker, 8, String::new(), "WA"),
            (Role::Checker, 0, "partially correct (0) poor".into(), "WA"),
            (Role::Interactor, 40, "partially correct (40) fair".into(), "RAN"),
        ] {
            assert_eq!(meaning(role, &reply(code, &stderr)).verdict.code(), verdict, "{stderr}");
        }
    }

    #[test]
    fn points_are_held_against_those_of_the_expected_output() {
        for (ours, on_answer, verdict) in [
            (35.0, reply(7, "points 40"), "RAN"),
            (35.0, reply(0, "ok"), "WA"),
            (0.0, reply(7, "points 40"), "WA"),
            (0.0, reply(7, "points 0"), "RAN"),
        ] {
            assert_eq!(weigh(ours, &on_answer, "1.out").verdict.code(), verdict);
        }
    }
}
