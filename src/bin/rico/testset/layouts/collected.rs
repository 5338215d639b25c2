//! One problem's folder in a collection: samples, volunteers' inputs, generators and references.

use crate::base::files;
use crate::problem::{Helper, Language, Role};
use crate::testset::formats::yaml::{self, Node};
use crate::testset::terms::{mebibytes, seconds};
use crate::testset::{listing, Checking, Content, Expected, Interaction, Kind};
use crate::testset::{InputSource, Terms, TestSet, Trust};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// How the names of its programs start.
const PROGRAMS: [&str; 7] =
    ["correct", "generator", "singlegen", "checker", "validator", "interactor", "rejected"];

fn lower_name(path: &Path) -> String {
    files::name_of(path).to_lowercase()
}

/// Whether a file shows its folder to be of this layout.
pub fn is_mark(path: &Path) -> bool {
    let name = lower_name(path);
    (name.starts_with("correct") || name.starts_with("singlegen")) && Language::of(path).is_some()
}

pub fn read(folder: &Path) -> Result<TestSet, String> {
    let path = folder.join("metadata.yaml");
    let metadata = if files::exists(&path) { yaml::read(&path)? } else { Node::default() };
    let entries = listing::entries(folder)?;
    let programs = |start: &str, role| programs(&entries, start, role, &metadata);
    let mut warnings = Vec::new();
    // A checker or an interactor that cannot be run is a fault, since no verdict can do without it.
    let mut runnable = |start: &str, role| {
        let mut helpers = programs(start, role);
        warnings.extend(helpers.iter().filter_map(Helper::refusal));
        helpers.retain(|helper| helper.refusal().is_none());
        helpers
    };
    let generators = runnable("generator", Role::Generator);
    let singles = runnable("singlegen", Role::Generator);
    let validators = runnable("validator", Role::Validator);
    let references = runnable("correct", Role::Reference);
    let checking = match programs("checker", Role::Checker).into_iter().next() {
        Some(checker) => Some(Checking::Testlib { checker, wants_trimmed: true }),
        None if metadata.is_true_at("isSpecialJudge")? => Some(Checking::Undecided(
            "the problem has a special judge, and its data has no checker.cpp\n\
             name a `checker:` or a `compare:` in the header"
                .into(),
        )),
        None => None,
    };
    let interactor = programs("interactor", Role::Interactor).into_iter().next();
    // A limit of 0 stands for one that is not known.
    let is_stated = |key| metadata.get(key).is_some_and(|node| node.text() != Ok("0"));
    let mut terms =
        Terms { checking, interaction: interactor.map(Interaction::Testlib), ..Terms::default() };
    if is_stated("timeLimitMs") {
        terms.time = metadata.number_at("timeLimitMs", |ms| seconds(ms / 1000.0))?;
    }
    if is_stated("memoryLimitMb") {
        terms.memory_kb = metadata.number_at("memoryLimitMb", mebibytes)?;
    }
    let mut set = TestSet {
        title: metadata.text_at("title")?.map(String::from),
        url: metadata.text_at("externalLink")?.map(String::from),
        generators,
        references,
        validator: validators.into_iter().next(),
        warnings,
        ..TestSet::new("a collection's folder", folder, terms)
    };
    let mut used = add_tests(&mut set, &entries, singles);
    if metadata.is_true_at("outputOnly")? {
        let empty = InputSource::Stored(Content::Text(String::new()));
        set.add("no-input", Kind::Fixed, empty, Expected::FromReference);
    }
    used.insert(path);
    used.extend(entries.iter().filter(|path| lower_name(path).starts_with("rejected")).cloned());
    set.warnings.extend(listing::strays(&entries, &used, why_unused));
    for program in entries.iter().filter(|path| Language::of(path).is_some()) {
        if !PROGRAMS.iter().any(|start| lower_name(program).starts_with(start)) {
            let (program, starts) = (files::shown(program), PROGRAMS.join(", "));
            set.warnings
                .push(format!("{program} is not run: its name starts with none of {starts}"));
        }
    }
    for test in &mut set.tests {
        if test.kind != Kind::Sample {
            test.trust = Trust::Unverified;
        }
    }
    set.sort();
    Ok(set)
}

/// The programs whose names have this start: the quick ones first, and last those that cannot be run.
fn programs(entries: &[PathBuf], start: &str, role: Role, metadata: &Node) -> Vec<Helper> {
    let mut programs = Vec::new();
    let named = entries.iter().filter(|path| lower_name(path).starts_with(start));
    for mut helper in named.filter_map(|path| Helper::at(role, path)) {
        if let Some(dialect) = metadata.get("codes").and_then(|codes| codes.get(&helper.name())) {
            helper.follow(dialect.text().unwrap_or_default());
        }
        programs.push(helper);
    }
    let is_slow =
        |helper: &Helper| role == Role::Reference && helper.language() == Some(Language::Python);
    programs.sort_by_key(|helper| (helper.refusal().is_some(), is_slow(helper)));
    programs
}

/// Returns the files that the tests use.
fn add_tests(set: &mut TestSet, entries: &[PathBuf], singles: Vec<Helper>) -> HashSet<PathBuf> {
    let mut used = HashSet::new();
    let mut answer = |name: Option<String>| {
        let path = name.map(|name| set.path.join(name)).filter(|path| files::exists(path));
        used.extend(path.clone());
        path.map_or(Expected::FromReference, Expected::file)
    };
    let mut tests = Vec::new();
    for single in singles {
        let (name, path) = (single.name(), single.path().map(PathBuf::from));
        let expected = answer(Some(format!("{name}.out")));
        tests.push((name, Kind::Large, InputSource::Printed(single, path), expected));
    }
    let inputs: Vec<&PathBuf> = entries.iter().filter(|path| is_input(path)).collect();
    for &input in &inputs {
        let name = files::name_of(input);
        let extensions =
            [(".in", ".out"), (".IN", ".OUT")].into_iter().find(|(own, _)| name.contains(own));
        let expected = answer(extensions.map(|(own, answers)| name.replacen(own, answers, 1)));
        // Only the statement's own answer is beyond doubt.
        let is_sample =
            lower_name(input).starts_with("sample") && expected != Expected::FromReference;
        let kind = if is_sample { Kind::Sample } else { Kind::Fixed };
        let name = name.strip_suffix(".in").unwrap_or(&name).to_owned();
        tests.push((name, kind, InputSource::file(input), expected));
    }
    for (name, kind, input, expected) in tests {
        set.add(&name, kind, input, expected);
    }
    used.extend(inputs.into_iter().cloned());
    used
}

fn is_input(path: &Path) -> bool {
    let name = lower_name(path);
    let is_named = name.starts_with("testcase") || name.contains(".in");
    is_named && !name.contains(".out") && !path.is_dir() && !listing::is_no_case(path)
}

fn why_unused(path: &Path) -> &'static str {
    if path.is_dir() {
        "is not run: a collection's cases are not looked for in folders below"
    } else if files::name_of(path).contains(".out") {
        "has no input to go with it"
    } else {
        "is not run: an input's name starts with `testcase` or holds `.in`"
    }
}
