//! One program on one case: run under the problem's limits, then compared, checked or talked to.

pub mod case_files;
mod compare;
pub mod excerpt;
mod hints;
mod stream;
pub mod support;
mod testlib;
pub mod verdict;

pub use verdict::Verdict;

use crate::base::files::{self, cannot};
use crate::compile::{Builder, Program};
use crate::problem::{Comparison, Problem};
use crate::run::{Cost, Data, Ending, Job, Limits, Runner};
use case_files::tidied;
use std::path::Path;
use support::path_text;

const MAX_OUTPUT: u64 = 256 << 20;

/// A program, and all that it takes to judge it.
#[derive(Clone)]
pub struct Judge {
    pub program: Program,
    pub limits: Limits,
    needs_answer: bool,
    compare: Comparison,
    checker: Option<Program>,
    interactor: Option<Program>,
}

pub struct Ruling {
    pub verdict: Verdict,
    pub cost: Cost,
    /// Why, in whole lines; nothing for a pass.
    pub reason: String,
    /// If long, in the runner's folder until its next run.
    pub output: Data,
}

impl Ruling {
    pub fn without_run(verdict: Verdict, reason: String) -> Self {
        Ruling { verdict, cost: Cost::default(), reason: reason + "\n", output: Data::default() }
    }
}

type Finding = (Verdict, String);

impl Judge {
    pub fn new(problem: &Problem, program: Program, builder: &Builder) -> Result<Self, String> {
        let header = &problem.header;
        let build = |role, support: &Option<_>| {
            support
                .as_ref()
                .map(|support| builder.support(&problem.package, role, support))
                .transpose()
        };
        let limits = Limits {
            cpu: header.time,
            memory_kb: header.memory_kb,
            stack_bytes: problem.stack_bytes(),
            output_bytes: MAX_OUTPUT,
        };
        Ok(Judge {
            program,
            limits,
            needs_answer: header.needs_answer(),
            compare: header.compare,
            checker: build("checker", &header.checker)?,
            interactor: build("interactor", &header.interactor)?,
        })
    }

    pub fn needs_answer(&self) -> bool {
        self.needs_answer
    }

    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    /// The job that runs the program. Both files must be tidy.
    pub fn job(&self, runner: &Runner, input: &Path, answer: Option<&Path>) -> Job {
        let job = Job {
            command: self.program.command.clone(),
            limits: self.limits,
            spill: path_text(&runner.file("output")),
            ..Job::default()
        };
        let Some(interactor) = &self.interactor else {
            return Job { input: path_text(input), ..job };
        };
        let files = [input, &runner.file("output")]
            .into_iter()
            .chain(answer)
            .map(path_text)
            .collect::<Vec<_>>();
        Job { partner: interactor.with(files), is_dialogue: true, ..job }
    }

    pub fn rule(&self, runner: &mut Runner, input: &Path, expected: &Path) -> Ruling {
        self.try_rule(runner, input, expected)
            .unwrap_or_else(|cause| Ruling::without_run(Verdict::JudgeError, cause))
    }

    fn try_rule(
        &self,
        runner: &mut Runner,
        input: &Path,
        expected: &Path,
    ) -> Result<Ruling, String> {
        let input = tidied(input, runner.file("tidy.in"))?;
        let mut answer = None;
        if self.is_interactive() {
            Data::default().store(&runner.file("output"))?;
            answer = files::exists(expected)
                .then(|| tidied(expected, runner.file("tidy.out")))
                .transpose()?;
        }
        let outcome = runner.run(&self.job(runner, &input, answer.as_deref()));
        let advice = if self.is_interactive() && outcome.exit.ending == Ending::Idle {
            "; does it flush after each line?"
        } else {
            ""
        };
        let mut failure = verdict::of_run(&outcome, &self.limits)
            .map(|(verdict, reason)| (verdict, format!("the program {reason}{advice}\n")));
        let mut output = outcome.output;
        if let Some(interactor) = &self.interactor {
            output = Data::File(runner.file("output"));
            failure = failure.or_else(|| {
                Some(testlib::finding("interactor", interactor, &outcome.partner))
                    .filter(|finding| finding.0.is_failure())
            });
        }
        let (verdict, mut reason) = failure.unwrap_or_else(|| {
            let finding = self.assess(runner, &input, &mut output, expected);
            finding.unwrap_or_else(|cause| {
                (Verdict::JudgeError, format!("{cause}\n{}", excerpt::start("output", &output)))
            })
        });
        if verdict == Verdict::WrongAnswer {
            reason += hints::for_wrong_answer(
                &self.program,
                self.compare,
                &output,
                &Data::File(expected.into()),
            );
        }
        if verdict.is_failure() {
            reason += &excerpt::end("stderr", &self.program.restore(&outcome.exit.stderr));
        }
        Ok(Ruling { verdict, cost: outcome.cost, reason, output })
    }

    /// Judges the output of a run that ended well.
    fn assess(
        &self,
        runner: &mut Runner,
        input: &Path,
        output: &mut Data,
        expected: &Path,
    ) -> Result<Finding, String> {
        if !self.needs_answer() {
            return Ok((
                if self.is_interactive() { Verdict::Accepted } else { Verdict::Ran },
                String::new(),
            ));
        }
        if !expected.is_file() {
            let fault =
                if files::exists(expected) { "is not a readable file" } else { "is missing" };
            return Err(format!("the expected output {} {fault}", files::shown(expected)));
        }
        if let Some(checker) = &self.checker {
            let (answer, produced) =
                (tidied(expected, runner.file("tidy.out"))?, runner.file("output"));
            output.store(&produced)?;
            let command = checker.with([input, &produced, &answer].map(path_text));
            let (verdict, mut reason) = testlib::finding(
                "checker",
                checker,
                &runner.run(&Job { command, limits: Limits::SUPPORT, ..Job::default() }).exit,
            );
            if verdict.is_failure() {
                reason += &(excerpt::start("output", output)
                    + &excerpt::start("one right answer", &Data::File(answer)));
            }
            return Ok((verdict, reason));
        }
        let answer = Data::File(expected.into());
        let Some(difference) =
            compare::compare(self.compare, output, &answer).map_err(cannot("read", expected))?
        else {
            return Ok((Verdict::Accepted, String::new()));
        };
        let excerpt =
            excerpt::difference(&difference, output, &answer).map_err(cannot("read", expected))?;
        Ok(match difference.is_layout {
            true => (
                Verdict::PresentationError,
                format!("the tokens are right, but not the white space between them\n{excerpt}"),
            ),
            false => (Verdict::WrongAnswer, excerpt),
        })
    }
}
