//! The steps of judging a problem: building what it needs, and running one case.

use super::options::Options;
use super::saving;
use crate::base::files;
use crate::commands::selection::{self, Chosen};
use crate::commands::shared;
use crate::compile::{BuildError, Builder, Checked, Program};
use crate::hunt::Generator;
use crate::judge::{excerpt, Exhibit, Judge, Jury, Ruling, Verdict};
use crate::problem::{Located, Problem, Role};
use crate::run::{Data, Runner};
use crate::testset::{self, Checking, Kind, Origin, Terms, Test, TestSet};
use std::sync::Arc;

/// A problem and the tests to run, or why those cannot be read.
pub struct Suite {
    pub located: Located,
    /// Its id, after its folder if another of the round has the same.
    pub label: String,
    pub problem: Result<Arc<Problem>, String>,
    pub chosen: Result<Chosen, String>,
}

/// A problem whose tests can be run.
pub struct Ready<'r> {
    pub label: &'r str,
    pub jury: Jury<'r>,
    pub tests: &'r [Test],
    pub generators: Vec<Generator>,
    pub data: Option<&'r TestSet>,
    /// One for each of the terms that a test has, those of the whole problem first.
    judges: Vec<(Arc<Terms>, Judge)>,
    /// Its paste, unless a command stands in for that.
    pub checked: Option<Checked>,
    pub warnings: Vec<String>,
}

impl<'r> Ready<'r> {
    pub fn prepare(
        suite: &'r Suite,
        options: &Options,
        builder: &'r Builder,
    ) -> Result<Self, BuildError> {
        let problem = suite.problem.clone()?;
        let chosen = suite.chosen.as_ref().map_err(String::clone);
        let data = chosen.as_ref().ok().and_then(|chosen| chosen.data.as_ref());
        let mut ready = Ready {
            label: &suite.label,
            jury: Jury::new(problem.clone(), builder, data),
            tests: chosen.as_ref().map_or(&[], |chosen| &chosen.tests),
            generators: Vec::new(),
            data,
            judges: Vec::new(),
            checked: None,
            warnings: Vec::new(),
        };
        let program = std::thread::scope(|scope| {
            let (jury, tests) = (&ready.jury, ready.tests);
            if let Some(data) = data {
                scope.spawn(move || jury.build_ahead(data, tests, options.wants_seeds()));
            }
            match &options.solution {
                Some(program) => Ok::<_, BuildError>(program.clone()),
                None => {
                    let checked = builder.solution(&problem)?;
                    ready.warnings.extend(shared::stack_warning(&problem).map(String::from));
                    Ok(ready.checked.insert(checked).program.clone())
                }
            }
        })?;
        chosen?;
        ready.generators = match data {
            _ if !options.wants_seeds() => Vec::new(),
            Some(data) if !options.is_full => Generator::collected(data),
            _ => Generator::all_of(&ready.jury, data)?,
        };
        if let [Generator::Own(_)] = ready.generators[..] {
            for unused in data.iter().flat_map(|data| &data.generators) {
                let (unused, id) = (files::shown(&unused.path), problem.id());
                ready
                    .warnings
                    .push(format!("{unused} is not run, since {id} has a generator of its own"));
            }
        }
        if ready.tests.is_empty() && ready.generators.is_empty() {
            let operand = suite.located.operand();
            let more = if selection::has_more(&problem) { ", or pass --full" } else { "" };
            let missing = match suite.located.compete_suite() {
                Ok(Some(path)) if !path.exists() => format!(" (no file {})", files::shown(&path)),
                _ => String::new(),
            };
            return Err(format!(
                "there are no cases to run{missing}; add some with `rico add {operand}`{more}"
            )
            .into());
        }
        ready.seat_judges(&program)?;
        Ok(ready)
    }

    fn seat_judges(&mut self, program: &Program) -> Result<(), String> {
        let whole = self.data.map_or(Arc::default(), |data| data.terms.clone());
        for terms in [&whole].into_iter().chain(self.tests.iter().map(|test| &test.terms)) {
            if self.judges.iter().all(|(known, _)| known != terms) {
                let judge = Judge::new(self.problem(), terms, program.clone(), self.jury.builder)?;
                self.judges.push((terms.clone(), judge));
            }
        }
        Ok(())
    }

    pub fn problem(&self) -> &Problem {
        &self.jury.problem
    }

    /// The judge on the terms of the whole problem.
    pub fn judge(&self) -> &Judge {
        &self.judges[0].1
    }

    pub fn judge_of(&self, test: &Test) -> &Judge {
        let found = self.judges.iter().find(|(terms, _)| *terms == test.terms);
        found.map_or(self.judge(), |(_, judge)| judge)
    }

    pub fn rule(&self, test: &Test, runner: &mut Runner) -> Ruling {
        let judge = self.judge_of(test);
        let exhibit = match self.jury.exhibit(test, judge, runner) {
            Ok(exhibit) => exhibit,
            Err(cause) => return Ruling::without_run(Verdict::JudgeError, cause),
        };
        let mut ruling = self.jury.rule(judge, &exhibit, runner);
        let has_no_answer = judge.needs_answer() && exhibit.answer.path().is_none();
        match ruling.verdict {
            Verdict::Accepted => return ruling,
            Verdict::Ran if has_no_answer => return ruling,
            Verdict::Ran => ruling.reason += &excerpt::start("output", &ruling.output),
            _ => ruling.reason.insert_str(0, &about_input(test, &exhibit)),
        }
        self.keep_output(test, &mut ruling);
        let is_collected = test.kind == Kind::Fixed || matches!(test.input, Origin::Printed(_));
        if is_collected && ruling.verdict.is_failure() && ruling.verdict != Verdict::JudgeError {
            ruling.reason += &saving::hint(
                &self.problem().located,
                &test.file_name(),
                &exhibit.input,
                exhibit.answer.path(),
            );
        }
        if ruling.verdict == Verdict::WrongAnswer && self.data.is_none() {
            ruling.reason += special_judge_hint(self.problem());
        }
        ruling
    }

    /// Keeps the whole output and dialogue, and says where.
    fn keep_output(&self, test: &Test, ruling: &mut Ruling) {
        let folder = self.problem().package().work("outputs").join(self.problem().id());
        let kept = folder.join(format!("{}.out", test.file_name()));
        let is_worth_keeping = ruling.verdict != Verdict::OutputLimit && ruling.output.size() > 0;
        if is_worth_keeping && ruling.output.store(&kept).is_ok() {
            ruling.reason += &format!("full output: {}\n", files::shown(&kept));
        }
        let kept = kept.with_extension("dialogue");
        if ruling.dialogue.size() > 0 && ruling.dialogue.store(&kept).is_ok() {
            ruling.reason += &format!("full dialogue: {}\n", files::shown(&kept));
        }
    }
}

fn about_input(test: &Test, exhibit: &Exhibit) -> String {
    let input = Data::File(exhibit.input.clone());
    let label = match test.path() {
        Some(_) => format!("input {}", files::shown(&exhibit.input)),
        None => "input".into(),
    };
    if test.path().is_none() || (exhibit.input.is_file() && excerpt::is_short(&input)) {
        excerpt::start(&label, &input)
    } else {
        label + "\n"
    }
}

/// A plain run compares, since it runs none of a collection's programs.
fn special_judge_hint(problem: &Problem) -> &'static str {
    let has_own_check =
        problem.header.compare.is_some() || problem.header.program(Role::Checker).is_some();
    let data = testset::in_collection(problem).ok().flatten().filter(|_| !has_own_check);
    match data.as_ref().map(|data| &data.terms.checking) {
        Some(Checking::Testlib(_)) => {
            "hint: several answers may be right; --full uses the collection's checker\n"
        }
        Some(Checking::Special) => {
            "hint: several answers may be right, since it has a special judge\n"
        }
        _ => "",
    }
}
