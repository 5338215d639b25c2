//! From a problem's layers to its plan.

use super::cases::{self, Case};
use super::layers::{self, Layer, Origin, Request};
use super::rules::Rules;
use crate::base::{files, Error};
use crate::problem::{Helper, Problem};
use crate::testset::{self, Checking, Expected, InputSource, Interaction, Terms, Test};
use std::path::PathBuf;
use std::sync::Arc;

pub struct Plan {
    pub problem: Problem,
    /// Those of the whole problem. A case may have others.
    pub rules: Arc<Rules>,
    pub cases: Vec<Case>,
    /// The tests that could have been asked for by name. Their inputs show what a legal one is like.
    pub on_offer: Vec<(Origin, Test)>,
    pub generators: Vec<Helper>,
    /// The user's own, if there is one, and then the data's.
    pub references: Vec<Helper>,
    pub validator: Option<Helper>,
    /// Whether the tool makes inputs of its own, from the validator or the user's generator.
    pub makes_inputs: bool,
    pub is_thorough: bool,
    /// Whether `--full` would run more.
    pub has_more: bool,
    /// A line about each piece of outside data that is used.
    pub credits: Vec<String>,
    /// The files and folders of that data.
    pub data_paths: Vec<PathBuf>,
    pub warnings: Vec<String>,
    /// What was meant for this problem and could not be used. With any, no run is green.
    pub doubts: Vec<String>,
}

impl Plan {
    pub fn resolve(problem: Problem, request: &Request) -> Result<Self, Error> {
        let mut layers = layers::read(&problem, request)?;
        let mut warnings = problem.warnings.clone();
        set_aside(&mut layers, &problem.header.set_aside, request, &mut warnings);
        // The layer whose programs go with the tests.
        let source = if request.data.is_some() { Origin::Data } else { Origin::Collection };
        let is_named = |test: &Test| request.names.iter().any(|name| test.is_called(name));
        let names_collected = layers.iter().any(|layer| {
            layer.origin == Origin::Collection && layer.set.tests.iter().any(is_named)
        });
        let runs_data = request.is_full || request.data.is_some() || names_collected;
        let has_more = !runs_data && request.names.is_empty() && has_more(&layers);
        if !runs_data {
            withhold_programs(&mut layers);
        }

        let all: Vec<(Origin, &Terms)> =
            layers.iter().map(|it| (it.origin, &*it.set.terms)).collect();
        let rules = Arc::new(Rules::resolve(&problem, &all));
        let offered = cases::on_offer(&layers, request);
        let mut cases = Vec::new();
        for (origin, test) in cases::asked_for(&offered, request) {
            let mut own = all.clone();
            let has_own_terms = origin != Origin::OwnCases
                && origin != Origin::Collection
                && own.iter().any(|&(it, terms)| it == origin && *terms != *test.terms);
            for (_, terms) in own.iter_mut().filter(|(it, _)| *it == origin) {
                *terms = &test.terms;
            }
            let rules = if has_own_terms {
                Arc::new(Rules::resolve(&problem, &own))
            } else {
                rules.clone()
            };
            cases.push(Case { test: test.clone(), origin, rules });
        }

        let data = layers.iter().find(|layer| layer.origin == source).map(|layer| &layer.set);
        let data = data.filter(|_| runs_data);
        let own = || layers.iter().filter(|layer| layer.origin <= Origin::Header);
        let own_generator = own().flat_map(|layer| &layer.set.generators).next();
        let own_reference = own().flat_map(|layer| &layer.set.references).next();
        let theirs = data.map_or(&[][..], |data| &data.generators);
        let generators = match own_generator.filter(|_| request.is_full) {
            _ if !request.is_thorough() => Vec::new(),
            None => theirs.to_vec(),
            Some(own) => vec![in_place_of(own, theirs, request, &mut warnings)],
        };
        let their_references = data.iter().flat_map(|data| &data.references);

        let (mut credits, mut doubts) = (Vec::new(), problem.doubts.clone());
        for Layer { origin, set } in &layers {
            let is_used =
                cases.iter().any(|case| case.origin == *origin) || (*origin == source && runs_data);
            let is_unread = set.layout.is_empty();
            let has_large = set.tests.iter().all(|test| !cases::is_quick(*origin, test));
            let is_skipped = match origin {
                Origin::OwnCases => has_large && !set.tests.is_empty() && !is_used,
                Origin::Collection => !(is_unread || (*origin == source && runs_data)),
                Origin::Suite => request.data.is_some(),
                _ => false,
            };
            if !is_skipped {
                warnings.extend(set.warnings.iter().cloned());
                doubts.extend(set.doubts.iter().cloned());
            }
            let taken = rules.taken_from(*origin, &set.terms);
            let is_outside = (Origin::Data..Origin::Judge).contains(origin);
            if is_outside && (is_used || !taken.is_empty()) {
                let with = if taken.is_empty() { "" } else { ", with " };
                credits.push(format!("from {}{with}{}", set.described(), taken.join(", ")));
            }
        }
        let outside =
            layers.iter().filter(|it| it.origin >= Origin::Data && !it.set.layout.is_empty());
        Ok(Plan {
            rules,
            cases,
            on_offer: offered.iter().map(|&(origin, test)| (origin, test.clone())).collect(),
            generators,
            references: own_reference.into_iter().chain(their_references).cloned().collect(),
            validator: data.and_then(|data| data.validator.clone()),
            makes_inputs: !problem.header.refuses_made_inputs,
            is_thorough: request.is_thorough(),
            has_more,
            credits,
            data_paths: outside.map(|layer| layer.set.path.clone()).collect(),
            warnings,
            doubts,
            problem,
        })
    }

    /// A test that is made during the run, under the rules of the whole problem.
    pub fn case(&self, test: Test) -> Case {
        Case { test, origin: Origin::Flags, rules: self.rules.clone() }
    }

    /// Every program that it may run, but for the solution.
    pub fn helpers(&self) -> Vec<&Helper> {
        let mut helpers: Vec<&Helper> = self.rules.programs().collect();
        helpers.extend(self.generators.iter().chain(&self.references).chain(&self.validator));
        for case in &self.cases {
            helpers.extend(case.rules.programs());
            if let InputSource::Printed(generator, _) = &case.test.input {
                helpers.push(generator);
            }
            if let Expected::Audit(auditor) = &case.test.expected {
                helpers.push(auditor);
            }
        }
        helpers
    }

    /// Why a thorough run has nothing but the stored cases, and how to give it more.
    pub fn why_no_seeds(&self) -> String {
        let problem = &self.problem;
        let (id, judge) = (problem.id(), problem.site.key);
        let remedy = format!("`rico new {} --stress` starts one", problem.located.operand());
        let Some(folder) = testset::collection_of(problem).map(files::shown) else {
            return format!(
                "{id} has no generator, and Cargo.toml names no collection: {remedy}, or add \
                 `{judge} = \"FOLDER\"` under [package.metadata.rico.collections]"
            );
        };
        if self.data_paths.iter().any(|path| path.is_dir()) {
            return format!("{id} has no generator, and nor has its folder in {folder}; {remedy}");
        }
        format!(
            "{id} has no generator, and no folder in {folder} is surely its problem's; \
             {remedy}, and a `- url:` in its header says which problem it is"
        )
    }
}

/// Takes out the data's programs and tests that the header names.
fn set_aside(
    layers: &mut [Layer],
    names: &[String],
    request: &Request,
    warnings: &mut Vec<String>,
) {
    for name in names {
        let mut is_found = false;
        let mut keeps = |is_it: bool| {
            is_found |= is_it;
            !is_it
        };
        for Layer { set, .. } in layers.iter_mut().filter(|layer| layer.origin >= Origin::Data) {
            set.references.retain(|helper| keeps(helper.name() == *name));
            set.generators.retain(|helper| keeps(helper.name() == *name));
            set.validator = set.validator.take().filter(|helper| keeps(helper.name() == *name));
            set.tests.retain(|test| keeps(test.is_called(name)));
        }
        if !is_found && request.is_thorough() {
            warnings.push(format!("`set-aside:` names {name}, which the test data lacks"));
        }
    }
}

fn has_more(layers: &[Layer]) -> bool {
    layers.iter().any(|Layer { origin, set }| {
        !set.generators.is_empty()
            || set.validator.is_some()
            || set.tests.iter().any(|test| !cases::is_quick(*origin, test))
    })
}

/// A quick run starts none of a collection's programs.
fn withhold_programs(layers: &mut [Layer]) {
    for Layer { set, .. } in layers.iter_mut().filter(|layer| layer.origin == Origin::Collection) {
        let terms = Arc::make_mut(&mut set.terms);
        if terms.checking.as_ref().is_some_and(|checking| !checking.programs().is_empty()) {
            let cause = "several answers may be right; --full asks the collection's checker";
            terms.checking = Some(Checking::Undecided(cause.into()));
        }
        if terms.interaction.as_ref().and_then(Interaction::program).is_some() {
            let cause = "the problem is interactive; --full runs the collection's interactor";
            (terms.interaction, terms.checking) = (None, Some(Checking::Unsupported(cause.into())));
        }
    }
}

/// The user's generator serves in place of the data's. One of those keeps its own way to be called.
fn in_place_of(
    own: &Helper,
    theirs: &[Helper],
    request: &Request,
    warnings: &mut Vec<String>,
) -> Helper {
    if let Some(same) = theirs.iter().find(|it| it.path().is_some_and(|path| own.is_file(path))) {
        return same.clone();
    }
    for unused in theirs.iter().filter(|_| request.generator.is_none()) {
        warnings.push(format!("{} is not run, since there is one of your own", unused.described()));
    }
    own.clone()
}
