//! Which tests a command runs: a problem's own, its collection's, or those at a path.

use crate::base::{text::suggestion, Error};
use crate::cli::{Arguments, Flag};
use crate::problem::{Problem, Role};
use crate::testset::{self, Kind, Test, TestSet};
use std::path::PathBuf;

pub const CASE: Flag = Flag::valued("--case", "NAME", "only this case; may be repeated");
pub const CASES: Flag = Flag::valued(
    "--cases",
    "PATH",
    "take the tests from this folder, package or file instead; runs its programs",
);

/// What `--cases` and `--case` ask for.
pub struct Selection {
    pub path: Option<PathBuf>,
    pub names: Vec<String>,
}

/// Tests, and the outside data whose programs and terms go with them.
pub struct Chosen {
    pub tests: Vec<Test>,
    pub data: Option<TestSet>,
    pub warnings: Vec<String>,
}

impl Selection {
    pub fn parse(arguments: &Arguments) -> Self {
        Selection { path: arguments.path(&CASES), names: arguments.all(&CASE) }
    }

    /// The tests that the names may pick from. `is_full` adds the large ones and the collection's.
    pub fn candidates(&self, problem: &Problem, is_full: bool) -> Result<Chosen, Error> {
        if let Some(path) = &self.path {
            let data = testset::open(path)?;
            let (tests, warnings) = (data.tests.clone(), data.warnings.clone());
            return Ok(Chosen { tests, warnings, data: Some(data) });
        }
        let TestSet { tests, warnings, .. } = testset::own(&problem.located)?;
        let mut chosen = Chosen { tests, warnings, data: None };
        if is_full || !self.names.is_empty() {
            let large = testset::own_large(&problem.located)?;
            chosen.tests.extend(large.tests);
            chosen.warnings.extend(large.warnings);
        }
        let collected = if is_full { testset::in_collection(problem)? } else { None };
        for data in testset::beside(&problem.located)?.into_iter().chain(collected) {
            chosen.join(data);
        }
        Ok(chosen)
    }

    /// Refuses a name that none of the tests has.
    pub fn check_names<'t>(
        &self,
        tests: impl Iterator<Item = &'t Test> + Clone,
    ) -> Result<(), Error> {
        for name in &self.names {
            if !tests.clone().any(|test| test.is_called(name)) {
                return Err(no_such_case(name, tests));
            }
        }
        Ok(())
    }

    pub fn includes(&self, test: &Test) -> bool {
        self.names.is_empty() || self.names.iter().any(|name| test.is_called(name))
    }
}

impl Chosen {
    /// Adds a suite's or a collection's tests to the user's own, which are then judged on its terms.
    fn join(&mut self, data: TestSet) {
        let own: Vec<_> = self.tests.iter().filter_map(Test::contents).collect();
        if self.data.is_none() {
            for test in &mut self.tests {
                test.terms = data.terms.clone();
            }
        }
        // `rico new` has copied the samples.
        let is_copied = |test: &Test| {
            test.kind == Kind::Sample && test.contents().is_some_and(|same| own.contains(&same))
        };
        self.tests.extend(data.tests.iter().filter(|test| !is_copied(test)).cloned());
        self.warnings.extend(data.warnings.iter().cloned());
        self.data = Some(data);
    }
}

/// Whether `--full` would run more than the problem's plain cases.
pub fn has_more(problem: &Problem) -> bool {
    let has_collected = |data: TestSet| {
        !data.generators.is_empty() || data.tests.iter().any(|test| test.kind != Kind::Sample)
    };
    problem.header.program(Role::Generator).is_some()
        || testset::own_large(&problem.located).is_ok_and(|large| !large.tests.is_empty())
        || testset::in_collection(problem).is_ok_and(|data| data.is_some_and(has_collected))
}

pub fn no_such_case<'t>(name: &str, tests: impl Iterator<Item = &'t Test>) -> Error {
    let names = tests.map(|test| &test.name);
    Error::Usage(format!("there is no case `{name}`{}", suggestion(name, names)))
}
