//! Inputs and answers that pair by their names, in a folder and those below it.

use crate::base::{files, text};
use crate::problem::{Helper, Provenance, Role};
use crate::run::Data;
use crate::testset::listing::{self, relative};
use crate::testset::recipe::Recipe;
use crate::testset::{Checking, Expected, InputSource, Interaction, Kind, Terms, TestSet};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

const CHECKERS: [&str; 4] = ["checker", "check", "chk", "spj"];
const INPUT_FOLDERS: [&str; 3] = ["in", "input", "inputs"];
const ANSWER_FOLDERS: [&str; 6] = ["out", "output", "outputs", "ans", "answers", "expected"];
/// What stands in an answer's name where its input's has `input` or `in`.
const ANSWER_WORDS: [&str; 5] = ["output", "out", "answer", "ans", "expected"];
const ANSWER_EXTENSIONS: [&str; 4] = ["out", "ans", "a", "sol"];

/// `all` is every file in and below the folder.
pub fn read(folder: &Path, all: &BTreeSet<PathBuf>) -> Result<TestSet, String> {
    refuse_several_tasks(folder, all)?;
    let mut set = TestSet::new("a folder of cases", folder, Terms::default());
    add_pairs(&mut set, all)?;
    let is_above_cases = |helper: &Helper| {
        let own = helper.path().and_then(Path::parent).unwrap_or(folder);
        set.tests.iter().all(|test| test.path().map_or(true, |path| path.starts_with(own)))
    };
    let interactor = named(all, Role::Interactor, &["interactor"]).into_iter().find(is_above_cases);
    let (usable, mut others): (Vec<_>, Vec<_>) =
        named(all, Role::Checker, &CHECKERS).into_iter().partition(is_above_cases);
    let above = folder.parent().and_then(|above| listing::entries(above).ok()).unwrap_or_default();
    others.extend(named(&above, Role::Checker, &CHECKERS));
    let undecided = |cause: String| {
        Some(Checking::Undecided(cause + "\nname a `checker:` or a `compare:` in the header"))
    };
    let checking = match (&usable[..], others.first()) {
        ([only], _) => Some(Checking::testlib(only.clone())),
        ([one, other, ..], _) => {
            undecided(format!("both {} and {} may be the checker", one.name(), other.name()))
        }
        ([], Some(other)) => undecided(format!(
            "{} is not used, since it is not with all of the cases",
            other.described()
        )),
        ([], None) => None,
    };
    set.terms =
        Terms { checking, interaction: interactor.map(Interaction::Testlib), ..Terms::default() }
            .into();
    for test in &mut set.tests {
        test.terms = set.terms.clone();
    }
    Ok(set)
}

/// The programs among the files that have one of these names, in any case.
fn named<'p>(
    paths: impl IntoIterator<Item = &'p PathBuf>,
    role: Role,
    names: &[&str],
) -> Vec<Helper> {
    let mut helpers = Vec::new();
    for path in paths {
        let stem = path.file_stem().unwrap_or_default();
        if names.iter().any(|name| stem.eq_ignore_ascii_case(name)) {
            helpers.extend(
                Helper::at(role, path)
                    .map(|helper| Helper { provenance: Provenance::Guess, ..helper }),
            );
        }
    }
    helpers
}

/// A round of COCI has a folder for each task, whose name its files start with.
fn refuse_several_tasks(folder: &Path, all: &BTreeSet<PathBuf>) -> Result<(), String> {
    let is_of_its_task = |path: &&PathBuf| {
        let task = path.parent().map(files::name_of).unwrap_or_default();
        files::name_of(path).starts_with(&format!("{task}.in."))
    };
    let tasks: BTreeSet<&Path> =
        all.iter().filter(is_of_its_task).filter_map(|path| path.parent()).collect();
    match tasks.last().filter(|_| tasks.len() > 1) {
        Some(task) => Err(listing::several_problems(folder, task)),
        None => Ok(()),
    }
}

/// Adds the cases among the files, which lie below the set's folder, and a warning for each other.
pub fn add_pairs(set: &mut TestSet, all: &BTreeSet<PathBuf>) -> Result<(), String> {
    let root = set.path.clone();
    let by_name: HashMap<String, &PathBuf> =
        all.iter().map(|path| (relative(path, &root).to_ascii_lowercase(), path)).collect();
    let mut used = HashSet::new();
    for input in all.iter().filter(|path| has_fit_name(path)) {
        let Some(reading) = Reading::of(&relative(input, &root)) else { continue };
        let mut answers: Vec<&PathBuf> = Vec::new();
        for name in &reading.answers {
            let in_any_case = || by_name.get(&name.to_ascii_lowercase()).copied();
            answers.extend(all.get(&root.join(name)).or_else(in_any_case));
        }
        let is_recipe = files::stem(input, "gen").is_some();
        let usual = match answers.first() {
            Some(answer) => Expected::file(answer),
            None if is_recipe => Expected::FromReference,
            None if reading.is_surely_input => Expected::file(root.join(&reading.answers[0])),
            None => continue,
        };
        used.extend(answers.iter().copied().chain([input]).cloned());
        let (mut origin, expected) = if is_recipe {
            Recipe::test_at(input, usual)
        } else {
            (InputSource::file(input), usual)
        };
        let differs = |other: &&&PathBuf| {
            **other != answers[0] && !Data::File(answers[0].clone()).is_same_as(other)
        };
        if let Some(other) = answers.iter().find(differs) {
            let [one, other] = [answers[0], other].map(|path| files::shown(path));
            origin = InputSource::Missing(format!(
                "{one} and {other} differ, and either may be the answer; remove one"
            ));
        }
        set.add(&reading.name, Kind::by_name(&reading.name), origin, expected);
    }
    set.tests.sort_by_cached_key(|test| text::natural_key(&test.name));
    if let Some(pair) = set.tests.windows(2).find(|pair| pair[0].name == pair[1].name) {
        let [one, other] = [0, 1].map(|at| pair[at].path().map(files::shown).unwrap_or_default());
        return Err(format!("{one} and {other} are the same case; remove one"));
    }
    for path in all.iter().filter(|path| listing::is_archive(path)) {
        let unpacked = path.with_extension("");
        if files::stem(&unpacked, "in").is_some() && !all.contains(&unpacked) {
            set.doubts.push(format!("{} {}", files::shown(path), why_unused(path)));
            used.insert(path.clone());
        }
    }
    set.doubts.truncate(10);
    set.warnings.extend(listing::strays(all, &used, why_unused));
    Ok(())
}

fn has_fit_name(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str());
    name.is_some_and(|name| !name.starts_with('.'))
        && !listing::is_archive(path)
        && !listing::is_no_case(path)
}

fn why_unused(path: &Path) -> &'static str {
    let name = files::name_of(path);
    let is_in_answers =
        path.parent().is_some_and(|folder| ANSWER_FOLDERS.contains(&&*files::name_of(folder)));
    if path.file_name().is_some_and(|name| name.to_str().is_none()) {
        "is not run: its name is not UTF-8"
    } else if [".yml", ".prob"].iter().any(|extension| name.ends_with(extension)) {
        "is not run: if it is a suite of cargo-compete's or cph's, name that file itself"
    } else if listing::is_archive(path) {
        "is not run: it is compressed, so unpack it first"
    } else if name.starts_with('.') {
        "is not run: its name starts with a dot"
    } else if is_in_answers || name.split('.').skip(1).any(|part| ANSWER_EXTENSIONS.contains(&part))
    {
        "has no input to go with it, or that has another answer"
    } else {
        "is not run: a case is NAME.in with NAME.out or NAME.ans, or in/NAME with out/NAME"
    }
}

/// Where a name has `input`, or `in` as a word of its own.
fn input_word(name: &str) -> Option<std::ops::Range<usize>> {
    if let Some(at) = name.find("input") {
        return Some(at..at + 5);
    }
    let is_alone = |&at: &usize| {
        !name[..at].ends_with(char::is_alphabetic)
            && !name[at + 2..].starts_with(char::is_alphabetic)
    };
    name.match_indices("in").map(|(at, _)| at).find(is_alone).map(|at| at..at + 2)
}

/// What a file would be as an input.
#[derive(Debug)]
struct Reading {
    name: String,
    /// Where its answer may be, the usual place first.
    answers: Vec<String>,
    /// Whether it is a case even with no answer.
    is_surely_input: bool,
}

impl Reading {
    fn of(path: &str) -> Option<Self> {
        let (folder, file) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
        let lower = file.to_ascii_lowercase();
        let with_extensions = |stem: &str| ANSWER_EXTENSIONS.map(|own| format!("{stem}.{own}"));

        let mut is_surely_input = extension.eq_ignore_ascii_case("in") || extension == "gen";
        let (name, mut answers) = if is_surely_input {
            (stem.to_owned(), with_extensions(stem).to_vec())
        } else if let Some(at) = lower.find(".in.") {
            let (task, number) = (&file[..at], &file[at + 4..]);
            (format!("{task}.{number}"), vec![format!("{task}.out.{number}")])
        } else if let Some(word) = input_word(&lower) {
            let (before, after) = (&file[..word.start], &file[word.end..]);
            (stem.to_owned(), ANSWER_WORDS.map(|own| format!("{before}{own}{after}")).to_vec())
        } else {
            (stem.to_owned(), vec![format!("{file}.a")])
        };
        let mut paths: Vec<String> =
            answers.iter().map(|answer| folder.to_owned() + answer).collect();

        let inner = folder.trim_end_matches('/');
        let (outer, last) = inner.split_at(inner.rfind('/').map_or(0, |slash| slash + 1));
        let is_among_inputs = INPUT_FOLDERS.contains(&last.to_ascii_lowercase().as_str());
        let is_answer = file.split('.').skip(1).any(|part| ANSWER_EXTENSIONS.contains(&part));
        if is_answer && !is_surely_input {
            return None;
        }
        if !is_among_inputs {
            return Some(Reading {
                name: folder.to_owned() + &name,
                answers: paths,
                is_surely_input,
            });
        }
        answers.insert(if is_surely_input { 1 } else { 0 }, file.into());
        is_surely_input = true;
        let in_sibling =
            |sibling| answers.iter().map(move |answer| format!("{outer}{sibling}/{answer}"));
        paths.splice(..0, ANSWER_FOLDERS.into_iter().flat_map(in_sibling));
        Some(Reading { name: outer.to_owned() + &name, answers: paths, is_surely_input })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testset::Content;

    /// Each case as `NAME=ANSWER`, and how many warnings there are.
    fn pairs(names: &str) -> (String, usize) {
        let root = Path::new("root");
        let all = names.split(' ').map(|name| root.join(name)).collect();
        let set = read(root, &all).unwrap();
        let pair = |test: &crate::testset::Test| match &test.expected {
            Expected::Stored(Content::File(path)) => {
                format!("{}={}", test.name, relative(path, root))
            }
            _ => test.name.clone(),
        };
        (set.tests.iter().map(pair).collect::<Vec<_>>().join(" "), set.warnings.len())
    }

    #[test]
    fn each_naming_finds_its_answer() {
        for (names, expected) in [
            ("10.in 10.out 2.in 2.ans 3.IN 3.OUT", "2=2.ans 3=3.OUT 10=10.out"),
            ("in/a.in out/a.out in/b.txt out/b.txt in/c out/c", "a=out/a.out b=out/b.txt c=out/c"),
            (
                "t.in.1a t.out.1a t.dummy.in.1 t.dummy.out.1",
                "t.1a=t.out.1a t.dummy.1=t.dummy.out.1",
            ),
            ("s1/1.in s1/1.out s2/in/1.txt s2/out/1.txt", "s1/1=s1/1.out s2/1=s2/out/1.txt"),
            ("input/input0.txt output/output0.txt 01 01.a", "01=01.a input0=output/output0.txt"),
            ("in/1.in in/1.out big.gen sol.cpp task.md", "1=in/1.out big"),
            ("in1.txt ans1.txt a_in_2.txt a_out_2.txt", "a_in_2=a_out_2.txt in1=ans1.txt"),
            ("1.in in/2.txt", "1=1.out 2=out/2.txt"),
        ] {
            assert_eq!(pairs(names), (expected.into(), 0));
        }
    }

    #[test]
    fn whatever_else_may_be_a_case_is_named() {
        assert_eq!(pairs("1.out out/2.txt 3.txt 4.in.bak .5.in t.in.6"), (String::new(), 6));
    }
}
