//! Copying outside test data into a problem's own cases. No program of the data's is run.

use super::cases;
use crate::base::{files, text::count, Error};
use crate::problem::{Located, Problem, Role};
use crate::run::Data;
use crate::testset::{Checking, Content, Expected, Interaction, Origin, Test, TestSet};
use std::path::PathBuf;

/// A test's input and answer, or why it cannot be copied.
pub fn stored_parts(test: &Test) -> Result<(Data, Data), &'static str> {
    let data = |content: &Content| match content {
        Content::File(path) => Data::File(path.clone()),
        Content::Text(text) => Data::Bytes(text.clone().into()),
    };
    match (&test.input, &test.expected) {
        (Origin::Missing(_), _) => Err("the data lacks its input"),
        (Origin::Recipe(_) | Origin::Printed(_), _) => Err("a program makes its input"),
        (_, Expected::FromReference) => Err("it has no stored answer"),
        (_, Expected::Stored(Content::File(path))) if !path.is_file() => {
            Err("its answer is missing")
        }
        (Origin::Stored(Content::File(path)), _) if !path.is_file() => {
            Err("its input cannot be read")
        }
        (Origin::Stored(input), Expected::Stored(answer)) => Ok((data(input), data(answer))),
    }
}

/// Saves a case as `name`, or if another has that, as `name-2` and so on.
/// Returns the input's path, or `None` if it is there already.
pub fn copy(
    located: &Located,
    name: &str,
    input: &Data,
    answer: &Data,
) -> Result<Option<PathBuf>, Error> {
    let mut free = name.to_owned();
    for number in 2.. {
        let [own_input, own_answer, recipe] = cases::paths(located, &free);
        let has_same_answer = answer.is_same_as(&own_answer);
        if has_same_answer && input.is_same_as(&own_input) {
            return Ok(None);
        }
        let is_taken = files::exists(&own_input) || files::exists(&recipe);
        if !is_taken && (has_same_answer || !files::exists(&own_answer)) {
            break;
        }
        free = format!("{name}-{number}");
    }
    cases::save(located, &free, input, Some(answer)).map(Some)
}

/// A line for each thing that the data judges by and that stays behind, unless the header has its like.
pub fn left_behind(data: &TestSet, problem: &Problem) -> Vec<String> {
    let (terms, header) = (&data.terms, &problem.header);
    let mut lines = Vec::new();
    if let Some(time) = terms.time.filter(|&time| time != problem.time()) {
        lines.push(format!("its time limit is `- time: {} s`", time.as_secs_f64()));
    }
    if let Some(kb) = terms.memory_kb.filter(|&kb| kb != problem.memory_kb()) {
        lines.push(format!("its memory limit is `- memory: {} MB`", kb as f64 / 1024.0));
    }
    if terms.interaction != Interaction::None && header.program(Role::Interactor).is_none() {
        lines.push("it is interactive, so its cases need an `interactor:`".into());
    }
    match &terms.checking {
        _ if header.compare.is_some() || header.program(Role::Checker).is_some() => {}
        Checking::Unstated => {}
        Checking::Compare(likeness, _) if likeness.tolerance.is_none() => {}
        Checking::Compare(_, name) => {
            lines.push(format!("it compares by {name}, which needs a `compare:`"))
        }
        _ => lines.push("several answers may be right, so its cases need a `checker:`".into()),
    }
    if !data.generators.is_empty() {
        lines.push(format!("it has {}", count(data.generators.len(), "generator")));
    }
    lines
}
