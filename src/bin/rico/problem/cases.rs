//! Finding a problem's cases.

use crate::base::{files, text, Error};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Case {
    pub name: String,
    /// An `.in` file, or a `.gen` recipe.
    pub input: PathBuf,
    /// It may be missing.
    pub expected: PathBuf,
}

impl Case {
    pub fn is_recipe(&self) -> bool {
        self.input.extension().is_some_and(|extension| extension == "gen")
    }
}

/// The folders that hold inputs and expected outputs, which may be the same.
pub struct CaseFolders {
    pub inputs: PathBuf,
    pub expected: PathBuf,
}

impl CaseFolders {
    pub fn flat(folder: &Path) -> Result<Self, Error> {
        match folder.is_dir() {
            true => Ok(CaseFolders { inputs: folder.into(), expected: folder.into() }),
            false => Err(Error::Usage(format!("there is no folder {}", folder.display()))),
        }
    }

    /// In natural order.
    pub fn cases(&self) -> Result<Vec<Case>, String> {
        let case = |input: &PathBuf| {
            let name = files::stem(input, "in").or_else(|| files::stem(input, "gen"))?;
            Some(Case {
                name: name.into(),
                input: input.clone(),
                expected: self.expected.join(format!("{name}.out")),
            })
        };
        let mut cases: Vec<Case> = files::entries(&self.inputs)?.iter().filter_map(case).collect();
        cases.sort_by_cached_key(|case| text::natural_key(&case.name));
        match cases.windows(2).find(|pair| pair[0].name == pair[1].name) {
            Some(pair) => Err(format!(
                "{} and {} are the same case; remove one",
                files::shown(&pair[0].input),
                files::shown(&pair[1].input)
            )),
            None => Ok(cases),
        }
    }

    /// Expected outputs that no input goes with, which may mean a mistyped name.
    pub fn strays(&self, cases: &[Case]) -> Vec<PathBuf> {
        let used: std::collections::HashSet<&PathBuf> =
            cases.iter().map(|case| &case.expected).collect();
        let mut outputs = files::entries(&self.expected).unwrap_or_default();
        outputs.retain(|path| files::stem(path, "out").is_some() && !used.contains(path));
        outputs
    }
}

/// Whether `name` picks the case: with or without its extension.
pub fn is_called(case: &Case, name: &str) -> bool {
    case.name == name || case.input.file_name().is_some_and(|file| file == name)
}

pub fn no_such_case<'c>(name: &str, cases: impl Iterator<Item = &'c Case>) -> Error {
    Error::Usage(format!(
        "there is no case `{name}`{}",
        text::suggestion(name, cases.map(|case| &case.name))
    ))
}
