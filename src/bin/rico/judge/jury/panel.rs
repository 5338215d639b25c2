//! The references of a problem, each taken when those before it fail.

use crate::base::{files, parallel};
use crate::compile::{Builder, Program};
use crate::judge::support::Call;
use crate::judge::{case_files::tidied, Answer, Judge, Verdict};
use crate::problem::{Problem, Role};
use crate::run::{Data, Input, Limits, Runner};
use crate::testset::{Content, Expected, Kind, Origin, Source, Test, TestSet};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};
use std::time::Duration;

pub struct Jury<'b> {
    pub problem: Arc<Problem>,
    pub builder: &'b Builder,
    /// It stands in for the header's.
    pub given_reference: Option<Program>,
    pub(super) references: Vec<Source>,
    pub(super) validator: Option<Source>,
    /// The data's first samples, and for each reference, how it did on them.
    samples: Vec<Test>,
    trials: Vec<OnceLock<Result<(), String>>>,
    /// Those of the data's programs.
    limits: Limits,
    lapses: Mutex<BTreeMap<PathBuf, Lapse>>,
}

/// The first failure of one of the data's programs.
struct Lapse {
    cause: String,
    /// Whether it is not to be waited for again.
    is_too_slow: bool,
}

impl<'b> Jury<'b> {
    pub fn new(problem: Arc<Problem>, builder: &'b Builder, data: Option<&TestSet>) -> Self {
        // Judges give Python about three times the limit, and this machine may be slower than theirs.
        let stated = data.and_then(|data| data.terms.time).unwrap_or(problem.time());
        let cpu = 3 * stated + Duration::from_secs(7);
        let samples =
            data.iter().flat_map(|data| &data.tests).filter(|test| test.kind == Kind::Sample);
        Jury {
            problem,
            builder,
            given_reference: None,
            references: data.map_or(Vec::new(), |data| data.references.clone()),
            validator: data.and_then(|data| data.validator.clone()),
            samples: samples.take(3).cloned().collect(),
            trials: vec![OnceLock::new(); data.map_or(0, |data| data.references.len())],
            limits: Limits { cpu, ..Limits::SUPPORT },
            lapses: Mutex::default(),
        }
    }

    pub fn has_own_reference(&self) -> bool {
        self.given_reference.is_some() || self.problem.header.program(Role::Reference).is_some()
    }

    pub fn has_reference(&self) -> bool {
        self.has_own_reference() || !self.references.is_empty()
    }

    pub(super) fn own_reference(&self) -> Result<Option<Program>, String> {
        match &self.given_reference {
            Some(given) => Ok(Some(given.clone())),
            None => self.builder.named_by(&self.problem, Role::Reference),
        }
    }

    pub fn build(&self, role: Role, source: &Source) -> Result<Program, String> {
        self.builder.foreign(self.problem.package(), role, source)
    }

    /// Builds side by side the data's programs that a run is sure to need. A failure shows when it is used.
    pub fn build_ahead(&self, data: &TestSet, tests: &[Test], wants_seeds: bool) {
        let mut needed = data.terms.programs();
        needed.retain(|(role, _)| self.problem.header.program(*role).is_none());
        let has_seeds = wants_seeds && !data.generators.is_empty();
        if has_seeds && self.problem.header.program(Role::Generator).is_none() {
            needed.extend(data.generators.iter().map(|source| (Role::Generator, source)));
        }
        if has_seeds || tests.iter().any(|test| test.expected == Expected::FromReference) {
            needed.extend(data.references.first().map(|source| (Role::Reference, source)));
        }
        for test in tests {
            if let Origin::Printed(source) = &test.input {
                needed.push((Role::Generator, source));
            }
        }
        parallel::map("compiling", &needed, |&(role, source)| self.build(role, source));
    }

    /// What one of the data's programs prints. An error names its file.
    pub fn output_of(
        &self,
        runner: &mut Runner,
        (role, source): (Role, &Source),
        arguments: &[String],
        input: Input,
    ) -> Result<Data, String> {
        if let Some(lapse) = self.lapses().get(&source.path).filter(|lapse| lapse.is_too_slow) {
            return Err(lapse.cause.clone());
        }
        let program = &self.build(role, source)?;
        let call = Call { role, program, arguments, input, limits: self.limits };
        call.output(runner).map_err(|failure| {
            let cause = format!("the {role} {} {}", files::shown(&source.path), failure.reason);
            if failure.verdict == Verdict::TimeLimit {
                let lapse = Lapse { cause: cause.clone(), is_too_slow: true };
                self.lapses().insert(source.path.clone(), lapse);
            }
            cause
        })
    }

    /// What `ask` gets of the first of the data's references that does not fail it, and that one's
    /// index. An error has the cause of each failure.
    pub(super) fn first_to_answer<T>(
        &self,
        except: Option<usize>,
        judge: &Judge,
        runner: &mut Runner,
        mut ask: impl FnMut(&Source, &mut Runner) -> Result<T, String>,
    ) -> Result<(usize, T), String> {
        let mut failures = Vec::new();
        for (index, source) in self.references.iter().enumerate() {
            if Some(index) == except {
                continue;
            }
            let trial =
                self.trials[index].get_or_init(|| self.try_on_samples(source, judge, runner));
            match trial.clone().and_then(|()| ask(source, runner)) {
                Ok(answer) => {
                    for (path, cause) in failures {
                        self.pass_over(path, cause);
                    }
                    return Ok((index, answer));
                }
                Err(cause) => failures.push((source.path.as_path(), cause)),
            }
        }
        Err(failures.iter().map(|(_, cause)| format!("{}\n", cause.trim_end())).collect())
    }

    /// A reference must itself pass the samples.
    fn try_on_samples(
        &self,
        source: &Source,
        judge: &Judge,
        runner: &mut Runner,
    ) -> Result<(), String> {
        for sample in &self.samples {
            let (Some(input), Expected::Stored(Content::File(answer))) =
                (sample.path(), &sample.expected)
            else {
                continue;
            };
            let input = tidied(input, runner.file("sample.in"))?;
            let mut output =
                self.output_of(runner, (Role::Reference, source), &[], Input::File(input.clone()))?;
            let found = judge.assess(runner, &input, &mut output, &Answer::File(answer.clone()))?;
            if found.verdict == Verdict::WrongAnswer {
                let reference = files::shown(&source.path);
                return Err(format!(
                    "the reference {reference} gets {} wrong\n{}",
                    sample.name, found.reason
                ));
            }
        }
        Ok(())
    }

    /// The data's reference that answers, if there are others to take it for.
    pub fn chosen_reference(&self) -> Option<&Source> {
        let has_passed = |(_, trial): &(_, &OnceLock<_>)| trial.get() == Some(&Ok(()));
        let (first, _) = self.references.iter().zip(&self.trials).find(has_passed)?;
        (self.references.len() > 1 && !self.has_own_reference()).then_some(first)
    }

    pub(super) fn pass_over(&self, program: &Path, cause: String) {
        self.lapses().entry(program.into()).or_insert(Lapse { cause, is_too_slow: false });
    }

    /// A line for each of the data's programs that was done without.
    pub fn warnings(&self) -> Vec<String> {
        let warning = |lapse: &Lapse| {
            let summary = lapse.cause.lines().next().unwrap_or_default().trim_end_matches(':');
            format!("{summary}, and was passed over")
        };
        let lapses = self.lapses();
        let done_without = self.references.iter().chain(&self.validator);
        done_without.filter_map(|source| lapses.get(&source.path)).map(warning).collect()
    }

    fn lapses(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Lapse>> {
        self.lapses.lock().expect("no holder panics")
    }
}
