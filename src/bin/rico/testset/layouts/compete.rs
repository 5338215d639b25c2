//! cargo-compete's YAML file for a problem, and the files that it extends itself by.

use crate::base::{files, text, wildcard};
use crate::problem::{Likeness, Spacing, Tolerance, ToleranceStyle};
use crate::testset::formats::yaml::{self, Node, Value};
use crate::testset::terms::seconds;
use crate::testset::{listing, Checking, Content, Expected, InputSource, Interaction, Kind};
use crate::testset::{Terms, Test, TestSet};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub fn read(path: &Path) -> Result<TestSet, String> {
    let suite = yaml::read(path)?;
    let mut terms = terms_of(&suite, &Terms::default())?;
    match suite.text_at("type")? {
        Some("Batch") => {}
        Some("Interactive") => terms.interaction = Some(Interaction::Missing),
        Some(other) => return Err(suite.fault(format!("a suite of type `{other}` has no cases"))),
        None => return Err(suite.fault("expected cargo-compete's `type: Batch`")),
    }
    let mut set = TestSet::new("a cargo-compete suite", path, terms);
    if set.terms.interaction.is_some() {
        set.warnings.push(
            "an interactive suite holds only a time limit; `rico run` plays it by hand".into(),
        );
    }
    for (number, case) in (1..).zip(suite.items_at("cases")?) {
        let name = case.text_at("name")?.map_or(format!("{number}"), String::from);
        let input = case.text_at("in")?.ok_or_else(|| case.fault("this case has no `in`"))?;
        let expected = case.text_at("out")?.map(|text| Content::Text(text.into()));
        let input = InputSource::Stored(Content::Text(input.into()));
        let expected = expected.map_or(Expected::FromReference, Expected::Stored);
        let terms = Arc::new(terms_of(case, &set.terms)?);
        set.tests.push(Test { terms, ..Test::new(&name, Kind::by_name(&name), input, expected) });
    }
    for extension in suite.items_at("extend")? {
        match extension.text_at("type")? {
            Some("Text") => extend(&mut set, extension)?,
            Some("SystemTestCases") => set.doubts.push(extension.fault(
                "the system tests are not run: name their folder in cargo-compete's cache \
                 with --cases",
            )),
            _ => return Err(extension.fault("expected `type: Text` or `type: SystemTestCases`")),
        }
    }
    Ok(set)
}

/// The terms of the suite, a case or an extension, over those that it inherits.
fn terms_of(node: &Node, inherited: &Terms) -> Result<Terms, String> {
    let mut terms = inherited.clone();
    if let Some(limit) = node.get("timelimit") {
        let unfit = || limit.fault("expected a time up to an hour, such as `2s` or `2s 500ms`");
        terms.time = Some(duration(limit.text()?).ok_or_else(unfit)?);
    }
    if let Some(rule) = node.get("match") {
        terms.checking = Some(checking(rule)?);
    }
    Ok(terms)
}

fn duration(text: &str) -> Option<Duration> {
    let mut rest = text.trim();
    let mut total = 0.0;
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(char::is_alphabetic)?);
        let (unit, after) = after
            .split_at(after.find(|letter: char| !letter.is_alphabetic()).unwrap_or(after.len()));
        let size = match unit {
            "us" | "usec" => 1e-6,
            "ms" | "msec" | "millis" => 1e-3,
            "s" | "sec" | "secs" | "second" | "seconds" => 1.0,
            "m" | "min" | "mins" | "minute" | "minutes" => 60.0,
            _ => return None,
        };
        total += number.trim().parse::<f64>().ok()? * size;
        rest = after.trim_start();
    }
    seconds(total)
}

fn checking(rule: &Node) -> Result<Checking, String> {
    let compare = |likeness, name| Ok(Checking::Compare(likeness, format!("its `match: {name}`")));
    if let Some(float) = rule.get("Float") {
        let error = |key| float.number_at(key, Some).map(Option::unwrap_or_default);
        let tolerance = Tolerance::new(error("absolute_error")?, error("relative_error")?)
            .map_err(|cause| float.fault(cause))?;
        let tolerance = Tolerance { style: ToleranceStyle::Compete, ..tolerance };
        let likeness =
            Likeness { tolerance: Some(tolerance), ..Likeness::of(Spacing::TokensByLine) };
        return compare(likeness, "Float");
    }
    if let Some(checker) = rule.get("Checker") {
        return match (checker.text_at("cmd")?, checker.text_at("shell")?) {
            (Some(line), None | Some("Bash")) => Ok(Checking::Shell(line.into())),
            _ => Err(checker.fault("expected a `cmd` and `shell: Bash`")),
        };
    }
    match &rule.value {
        Value::Text(name) if name == "Exact" => compare(Likeness::of(Spacing::Exact), name),
        Value::Text(name) if name == "Lines" => compare(Likeness::of(Spacing::WholeLines), name),
        Value::Text(name) if name == "SplitWhitespace" => {
            compare(Likeness::of(Spacing::Tokens), name)
        }
        _ => Err(rule.fault("expected Exact, Lines, SplitWhitespace, Float or Checker")),
    }
}

/// Adds the files of a `Text` entry, which pair by their stems.
fn extend(set: &mut TestSet, entry: &Node) -> Result<(), String> {
    let required =
        |key| entry.text_at(key)?.ok_or_else(|| entry.fault(format!("expected `{key}`")));
    let folder = set.path.with_file_name(required("path")?);
    // A new suite names a folder that is made only when it is needed.
    if !folder.is_dir() {
        return Ok(());
    }
    let all = listing::all_below(&folder, |_| Ok(()))?;
    let by_stem = |pattern: &str| {
        let mut found: BTreeMap<_, PathBuf> = BTreeMap::new();
        for path in all.iter().filter(|path| is_match(pattern, &listing::relative(path, &folder))) {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            if let Some(other) = found.insert(text::natural_key(&stem), path.clone()) {
                let (other, path) = (files::shown(&other), files::shown(path));
                return Err(format!("{other} and {path} are the same case; remove one"));
            }
        }
        Ok(found)
    };
    let (inputs, mut outputs) = (by_stem(required("in")?)?, by_stem(required("out")?)?);
    let used = inputs.values().chain(outputs.values()).cloned().collect();
    set.warnings
        .extend(listing::strays(&all, &used, |_| "is not run: no glob of the suite takes it"));
    let terms = Arc::new(terms_of(entry, &set.terms)?);
    for (key, input) in inputs {
        let name = input.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let expected = outputs.remove(&key).map_or(Expected::FromReference, Expected::file);
        let test = Test::new(&name, Kind::by_name(&name), InputSource::file(input), expected);
        set.tests.push(Test { terms: terms.clone(), ..test });
    }
    match outputs.values().next() {
        Some(output) => Err(format!("{} has no input to go with it", files::shown(output))),
        None => Ok(()),
    }
}

/// As in `.gitignore`: a pattern with no `/` matches a name in any folder.
fn is_match(pattern: &str, path: &str) -> bool {
    let anywhere = if pattern.contains('/') { "" } else { "**/" };
    let pattern = format!("{anywhere}{}", pattern.trim_start_matches("./").trim_start_matches('/'));
    let (patterns, names): (Vec<_>, Vec<_>) =
        (pattern.split('/').collect(), path.split('/').collect());
    wildcard::matches(&patterns, &names, &"**", |pattern, name| {
        wildcard::matches_name(pattern, name)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_a_sum_of_parts() {
        for (text, ms) in [("2s", 2000), ("500ms", 500), ("2s 500ms", 2500), ("1m 1 sec", 61_000)] {
            assert_eq!(duration(text), Some(Duration::from_millis(ms)));
        }
        for text in ["", "2", "s", "2 days", "-1s", "2s 5"] {
            assert_eq!(duration(text), None, "{text}");
        }
    }

    #[test]
    fn globs_are_those_of_gitignore() {
        for (pattern, path) in
            [("/in/*.txt", "in/a.txt"), ("*.i?", "x/y/a.in"), ("in/**/a", "in/a")]
        {
            assert!(is_match(pattern, path), "{pattern}");
        }
        for path in ["in/x/a.txt", "x/in/a.txt", "in/a.txt2"] {
            assert!(!is_match("/in/*.txt", path), "{path}");
        }
    }
}
