//! A package in the ICPC and Kattis format, of the legacy version or a later one.

mod settings;
mod validators;

use crate::base::files;
use crate::testset::formats::yaml;
use crate::testset::{listing, Expected, InputSource, Kind, Terms, Test, TestSet};
use settings::Settings;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How the names of the files end that the format keeps beside its cases.
const NO_CASES: [&str; 7] =
    [".hint", ".desc", ".interaction", ".yaml", ".out", ".statement", ".download"];
/// The folders in `data/` that are judged on.
const GROUPS: [&str; 2] = ["sample", "secret"];

pub fn read(folder: &Path) -> Result<TestSet, String> {
    let settings = Settings::read(folder)?;
    let mut set = TestSet::new("an ICPC package", folder, settings.terms(&[])?);
    set.title = settings.title.clone();
    set.warnings = settings.warnings.clone();
    if !files::all_below(&folder.join("include")).is_empty() {
        set.doubts.push(format!(
            "{} has a driver that the judge builds around each solution, which is not supported",
            files::shown(&folder.join("include"))
        ));
    }
    let data = folder.join("data");
    if !data.is_dir() {
        return Err(format!("{} has no data/ with the cases", files::shown(folder)));
    }
    let mut all = listing::all_below(&data, |_| Ok(()))?;
    all.retain(|path| {
        let is_judged = GROUPS.iter().any(|group| path.starts_with(data.join(group)));
        is_judged && !NO_CASES.iter().any(|end| files::name_of(path).ends_with(end))
    });
    refuse_further_files(&all, &data)?;

    let mut used = HashSet::new();
    let mut groups = Groups { data: &data, flags: HashMap::new() };
    let mut terms_by_flags: HashMap<Vec<String>, Arc<Terms>> = HashMap::new();
    for input in all.iter().filter(|path| files::stem(path, "in").is_some()) {
        let flags = groups.flags_of_case(input)?;
        if !terms_by_flags.contains_key(&flags) {
            terms_by_flags.insert(flags.clone(), Arc::new(settings.terms(&flags)?));
        }
        let answer = input.with_extension("ans");
        used.extend([input.clone(), answer.clone()]);
        let name = listing::relative(&input.with_extension(""), &data);
        let kind = if input.starts_with(data.join("sample")) { Kind::Sample } else { Kind::Case };
        let test = Test::new(&name, kind, InputSource::file(input), Expected::file(answer));
        set.tests.push(Test { terms: terms_by_flags[&flags].clone(), ..test });
    }
    set.warnings.extend(listing::strays(&all, &used, |path| match files::stem(path, "ans") {
        Some(_) => "has no input to go with it",
        None => "is not run: a case is NAME.in with NAME.ans",
    }));
    set.sort();
    // What the secret cases are judged by is what a heading should name.
    if let Some(last) = set.tests.last() {
        set.terms = last.terms.clone();
    }
    Ok(set)
}

/// A case may have a folder `NAME.files/`, whose files the solution is to find beside it.
fn refuse_further_files(all: &BTreeSet<PathBuf>, data: &Path) -> Result<(), String> {
    match all.iter().find(|path| listing::relative(path, data).contains(".files/")) {
        Some(path) => Err(format!(
            "{}: a case with files for the solution to open is not supported",
            files::shown(path)
        )),
        None => Ok(()),
    }
}

/// The output validator's flags in each folder of cases, which inherits those of the one above.
struct Groups<'g> {
    data: &'g Path,
    flags: HashMap<PathBuf, Vec<String>>,
}

impl Groups<'_> {
    fn flags_of_case(&mut self, input: &Path) -> Result<Vec<String>, String> {
        match stated_flags(&input.with_extension("yaml"))? {
            Some(flags) => Ok(flags),
            None => self.flags_above(input),
        }
    }

    fn flags_above(&mut self, path: &Path) -> Result<Vec<String>, String> {
        let Some(group) = path.parent().filter(|group| group.starts_with(self.data)) else {
            return Ok(Vec::new());
        };
        if !self.flags.contains_key(group) {
            let newer = stated_flags(&group.join("test_group.yaml"))?;
            let flags = match newer.or(stated_flags(&group.join("testdata.yaml"))?) {
                Some(flags) => flags,
                None => self.flags_above(group)?,
            };
            self.flags.insert(group.into(), flags);
        }
        Ok(self.flags[group].clone())
    }
}

fn stated_flags(path: &Path) -> Result<Option<Vec<String>>, String> {
    if !path.exists() {
        return Ok(None);
    }
    let settings = yaml::read(path)?;
    if let Some(arguments) = settings.get("args") {
        return Err(arguments.fault("arguments for the solution are not supported"));
    }
    let flags = settings.get("output_validator_args").or(settings.get("output_validator_flags"));
    flags.map(yaml::Node::words).transpose()
}
