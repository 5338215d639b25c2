//! The sources of a problem's settings and tests, each read into the same form.

use crate::base::Error;
use crate::problem::{sites::Site, Comparison, Helper, Problem, Role};
use crate::testset::{self, Checking, Interaction, Terms, TestSet};
use std::path::PathBuf;

/// What a command asks for.
#[derive(Clone, Default)]
pub struct Request {
    pub site: Option<&'static Site>,
    /// With the large cases, the collection's and the generators.
    pub is_full: bool,
    /// Test data whose tests stand in for all others.
    pub data: Option<PathBuf>,
    /// If there are any, only these cases are run.
    pub names: Vec<String>,
    pub generator: Option<Helper>,
    pub reference: Option<Helper>,
}

/// Where a value comes from. An earlier one overrules a later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Flags,
    Header,
    OwnCases,
    /// What `--cases` names.
    Data,
    Collection,
    /// cargo-compete's or cph's.
    Suite,
    Judge,
}

pub(super) struct Layer {
    pub origin: Origin,
    pub set: TestSet,
}

impl Request {
    /// Whether it goes beyond the quick cases: to generators, made inputs and the causes of failures.
    pub fn is_thorough(&self) -> bool {
        (self.is_full || self.data.is_some()) && self.names.is_empty()
    }
}

/// In the order of precedence.
pub(super) fn read(problem: &Problem, request: &Request) -> Result<Vec<Layer>, Error> {
    let located = &problem.located;
    let mut layers = Vec::new();
    let mut add = |origin, set| layers.push(Layer { origin, set });
    let (generators, references) = (request.generator.clone(), request.reference.clone());
    let (generators, references) = (Vec::from_iter(generators), Vec::from_iter(references));
    add(Origin::Flags, TestSet { generators, references, ..TestSet::default() });
    add(Origin::Header, of_header(problem));
    if let Some(path) = &request.data {
        add(Origin::Data, testset::named_by_user(path, located)?);
    } else {
        add(Origin::OwnCases, testset::own(located)?);
        add(Origin::OwnCases, testset::own_large(located)?);
    }
    match testset::in_collection(problem) {
        Ok(None) => {}
        Ok(Some(set)) => add(Origin::Collection, set),
        Err(cause) if request.is_full && request.data.is_none() => return Err(cause.into()),
        Err(cause) => add(Origin::Collection, unread_collection(problem, cause)),
    }
    if let Some(suite) = testset::beside(located)? {
        add(Origin::Suite, suite);
    }
    add(Origin::Judge, of_judge(problem.site));
    Ok(layers)
}

fn of_header(problem: &Problem) -> TestSet {
    let header = &problem.header;
    let compared = header.compare.map(|comparison| match comparison {
        Comparison::None => Checking::Off,
        Comparison::By(mut likeness) => {
            // A tolerance is about numbers, and leaves words to the judge.
            if likeness.tolerance.is_some() {
                likeness.ignores_case |= problem.site.likeness.ignores_case;
            }
            Checking::Compare(likeness, "`compare:`".into())
        }
    });
    let terms = Terms {
        time: header.time,
        memory_kb: header.memory_kb,
        output_bytes: None,
        checking: header.program(Role::Checker).cloned().map(Checking::testlib).or(compared),
        interaction: header.program(Role::Interactor).cloned().map(Interaction::Testlib),
        files: header.files.clone(),
    };
    TestSet {
        generators: Vec::from_iter(header.program(Role::Generator).cloned()),
        references: Vec::from_iter(header.program(Role::Reference).cloned()),
        ..TestSet::new("its header", &problem.located.path, terms)
    }
}

fn of_judge(site: &Site) -> TestSet {
    let terms = Terms {
        time: Some(site.time),
        memory_kb: Some(site.memory_mb << 10),
        output_bytes: Some(256 << 20),
        checking: Some(Checking::Compare(site.likeness, site.name.into())),
        ..Terms::default()
    };
    TestSet { terms: terms.into(), ..TestSet::default() }
}

/// A quick run can do without a collection that is not on this machine, or that has nothing to add.
fn unread_collection(problem: &Problem, cause: String) -> TestSet {
    let is_here = testset::collection_of(problem).is_some_and(|folder| folder.is_dir());
    let has_limits = problem.header.time.is_some() && problem.header.memory_kb.is_some();
    if is_here && !has_limits {
        TestSet { doubts: vec![cause], ..TestSet::default() }
    } else {
        TestSet { warnings: vec![cause], ..TestSet::default() }
    }
}
