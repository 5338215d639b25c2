//! Finding a problem's cases.

use crate::base::{files, text};
use std::collections::HashSet;
use std::path::PathBuf;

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

/// The folders that hold inputs and expected outputs.
pub struct CaseFolders {
    pub inputs: PathBuf,
    pub expected: PathBuf,
}

impl CaseFolders {
    /// Those of the large cases, which wait for `--full`.
    pub fn full(&self) -> Self {
        CaseFolders { inputs: self.inputs.join("full"), expected: self.expected.join("full") }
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

    /// A warning for each file in or below the folders that is part of no case.
    pub fn strays(&self, cases: &[Case]) -> Vec<String> {
        let used: HashSet<&PathBuf> =
            cases.iter().flat_map(|case| [&case.input, &case.expected]).collect();
        let mut all = files::all_below(&self.inputs);
        all.extend(files::all_below(&self.expected));
        let full = self.full();
        all.retain(|path| !path.starts_with(&full.inputs) && !path.starts_with(&full.expected));
        let mut warnings = Vec::new();
        for path in all.iter().filter(|path| !used.contains(path)) {
            let name = files::name_of(path);
            let has_extension =
                [".in", ".out", ".gen"].iter().any(|extension| name.ends_with(extension));
            // macOS leaves a `._NAME` beside each file on a foreign disk.
            if files::is_litter(path) && (!has_extension || name.starts_with("._")) {
                continue;
            }
            let folder = path.parent().unwrap_or(path);
            let cause = if folder != self.inputs && folder != self.expected {
                "is not run: cases are not looked for in folders below, but for `full`"
            } else if path.file_name().is_some_and(|name| name.to_str().is_none()) {
                "is not run: its name is not UTF-8"
            } else if name.starts_with('.') {
                "is not run: its name starts with a dot"
            } else if folder == self.expected && name.ends_with(".out") {
                "has no input to go with it"
            } else {
                "is not run: a case is NAME.in or NAME.gen among the inputs, and NAME.out among the expected"
            };
            warnings.push(format!("{} {cause}", files::shown(path)));
        }
        warnings
    }
}
