//! Where a problem's test data is: beside its solution, in a collection, or where the user says.

use super::layouts;
use super::set::TestSet;
use crate::base::{files, text::count, Error};
use crate::problem::{Language, Located, Problem};
use std::path::Path;

/// The cases that cargo-compete or cph keeps for a solution.
pub fn beside(located: &Located) -> Result<Option<TestSet>, String> {
    let Some(path) = located.suite().map_err(|fault| fault.to_string())? else { return Ok(None) };
    layouts::open_suite(&path).map(Some)
}

/// The collection that the package names for the problem's judge.
pub fn collection_of(problem: &Problem) -> Option<&Path> {
    problem.package().settings.collections.get(problem.site.key).map(|folder| folder.as_path())
}

/// The problem's tests there, if that has a folder for it.
pub fn in_collection(problem: &Problem) -> Result<Option<TestSet>, String> {
    let Some(collection) = collection_of(problem) else { return Ok(None) };
    if !collection.is_dir() {
        return Err(format!(
            "there is no folder {}, which Cargo.toml names as the collection for `{}`",
            files::shown(collection),
            problem.site.key
        ));
    }
    let Some(name) = problem.name_on_judge().filter(|name| !name.is_empty()) else {
        return Ok(None);
    };
    for name in [name.clone(), name.to_uppercase(), format!("{}{name}", problem.site.prefix)] {
        let folder = collection.join(name);
        if files::exists(&folder) {
            return layouts::open_collected(&folder).map(Some);
        }
    }
    Ok(None)
}

/// The tests at a path that the user gave for a solution.
pub fn named_by_user(path: &Path, located: &Located) -> Result<TestSet, Error> {
    let mut set = layouts::open(path)?;
    drop_cases_of_others(&mut set, &located.path);
    Ok(set)
}

/// Editors' plug-ins keep the cases of all problems beside the sources, as `a_input0.txt`.
fn drop_cases_of_others(set: &mut TestSet, solution: &Path) {
    let stem_of =
        |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut sources = files::entries(solution.parent().unwrap_or(solution)).unwrap_or_default();
    sources.retain(|source| Language::of(source).is_some());
    let owner_of = |name: &str| {
        let name = name.to_lowercase();
        let owners = sources.iter().filter(|source| starts_with_word(&name, &stem_of(source)));
        owners.max_by_key(|source| (stem_of(source).len(), source.as_path() == solution))
    };
    let has_own =
        set.tests.iter().any(|test| owner_of(&test.name).is_some_and(|it| it == solution));
    // A case may also be named for the generator that made it.
    let is_rival =
        |owner: &Path| owner != solution && (has_own || files::stem(owner, "rs").is_some());
    let is_beside = solution.starts_with(&set.path) || set.path.parent() == solution.parent();
    let before = set.tests.len();
    set.tests.retain(|test| !is_beside || !owner_of(&test.name).is_some_and(|it| is_rival(it)));
    if set.tests.len() < before {
        let cases = count(before - set.tests.len(), "case");
        set.warnings.push(format!("not run, as named for another source file: {cases}"));
    }
}

/// Whether `name` starts with `word`, and does not go on in the same run of letters or digits.
fn starts_with_word(name: &str, word: &str) -> bool {
    let Some(rest) = name.strip_prefix(word) else { return false };
    let is_digit = |letter: char| letter.is_ascii_digit();
    if word.ends_with(is_digit) {
        !rest.starts_with(is_digit)
    } else {
        !rest.starts_with(char::is_alphabetic)
    }
}
