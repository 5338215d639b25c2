//! Saving new cases.

use crate::base::{files, text::is_invisible, Error};
use crate::problem::Located;
use std::path::PathBuf;

#[derive(Debug, PartialEq)]
pub struct Sample {
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
}

impl Sample {
    /// From pasted or received text: with LF line endings, and one at the end.
    pub fn of_text(input: &str, expected: Option<&str>) -> Self {
        let tidy = |text: &str| {
            text.trim_start_matches('\u{feff}')
                .lines()
                .flat_map(|line| line.bytes().chain([b'\n']))
                .collect()
        };
        Sample { input: tidy(input), expected: expected.map(tidy) }
    }
}

fn paths(located: &Located, name: &str) -> [PathBuf; 3] {
    let folders = located.case_folders();
    [
        folders.inputs.join(format!("{name}.in")),
        folders.expected.join(format!("{name}.out")),
        folders.inputs.join(format!("{name}.gen")),
    ]
}

/// Refuses a name that is taken, or that is no plain file name.
pub fn check_name(located: &Located, name: &str) -> Result<(), Error> {
    if name.is_empty()
        || name.len() > 100
        || name.starts_with(['.', '-'])
        || name.contains(|letter| is_invisible(letter) || "/\\:*?\"<>|".contains(letter))
    {
        return Err(Error::Usage(format!(
            "`{name}` cannot be a case's name; use letters, digits and `-`"
        )));
    }
    match paths(located, name).iter().find(|path| files::exists(path)) {
        Some(taken) => Err(Error::Usage(format!(
            "{} exists already, and will not be overwritten",
            files::shown(taken)
        ))),
        None => Ok(()),
    }
}

/// Returns the input's path.
pub fn save(located: &Located, name: &str, sample: &Sample) -> Result<PathBuf, Error> {
    check_name(located, name)?;
    let [input, expected, _] = paths(located, name);
    // The input makes the case, so it comes last.
    for (path, bytes) in [(&expected, sample.expected.as_ref()), (&input, Some(&sample.input))] {
        if !bytes.map_or(Ok(true), |bytes| files::create(path, bytes))? {
            return Err(format!("{} has just been made by someone else", files::shown(path)).into());
        }
    }
    Ok(input)
}

/// Saves it as the first free `STEM-1`, `STEM-2` and so on. Returns `None` if the problem has a case
/// with just these contents already.
pub fn save_numbered(
    located: &Located,
    stem: &str,
    sample: &Sample,
) -> Result<Option<PathBuf>, Error> {
    let holds = |path: &PathBuf, bytes: &Vec<u8>| {
        path.metadata().is_ok_and(|file| file.len() == bytes.len() as u64)
            && std::fs::read(path).is_ok_and(|old| old == *bytes)
    };
    let cases = located.case_folders().cases()?;
    if cases.iter().any(|case| {
        holds(&case.input, &sample.input)
            && sample.expected.as_ref().map_or(true, |bytes| holds(&case.expected, bytes))
    }) {
        return Ok(None);
    }
    let mut names = (1..).map(|number: u64| format!("{stem}-{number}"));
    let name = names
        .find(|name| !paths(located, name).iter().any(|path| files::exists(path)))
        .unwrap_or_default();
    save(located, &name, sample).map(Some)
}
