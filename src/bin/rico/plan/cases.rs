//! Which of the layers' tests are run.

use super::layers::{Layer, Origin, Request};
use super::rules::Rules;
use crate::base::{text::suggestion, Error};
use crate::testset::{Kind, Test};
use std::sync::Arc;

/// A test, and the rules that it is judged by.
#[derive(Clone)]
pub struct Case {
    pub test: Test,
    pub origin: Origin,
    pub rules: Arc<Rules>,
}

/// The tests that could be asked for, in the order in which they run.
pub(super) fn on_offer<'l>(layers: &'l [Layer], request: &Request) -> Vec<(Origin, &'l Test)> {
    let origins: &[Origin] = match request.data {
        Some(_) => &[Origin::Data],
        None => &[Origin::OwnCases, Origin::Suite, Origin::Collection],
    };
    let mut tests = Vec::new();
    for &origin in origins {
        for layer in layers.iter().filter(|layer| layer.origin == origin) {
            tests.extend(layer.set.tests.iter().map(|test| (origin, test)));
        }
    }
    tests
}

/// Whether a test runs without `--full`. A collection's samples do, since they need none of its programs.
pub(super) fn is_quick(origin: Origin, test: &Test) -> bool {
    match origin {
        Origin::OwnCases => test.kind != Kind::Large,
        Origin::Collection => test.kind == Kind::Sample,
        _ => true,
    }
}

pub(super) fn asked_for<'t>(
    offered: &[(Origin, &'t Test)],
    request: &Request,
) -> Vec<(Origin, &'t Test)> {
    let mut tests = offered.to_vec();
    if !request.names.is_empty() {
        tests.retain(|(_, test)| request.names.iter().any(|name| test.is_called(name)));
        return tests;
    }
    tests.retain(|&(origin, test)| request.is_full || is_quick(origin, test));
    let is_outside_sample =
        |&(origin, test): &(Origin, &Test)| origin > Origin::Data && test.kind == Kind::Sample;
    if tests.iter().any(is_outside_sample) {
        // `rico new` has copied the samples.
        let own = tests.iter().filter(|(origin, _)| *origin == Origin::OwnCases);
        let own: Vec<_> = own.filter_map(|(_, test)| test.contents()).collect();
        let is_copied = |test: &Test| test.contents().is_some_and(|same| own.contains(&same));
        tests.retain(|pair| !(is_outside_sample(pair) && is_copied(pair.1)));
    }
    tests
}

pub fn no_such_case<'n>(name: &str, known: impl Iterator<Item = &'n String>) -> Error {
    Error::Usage(format!("there is no case `{name}`{}", suggestion(name, known)))
}
