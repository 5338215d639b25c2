//! A solution on a case, from wherever the case comes: the one path to a verdict.

use super::panel::Jury;
use super::review::{how_to_set_aside, Opinion};
use super::supply::Author;
use crate::base::files;
use crate::compile::Program;
use crate::judge::case_files::tidied;
use crate::judge::{Answer, Judge, Ruling, Verdict};
use crate::plan::Case;
use crate::run::{Limits, Runner};
use crate::testset::{Checking, Expected, Kind, Trust};
use std::path::{Path, PathBuf};

pub struct Hearing {
    pub ruling: Ruling,
    /// `None` if it could not be had. Like the answer, it may be in the runner's folder.
    pub input: Option<PathBuf>,
    pub answer: Answer,
    /// Why nothing was compared, if the verdict is `RAN`.
    pub gap: Option<Gap>,
    /// Whether it is a made input that proves nothing. The verdict is then JE, and the reason says why.
    pub is_dropped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    NoReference,
    SlowReference,
    CompareNone,
    CheckNone,
    Score,
}

impl Jury<'_> {
    pub fn hear(&self, solution: &Program, case: &Case, runner: &mut Runner) -> Hearing {
        self.hear_within(case.rules.limits, solution, case, runner)
    }

    /// The same under other limits than the plan's.
    pub fn hear_within(
        &self,
        limits: Limits,
        solution: &Program,
        case: &Case,
        runner: &mut Runner,
    ) -> Hearing {
        let ruling = Ruling::without_run(Verdict::JudgeError, String::new());
        let mut hearing =
            Hearing { ruling, input: None, answer: Answer::None, gap: None, is_dropped: false };
        let judge = Judge { limits, ..self.judge(&case.rules) };
        if let Err(cause) = self.hold(&mut hearing, (judge, solution), case, runner) {
            hearing.ruling = Ruling::without_run(Verdict::JudgeError, cause);
        }
        let verdict = hearing.ruling.verdict;
        hearing.is_dropped =
            verdict == Verdict::JudgeError && case.test.trust == Trust::MadeFromValidator;
        hearing.gap = (verdict == Verdict::Ran).then(|| self.gap(case, &hearing.answer));
        hearing
    }

    fn hold(
        &self,
        hearing: &mut Hearing,
        (judge, solution): (Judge, &Program),
        case: &Case,
        runner: &mut Runner,
    ) -> Result<(), String> {
        let stored = hearing.input.insert(self.input_of(&case.test, runner)?);
        let input = &tidied(stored, runner.file("tidy.in"))?;
        let author;
        (hearing.answer, author) = self.answer_to(case, input, runner)?;
        hearing.ruling = judge.rule(runner, solution, input, &hearing.answer);
        let is_undecided = matches!(case.rules.checking.value, Checking::Undecided(_));
        let verdict = hearing.ruling.verdict;
        if let (Verdict::JudgeError, Author::Reference(index)) = (verdict, author) {
            let name = self.plan.references[index].name();
            hearing.ruling.reason +=
                &format!("the answer is from {name}{}\n", how_to_set_aside(&name, author));
        }
        let is_about_answer = matches!(verdict, Verdict::WrongAnswer | Verdict::PresentationError);
        // The first reference may share the solution's mistake, which these inputs are there to find.
        let is_telling =
            matches!(case.test.kind, Kind::Fixed | Kind::Large | Kind::Extreme | Kind::Largest);
        let wants_opinion = author != Author::Trusted
            && !judge.is_interactive()
            && (is_about_answer || (verdict == Verdict::Accepted && is_telling && !is_undecided));
        let is_blamed = verdict.is_failure() && verdict != Verdict::JudgeError;
        if !wants_opinion && (!is_blamed || case.test.trust == Trust::Trusted) {
            return Ok(());
        }
        // The references are run in the place where this output may be.
        hearing.ruling.output.store(&runner.file("suspect"))?;
        let mut grounds = Vec::new();
        let mut fault = None;
        if wants_opinion {
            match self.second_opinion(case, input, (&hearing.answer, author), runner)? {
                Opinion::Upheld(said) => grounds.push(said),
                Opinion::Split(said) => fault = Some(said),
                Opinion::Outvoted(answer, said) => {
                    hearing.ruling = judge.rule(runner, solution, input, &answer);
                    hearing.answer = answer;
                    grounds.push(said);
                }
            }
        }
        let ruling = &mut hearing.ruling;
        if !ruling.verdict.is_failure() && fault.is_none() {
            return Ok(());
        }
        match self.grounds_in_input(case, input, ruling.verdict, runner) {
            Ok(said) => grounds = [said, grounds].concat(),
            // On an input that is not legal, references are free to disagree.
            Err(_) if !ruling.verdict.is_failure() => return Ok(()),
            Err(said) => fault = Some(said),
        }
        if let Some(fault) = fault {
            let verdict = std::mem::replace(&mut ruling.verdict, Verdict::JudgeError).code();
            ruling.reason =
                format!("{}\nso the {verdict} on this input does not count\n", fault.trim_end());
        } else if !grounds.is_empty() {
            ruling.reason += &(grounds.join("; ") + "\n");
        }
        Ok(())
    }

    /// Why an input can be held against a solution. An error says why it cannot.
    fn grounds_in_input(
        &self,
        case: &Case,
        input: &Path,
        verdict: Verdict,
        runner: &mut Runner,
    ) -> Result<Vec<String>, String> {
        match case.test.trust {
            Trust::Unverified => match self.validate(input, runner) {
                None => Ok(vec!["no validator has checked the input".into()]),
                Some(Ok(validator)) => Ok(vec![format!("{validator} accepts the input")]),
                Some(Err(said)) => {
                    let validator =
                        self.plan.validator.as_ref().map(|it| it.name()).unwrap_or_default();
                    let origin = case.test.path().map_or(case.test.name.clone(), files::shown);
                    Err(format!("{validator} does not accept the input from {origin}\n{said}"))
                }
            },
            Trust::MadeFromValidator if verdict.is_failure() => {
                Ok(Vec::from_iter(self.vouch(case, input, verdict, runner)?))
            }
            _ => Ok(Vec::new()),
        }
    }

    fn gap(&self, case: &Case, answer: &Answer) -> Gap {
        if case.test.expected == Expected::Nothing {
            Gap::CheckNone
        } else if case.rules.checking.value == Checking::Off && case.rules.interaction.is_none() {
            Gap::CompareNone
        } else if !matches!(answer, Answer::None) || !case.rules.needs_answer() {
            Gap::Score
        } else if self.plan.references.is_empty() {
            Gap::NoReference
        } else {
            Gap::SlowReference
        }
    }
}
