//! From a run and its output to a verdict.

use super::case_files::tidied;
use super::rules::{self, Checker, Dialogue, Rules};
use super::testlib::{self, Files};
use super::verdict::{self, Assessment, Verdict};
use super::{compare, excerpt, hints, icpc, shell};
use crate::base::files::{self, cannot};
use crate::compile::{Builder, Program};
use crate::problem::{Comparison, Likeness, Problem, Spacing};
use crate::run::{Cost, Data, Ending, Input, Interactor, Job, Limits, Outcome, Output, Runner};
use crate::testset::Terms;
use std::io;
use std::path::{Path, PathBuf};

/// A program, and all that it takes to judge it.
#[derive(Clone)]
pub struct Judge {
    pub program: Program,
    pub limits: Limits,
    rules: Rules,
}

/// What an output is held against.
#[derive(Clone)]
pub enum Answer {
    /// It may be missing.
    File(PathBuf),
    /// A checker that needs no answer.
    Audit(Program),
    None,
}

impl Answer {
    pub fn path(&self) -> Option<&Path> {
        let Answer::File(path) = self else { return None };
        Some(path)
    }
}

pub struct Ruling {
    pub verdict: Verdict,
    pub cost: Cost,
    /// Why, in whole lines. A pass has none, unless something went unjudged.
    pub reason: String,
    /// If long, in the runner's folder until its next run.
    pub output: Data,
    /// All that a program and its interactor said; in the runner's folder too.
    pub dialogue: Data,
}

impl Ruling {
    pub fn without_run(verdict: Verdict, reason: String) -> Self {
        Ruling {
            verdict,
            cost: Cost::default(),
            reason: reason + "\n",
            output: Data::default(),
            dialogue: Data::default(),
        }
    }
}

impl Judge {
    /// `terms` are those of the test data, which hold where the header is silent.
    pub fn new(
        problem: &Problem,
        terms: &Terms,
        program: Program,
        builder: &Builder,
    ) -> Result<Self, String> {
        let rules = Rules::new(problem, terms, builder)?;
        Ok(Judge { program, limits: rules::limits(problem, terms), rules })
    }

    pub fn needs_answer(&self) -> bool {
        self.rules.needs_answer()
    }

    pub fn is_interactive(&self) -> bool {
        self.rules.dialogue.is_some()
    }

    /// What it takes from the test data's terms, each as a phrase.
    pub fn adopted(&self) -> &[String] {
        &self.rules.adopted
    }

    /// The job that runs the program on an input that is tidy.
    pub fn job(&self, runner: &Runner, input: &Path, answer: &Answer) -> Result<Job, String> {
        let (command, limits) = (self.program.command.clone(), self.limits);
        let output = runner.file("output");
        let Some(dialogue) = &self.rules.dialogue else {
            let input = Input::File(input.into());
            return Ok(Job { command, input, output: Output::Keep(output), limits });
        };
        // What an earlier case left there is not this one's answer.
        Data::default().store(&output)?;
        let files = Files { input: input.into(), output, answer: tidy_answer(runner, answer)? };
        let interactor = match dialogue {
            Dialogue::Testlib(program) => {
                Interactor { command: files.command(program), success: 0 }
            }
            Dialogue::Icpc(validator) => validator.as_interactor(runner, &files)?,
        };
        let output = Output::Keep(runner.file("dialogue"));
        Ok(Job { command, input: Input::Interactor(interactor), output, limits })
    }

    pub fn rule(&self, runner: &mut Runner, input: &Path, answer: &Answer) -> Ruling {
        self.try_rule(runner, input, answer)
            .unwrap_or_else(|cause| Ruling::without_run(Verdict::JudgeError, cause))
    }

    fn try_rule(
        &self,
        runner: &mut Runner,
        input: &Path,
        answer: &Answer,
    ) -> Result<Ruling, String> {
        let input = tidied(input, runner.file("tidy.in"))?;
        let job = self.job(runner, &input, answer)?;
        let outcome = runner.run(&job);
        let failure = self.failure_of(runner, &job, &outcome);
        let (mut output, mut dialogue) = (outcome.output, Data::default());
        if self.is_interactive() {
            dialogue = std::mem::replace(&mut output, Data::File(runner.file("output")));
        }
        let Assessment { verdict, mut reason } = match failure {
            Some(failure) => failure,
            None => self.assess(runner, &input, &mut output, answer).unwrap_or_else(|cause| {
                Assessment::new(
                    Verdict::JudgeError,
                    format!("{cause}\n{}", excerpt::start("output", &output)),
                )
            }),
        };
        if verdict == Verdict::WrongAnswer {
            let expected = answer.path().map_or(Data::default(), |path| Data::File(path.into()));
            reason += hints::lost_output(&self.program, &output, &expected);
        }
        if verdict.is_failure() {
            reason += &excerpt::dialogue(&dialogue);
            reason += &excerpt::end("stderr", &self.program.restore(&outcome.exit.stderr));
        }
        Ok(Ruling { verdict, cost: outcome.cost, reason, output, dialogue })
    }

    /// What went wrong in the run itself, or what the interactor made of the dialogue.
    fn failure_of(&self, runner: &mut Runner, job: &Job, outcome: &Outcome) -> Option<Assessment> {
        if let Some(Assessment { verdict, reason }) = verdict::of_run(outcome, &self.limits) {
            let is_deadlock =
                self.is_interactive() && matches!(outcome.exit.ending, Ending::Idle(_));
            let advice = if is_deadlock { "; does it flush after each line?" } else { "" };
            return Some(Assessment::new(verdict, format!("the program {reason}{advice}\n")));
        }
        let Input::Interactor(Interactor { command, .. }) = &job.input else { return None };
        match self.rules.dialogue.as_ref()? {
            Dialogue::Testlib(program) => {
                testlib::interactors_ruling(runner, program, command, &outcome.interactor)
            }
            Dialogue::Icpc(validator) => validator.ruling_on_dialogue(runner, &outcome.interactor),
        }
    }

    /// Judges the output of a run that ended well. An error is a fault of the set-up.
    pub(super) fn assess(
        &self,
        runner: &mut Runner,
        input: &Path,
        output: &mut Data,
        answer: &Answer,
    ) -> Result<Assessment, String> {
        let checker = self.rules.checker.as_ref();
        if self.is_interactive() && checker.is_none() {
            return self.assess_left_answer(output, answer.path().unwrap_or(Path::new("")));
        }
        let mut files = Files { input: input.into(), output: runner.file("output"), answer: None };
        let expected = match (answer, checker) {
            (Answer::Audit(auditor), _) => {
                output.store(&files.output)?;
                return Ok(testlib::audit(runner, auditor, &files));
            }
            (Answer::None, Some(Checker::Shell(shell))) => {
                output.store(&files.output)?;
                return Ok(shell::check(runner, shell, &files));
            }
            (Answer::File(expected), _) if self.needs_answer() => expected,
            _ => return Ok(Assessment::new(Verdict::Ran, "")),
        };
        if !expected.is_file() {
            let fault =
                if files::exists(expected) { "is not a readable file" } else { "is missing" };
            return Err(format!("the expected output {} {fault}", files::shown(expected)));
        }
        let Some(checker) = checker else { return self.compare(output, expected) };
        files.answer = tidy_answer(runner, answer)?;
        output.store(&files.output)?;
        match checker {
            Checker::Own(checker) => Ok(testlib::check(runner, checker, &files, expected, false)),
            // After a dialogue, the answer need not be what an interactor leaves.
            Checker::Testlib(checker) => {
                Ok(testlib::check(runner, checker, &files, expected, !self.is_interactive()))
            }
            Checker::Icpc(validators) => icpc::check(runner, validators, &files),
            Checker::Shell(shell) => Ok(shell::check(runner, shell, &files)),
        }
    }

    /// An interactor that has accepted the dialogue may leave an answer to be compared.
    fn assess_left_answer(&self, left: &Data, expected: &Path) -> Result<Assessment, String> {
        if left.size() == 0 || self.rules.comparison == Comparison::None {
            return Ok(Assessment::new(Verdict::Accepted, ""));
        }
        let opt_out = "if that is a log and no answer, add `- compare: none` to the header";
        if !files::exists(expected) {
            let warning = format!(
                "warning: there is no expected output to judge what the interactor left in \
                 OUTPUT; {opt_out}\n"
            );
            return Ok(Assessment::new(Verdict::Accepted, warning));
        }
        let mut assessment = self.compare(left, expected)?;
        if assessment.verdict.is_failure() {
            assessment.reason +=
                &format!("hint: the output is what the interactor left in OUTPUT; {opt_out}\n");
        }
        Ok(assessment)
    }

    fn compare(&self, output: &Data, expected: &Path) -> Result<Assessment, String> {
        let Comparison::By(rule) = self.rules.comparison else {
            return Ok(Assessment::new(Verdict::Ran, ""));
        };
        let mut assessment = self
            .compare_by(rule, output, &Data::File(expected.into()))
            .map_err(cannot("read", expected))?;
        if self.rules.lacks_checker && assessment.verdict.is_failure() {
            assessment.verdict = Verdict::JudgeError;
            assessment.reason.insert_str(
                0,
                "the output is not the answer, but may be right too: the problem has a special judge, \
                 and its data has no checker.cpp\nname a `checker:` or a `compare:` in the header\n",
            );
        }
        Ok(assessment)
    }

    fn compare_by(&self, rule: Likeness, output: &Data, answer: &Data) -> io::Result<Assessment> {
        let Some(difference) = compare::compare(rule, output, answer)? else {
            return Ok(Assessment::new(Verdict::Accepted, self.doubt(rule, output, answer)?));
        };
        let excerpt = excerpt::difference(&difference, output, answer)?;
        if !difference.is_layout {
            let hint = hints::near_miss(rule, output, answer);
            return Ok(Assessment::new(Verdict::WrongAnswer, excerpt + hint));
        }
        // The other rules are those of judges that have no PE.
        let verdict = if rule.spacing == Spacing::Lines {
            Verdict::PresentationError
        } else {
            Verdict::WrongAnswer
        };
        let reason =
            format!("the tokens are right, but not the white space between them\n{excerpt}");
        Ok(Assessment::new(verdict, reason))
    }

    /// A warning about an output that passes here, and may not on the judge; else nothing.
    fn doubt(&self, rule: Likeness, output: &Data, answer: &Data) -> io::Result<String> {
        let Some(judge) = self.rules.strict_judge.filter(|_| rule.spacing == Spacing::Lines) else {
            return Ok(String::new());
        };
        let strict = Likeness { spacing: Spacing::LinesAndOneSpace, ..rule };
        let Some(difference) = compare::compare(strict, output, answer)? else {
            return Ok(String::new());
        };
        Ok(format!(
            "warning: line {} ends in more than one space, which solvers report is PE on {judge}\n",
            excerpt::line_of(output, difference.output)?
        ))
    }
}

fn tidy_answer(runner: &Runner, answer: &Answer) -> Result<Option<PathBuf>, String> {
    let expected = answer.path().filter(|path| files::exists(path));
    expected.map(|expected| tidied(expected, runner.file("tidy.out"))).transpose()
}
