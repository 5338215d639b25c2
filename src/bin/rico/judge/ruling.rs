//! A program's run under a problem's rules, and its verdict.

use super::case_files::tidied;
use super::testlib::{self, Files};
use super::verdict::{self, Assessment, Verdict};
use super::{excerpt, icpc};
use crate::base::files::{self, cannot};
use crate::compile::{Builder, Program};
use crate::package::Package;
use crate::plan::Rules;
use crate::problem::Helper;
use crate::run::{Cost, Data, Ending, Input, Interactor, Job, Limits, Outcome, Output, Runner};
use crate::testset::Interaction;
use std::path::{Path, PathBuf};

/// A case's rules, and the means to build the programs that they name.
#[derive(Clone, Copy)]
pub struct Judge<'j> {
    pub rules: &'j Rules,
    pub limits: Limits,
    pub package: &'j Package,
    pub builder: &'j Builder,
    /// A reference may use stdin and stdout, though the problem names files.
    pub takes_streams_too: bool,
}

/// What an output is held against.
#[derive(Clone)]
pub enum Answer {
    /// It may be missing.
    File(PathBuf),
    /// The same, from someone who need not lay it out as the judge does.
    Tokens(PathBuf),
    /// A checker that needs no answer.
    Audit(Program),
    None,
}

impl Answer {
    pub fn path(&self) -> Option<&Path> {
        let (Answer::File(path) | Answer::Tokens(path)) = self else { return None };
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
    /// Its end, with places in the user's own files.
    pub stderr: String,
}

impl Ruling {
    pub fn without_run(verdict: Verdict, reason: String) -> Self {
        Ruling {
            verdict,
            cost: Cost::default(),
            reason: reason.trim_end().to_owned() + "\n",
            output: Data::default(),
            dialogue: Data::default(),
            stderr: String::new(),
        }
    }
}

impl Judge<'_> {
    pub fn is_interactive(&self) -> bool {
        self.rules.interaction.is_some()
    }

    pub(super) fn build(&self, helper: &Helper) -> Result<Program, String> {
        self.builder.helper(self.package, helper)
    }

    /// The job that runs a program on an input that is tidy.
    pub fn job(
        &self,
        runner: &Runner,
        program: &Program,
        input: &Path,
        answer: &Answer,
    ) -> Result<Job, String> {
        let output = runner.file("output");
        let (stdin, stdout) = (Input::File(input.into()), Output::Keep(output.clone()));
        let mut job = Job::new(program.command.clone(), stdin, stdout, self.limits);
        job.shows_backtrace = program.shows_backtrace;
        let Some(interaction) = self.rules.interactor() else {
            if !self.rules.files.is_empty() {
                self.give_own_folder(&mut job, runner, input)?;
            }
            return Ok(job);
        };
        // What an earlier case left there is not this one's answer.
        Data::default().store(&output)?;
        let files = Files { input: input.into(), output, answer: tidy_answer(runner, answer)? };
        job.input = Input::Interactor(match interaction {
            Interaction::Testlib(helper) => {
                Interactor { command: files.command(&self.build(helper)?), success: 0 }
            }
            Interaction::Icpc(helper) => icpc::as_interactor(&self.build(helper)?, runner, &files)?,
            Interaction::Missing => return Err(self.rules.fault().unwrap_or_default().into()),
        });
        job.output = Output::Keep(runner.file("dialogue"));
        Ok(job)
    }

    fn give_own_folder(&self, job: &mut Job, runner: &Runner, input: &Path) -> Result<(), String> {
        let folder = runner.file("case");
        let _ = std::fs::remove_dir_all(&folder);
        std::fs::create_dir(&folder).map_err(cannot("make", &folder))?;
        if let Some(name) = &self.rules.files.input {
            std::fs::copy(input, folder.join(name)).map_err(cannot("copy", input))?;
            if !self.takes_streams_too {
                job.input = Input::Empty;
            }
        }
        // A command may name its files from the current folder.
        let here = std::env::current_dir().map_err(cannot("find", ".".as_ref()))?;
        for word in job.command.iter_mut().filter(|word| Path::new(word).is_file()) {
            *word = here.join(&*word).display().to_string();
        }
        job.folder = Some(folder.display().to_string());
        Ok(())
    }

    /// Runs a program on a tidy input. It is `RAN` if it ends well, and its output is not looked at.
    pub fn run(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &Path,
        answer: &Answer,
    ) -> Result<Ruling, String> {
        let job = self.job(runner, program, input, answer)?;
        let outcome = runner.run(&job);
        let mut failure = self.failure_of(runner, &job, &outcome)?;
        let (mut output, mut dialogue) = (outcome.output, Data::default());
        if self.is_interactive() {
            dialogue = std::mem::replace(&mut output, Data::File(runner.file("output")));
        } else if let Some(name) = &self.rules.files.output {
            let written = runner.file("case").join(name);
            if written.is_file() {
                output = Data::File(written);
            } else if !self.takes_streams_too {
                let reason = format!("the program wrote no file {name}\n");
                failure.get_or_insert(Assessment::new(Verdict::WrongAnswer, reason));
            }
        }
        let Assessment { verdict, reason } = failure.unwrap_or(Assessment::new(Verdict::Ran, ""));
        let stderr = program.restore(&outcome.exit.stderr);
        Ok(Ruling { verdict, cost: outcome.cost, reason, output, dialogue, stderr })
    }

    /// What went wrong in the run itself, or what the interactor made of the dialogue.
    fn failure_of(
        &self,
        runner: &mut Runner,
        job: &Job,
        outcome: &Outcome,
    ) -> Result<Option<Assessment>, String> {
        if let Some(Assessment { verdict, reason }) = verdict::of_run(outcome, &self.limits) {
            let is_deadlock =
                self.is_interactive() && matches!(outcome.exit.ending, Ending::Idle(_));
            let advice = if is_deadlock { "; does it flush after each line?" } else { "" };
            return Ok(Some(Assessment::new(verdict, format!("the program {reason}{advice}\n"))));
        }
        let Input::Interactor(Interactor { command, .. }) = &job.input else { return Ok(None) };
        Ok(match self.rules.interactor() {
            Some(Interaction::Testlib(helper)) => testlib::interactors_ruling(
                runner,
                &self.build(helper)?,
                command,
                &outcome.interactor,
            ),
            Some(Interaction::Icpc(helper)) => {
                icpc::ruling_on_dialogue(&self.build(helper)?, runner, &outcome.interactor)
            }
            _ => None,
        })
    }
}

/// Adds to a failure's reason what was said during its run.
pub(super) fn quote_run(ruling: &mut Ruling) {
    ruling.reason += &excerpt::dialogue(&ruling.dialogue);
    ruling.reason += &excerpt::end("stderr", &ruling.stderr);
}

pub(super) fn tidy_answer(runner: &Runner, answer: &Answer) -> Result<Option<PathBuf>, String> {
    let expected = answer.path().filter(|path| files::exists(path));
    expected.map(|expected| tidied(expected, runner.file("tidy.out"))).transpose()
}
