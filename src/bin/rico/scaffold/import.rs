//! Copying outside test data into a problem's own cases. No program of the data's is run.

use super::cases;
use crate::base::{files, text::count, Error};
use crate::plan::{Origin, Rules};
use crate::problem::Located;
use crate::run::Data;
use crate::testset::{Checking, Content, Expected, InputSource, Test, TestSet};
use std::path::PathBuf;

/// A test's input and answer, or why it cannot be copied.
pub fn stored_parts(test: &Test) -> Result<(Data, Data), &'static str> {
    let data = |content: &Content| match content {
        Content::File(path) => Data::File(path.clone()),
        Content::Text(text) => Data::Bytes(text.clone().into()),
    };
    match (&test.input, &test.expected) {
        (InputSource::Missing(_), _) => Err("the data lacks its input, or has two answers"),
        (InputSource::Printed(..), _) => Err("a program makes its input"),
        (_, Expected::FromReference | Expected::Audit(_) | Expected::Nothing) => {
            Err("it has no stored answer")
        }
        (_, Expected::Stored(Content::File(path))) if !path.is_file() => {
            Err("its answer is missing")
        }
        (InputSource::Stored(Content::File(path)), _) if !path.is_file() => {
            Err("its input cannot be read")
        }
        (InputSource::Stored(input), Expected::Stored(answer)) => Ok((data(input), data(answer))),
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
pub fn left_behind(data: &TestSet, rules: &Rules) -> Vec<String> {
    let terms = &data.terms;
    let mut lines = Vec::new();
    if let Some(time) = terms.time.filter(|&time| time != rules.time.value) {
        lines.push(format!("its time limit is `- time: {} s`", time.as_secs_f64()));
    }
    if let Some(kb) = terms.memory_kb.filter(|&kb| kb != rules.memory_kb.value) {
        lines.push(format!("its memory limit is `- memory: {} MB`", kb as f64 / 1024.0));
    }
    if terms.interaction.is_some() && rules.interaction.is_none() {
        lines.push("it is interactive, so its cases need an `interactor:`".into());
    }
    match &terms.checking {
        _ if rules.checking.origin == Origin::Header => {}
        None => {}
        Some(Checking::Compare(likeness, _)) if likeness.tolerance.is_none() => {}
        Some(Checking::Compare(_, name)) => {
            lines.push(format!("it compares by {name}, which needs a `compare:`"))
        }
        _ => lines.push("several answers may be right, so its cases need a `checker:`".into()),
    }
    for (key, name, own) in [
        ("input", &terms.files.input, &rules.files.input),
        ("output", &terms.files.output, &rules.files.output),
    ] {
        lines.extend(
            name.iter()
                .filter(|_| name != own)
                .map(|name| format!("it has `- {key}-file: {name}`")),
        );
    }
    if !data.generators.is_empty() {
        lines.push(format!("it has {}", count(data.generators.len(), "generator")));
    }
    lines
}
