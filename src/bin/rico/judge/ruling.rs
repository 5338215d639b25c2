//! From a run and its output to a verdict.

use super::case_files::tidied;
use super::testlib::{self, Files};
use super::verdict::{self, Assessment, Verdict};
use super::{compare, excerpt, hints};
use crate::base::files::{self, cannot};
use crate::compile::{Builder, Program};
use crate::problem::{Comparison, Likeness, Problem, Role, Spacing};
use crate::run::{Cost, Data, Ending, Input, Job, Limits, Outcome, Output, Runner};
use std::io;
use std::path::{Path, PathBuf};

const MAX_OUTPUT: u64 = 256 << 20;

/// A program, and all that it takes to judge it.
#[derive(Clone)]
pub struct Judge {
    pub program: Program,
    pub limits: Limits,
    needs_answer: bool,
    compare: Comparison,
    /// The judge's name, if it is reported to be stricter than `compare` about the ends of lines.
    strict_judge: Option<&'static str>,
    checker: Option<Program>,
    interactor: Option<Program>,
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
    pub fn new(problem: &Problem, program: Program, builder: &Builder) -> Result<Self, String> {
        let is_strict = problem.site.forgives_one_space && problem.header.compare.is_none();
        let limits = Limits {
            cpu: problem.time(),
            memory_kb: problem.memory_kb(),
            stack_bytes: problem.stack_bytes(),
            output_bytes: MAX_OUTPUT,
        };
        Ok(Judge {
            program,
            limits,
            needs_answer: problem.header.needs_answer(),
            compare: problem.comparison(),
            strict_judge: is_strict.then_some(problem.site.name),
            checker: builder.named_by(problem, Role::Checker)?,
            interactor: builder.named_by(problem, Role::Interactor)?,
        })
    }

    pub fn needs_answer(&self) -> bool {
        self.needs_answer
    }

    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    /// The job that runs the program on an input that is tidy.
    pub fn job(&self, runner: &Runner, input: &Path, expected: &Path) -> Result<Job, String> {
        let command = self.program.command.clone();
        let output = runner.file("output");
        let Some(interactor) = &self.interactor else {
            return Ok(Job {
                command,
                input: Input::File(input.into()),
                output: Output::Keep(output),
                limits: self.limits,
            });
        };
        // What an earlier case left there is not this one's answer.
        Data::default().store(&output)?;
        let files = Files { input: input.into(), output, answer: tidy_answer(runner, expected)? };
        Ok(Job {
            command,
            input: Input::Interactor(files.command(interactor)),
            output: Output::Keep(runner.file("dialogue")),
            limits: self.limits,
        })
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
        let job = self.job(runner, &input, expected)?;
        let outcome = runner.run(&job);
        let failure = self.failure_of(runner, &job, &outcome);
        let (mut output, mut dialogue) = (outcome.output, Data::default());
        if self.is_interactive() {
            dialogue = std::mem::replace(&mut output, Data::File(runner.file("output")));
        }
        let Assessment { verdict, mut reason } = match failure {
            Some(failure) => failure,
            None => self.assess(runner, &input, &mut output, expected).unwrap_or_else(|cause| {
                Assessment::new(
                    Verdict::JudgeError,
                    format!("{cause}\n{}", excerpt::start("output", &output)),
                )
            }),
        };
        if verdict == Verdict::WrongAnswer {
            reason += hints::lost_output(&self.program, &output, &Data::File(expected.into()));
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
        let Input::Interactor(command) = &job.input else { return None };
        testlib::interactors_ruling(runner, self.interactor.as_ref()?, command, &outcome.interactor)
    }

    /// Judges the output of a run that ended well. An error is a fault of the set-up.
    fn assess(
        &self,
        runner: &mut Runner,
        input: &Path,
        output: &mut Data,
        expected: &Path,
    ) -> Result<Assessment, String> {
        if self.is_interactive() && self.checker.is_none() {
            return self.assess_left_answer(output, expected);
        }
        if !self.needs_answer {
            return Ok(Assessment::new(Verdict::Ran, ""));
        }
        if !expected.is_file() {
            let fault =
                if files::exists(expected) { "is not a readable file" } else { "is missing" };
            return Err(format!("the expected output {} {fault}", files::shown(expected)));
        }
        let Some(checker) = &self.checker else { return self.compare(output, expected) };
        let files = Files {
            input: input.into(),
            output: runner.file("output"),
            answer: tidy_answer(runner, expected)?,
        };
        output.store(&files.output)?;
        Ok(testlib::check(runner, checker, &files, expected))
    }

    /// An interactor that has accepted the dialogue may leave an answer to be compared.
    fn assess_left_answer(&self, left: &Data, expected: &Path) -> Result<Assessment, String> {
        if left.size() == 0 || self.compare == Comparison::None {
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
        let Comparison::By(rule) = self.compare else {
            return Ok(Assessment::new(Verdict::Ran, ""));
        };
        self.compare_by(rule, output, &Data::File(expected.into()))
            .map_err(cannot("read", expected))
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
        let Some(judge) = self.strict_judge.filter(|_| rule.spacing == Spacing::Lines) else {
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

fn tidy_answer(runner: &Runner, expected: &Path) -> Result<Option<PathBuf>, String> {
    if !files::exists(expected) {
        return Ok(None);
    }
    tidied(expected, runner.file("tidy.out")).map(Some)
}
