//! Saving new cases.

use crate::base::{files, text::is_invisible, Error};
use crate::problem::{cases::Case, Located};
use crate::run::Data;
use crate::testset;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

#[derive(Debug, PartialEq)]
pub struct Sample {
    pub input: Data,
    pub expected: Option<Data>,
}

impl Sample {
    /// From pasted or received text.
    pub fn of_text(input: &str, expected: Option<&str>) -> Self {
        Sample { input: tidy(input), expected: expected.map(tidy) }
    }

    fn digests(&self) -> Digests {
        (self.input.digest(), self.expected.as_ref().and_then(Data::digest))
    }
}

/// Those of an input and its expected output.
type Digests = (Option<u64>, Option<u64>);

/// The text with LF line endings, and one at the end.
pub fn tidy(text: &str) -> Data {
    let lines = text.trim_start_matches('\u{feff}').lines();
    Data::Bytes(lines.flat_map(|line| line.bytes().chain([b'\n'])).collect())
}

/// A case's input, expected output and recipe.
pub(super) fn paths(located: &Located, name: &str) -> [PathBuf; 3] {
    let folders = located.case_folders();
    [
        folders.inputs.join(format!("{name}.in")),
        folders.expected.join(format!("{name}.out")),
        folders.inputs.join(format!("{name}.gen")),
    ]
}

/// Refuses a name that is taken, or that is no plain file name.
pub fn check_name(located: &Located, name: &str) -> Result<(), Error> {
    check_spelling(name)?;
    let suite = testset::beside(located).ok().flatten();
    if let Some(suite) = suite.filter(|suite| suite.tests.iter().any(|test| test.is_called(name))) {
        return Err(Error::Usage(format!(
            "{} has a case called `{name}`",
            files::shown(&suite.path)
        )));
    }
    paths(located, name).iter().try_for_each(|path| check_free(path))
}

fn check_spelling(name: &str) -> Result<(), Error> {
    if name.is_empty()
        || name.len() > 100
        || name.starts_with(['.', '-'])
        || name.contains(|letter| is_invisible(letter) || "/\\:*?\"<>|".contains(letter))
    {
        return Err(Error::Usage(format!(
            "`{name}` cannot be a case's name; use letters, digits and `-`"
        )));
    }
    Ok(())
}

fn check_free(path: &Path) -> Result<(), Error> {
    if !files::exists(path) {
        return Ok(());
    }
    Err(Error::Usage(format!("{} exists already, and will not be overwritten", files::shown(path))))
}

/// Saves both files or neither, and returns the input's path.
pub fn save(
    located: &Located,
    name: &str,
    input: &Data,
    expected: Option<&Data>,
) -> Result<PathBuf, Error> {
    check_spelling(name)?;
    let [input_path, expected_path, recipe] = paths(located, name);
    check_free(&input_path)?;
    check_free(&recipe)?;
    located.claim_cases()?;
    // The input makes the case, so it comes last. A run that was killed may have left the other.
    let is_left = expected.is_some_and(|expected| expected.is_same_as(&expected_path));
    let mut has_written = false;
    if !is_left {
        check_free(&expected_path)?;
        if let Some(expected) = expected {
            create(&expected_path, expected)?;
            has_written = true;
        }
    }
    if let Err(cause) = create(&input_path, input) {
        // Another run may have made the same case meanwhile, and relies on this answer.
        if has_written && !files::exists(&input_path) {
            let _ = std::fs::remove_file(expected_path);
        }
        return Err(cause.into());
    }
    Ok(input_path)
}

fn create(path: &Path, contents: &Data) -> Result<(), String> {
    if files::create_from(path, contents.open().map_err(files::cannot("copy to", path))?)? {
        return Ok(());
    }
    Err(format!("{} has just been made by someone else", files::shown(path)))
}

/// Saves samples as `STEM-1`, `STEM-2` and so on, past the names that are taken.
pub struct Series<'s> {
    located: &'s Located,
    stem: &'s str,
    next_number: u64,
    /// The problem's cases by the size of their input, until a sample of that size comes.
    unread: HashMap<u64, Vec<Case>>,
    /// The digest of each input, alone and with that of its expected output.
    known: HashSet<Digests>,
}

impl<'s> Series<'s> {
    pub fn new(located: &'s Located, stem: &'s str) -> Result<Self, Error> {
        let mut unread: HashMap<u64, Vec<Case>> = HashMap::new();
        for case in located.case_folders().cases()? {
            match case.input.metadata() {
                Ok(file) if file.is_file() => unread.entry(file.len()).or_default().push(case),
                _ => {}
            }
        }
        let mut series = Series { located, stem, next_number: 1, unread, known: HashSet::new() };
        // A suite that cannot be read is named when it is run.
        for test in testset::beside(located).into_iter().flatten().flat_map(|suite| suite.tests) {
            if let Some([input, answer]) = test.contents() {
                series.note(Sample::of_text(&input.join("\n"), Some(&answer.join("\n"))).digests());
            }
        }
        Ok(series)
    }

    /// Returns the input's path, or `None` if the problem has a case with just these contents.
    pub fn save(&mut self, sample: &Sample) -> Result<Option<PathBuf>, Error> {
        for case in self.unread.remove(&sample.input.size()).unwrap_or_default() {
            self.note((Data::File(case.input).digest(), Data::File(case.expected).digest()));
        }
        let digests = sample.digests();
        if self.known.contains(&digests) {
            return Ok(None);
        }
        loop {
            let name = format!("{}-{}", self.stem, self.next_number);
            self.next_number += 1;
            if !paths(self.located, &name).iter().any(|path| files::exists(path)) {
                self.note(digests);
                return save(self.located, &name, &sample.input, sample.expected.as_ref())
                    .map(Some);
            }
        }
    }

    fn note(&mut self, (input, expected): Digests) {
        self.known.extend([(input, None), (input, expected)]);
    }
}
