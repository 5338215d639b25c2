//! Tests, and the programs that come with them.

use super::terms::Terms;
use crate::base::{files, text};
use crate::problem::Helper;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct TestSet {
    /// Such as "an ICPC package".
    pub layout: &'static str,
    pub path: PathBuf,
    pub title: Option<String>,
    pub url: Option<String>,
    /// Those of the whole problem. A test may have others.
    pub terms: Arc<Terms>,
    pub tests: Vec<Test>,

    pub generators: Vec<Helper>,
    /// In the order in which they are to be tried.
    pub references: Vec<Helper>,
    /// It reads an input, and exits with 0 if that is legal.
    pub validator: Option<Helper>,
    /// What was found and is not used.
    pub warnings: Vec<String>,
    /// Likewise, where it was meant to decide verdicts.
    pub doubts: Vec<String>,
}

#[derive(Clone)]
pub struct Test {
    pub name: String,
    pub kind: Kind,
    pub trust: Trust,
    pub input: InputSource,
    pub expected: Expected,
    pub terms: Arc<Terms>,
}

/// What a test counts as in a summary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Sample,
    /// The user's own, or a contest's.
    Case,
    /// A volunteer's input.
    Fixed,
    Large,
    Random,
    /// Made by the tool's choices: with small sizes and values,
    Tiny,
    /// with small sizes and any values,
    Extreme,
    /// or with sizes at their bounds.
    Largest,
}

/// How sure it is that an input is legal, and that a stored answer is right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trust {
    Trusted,
    /// A volunteer's work, to be confirmed before a solution is blamed.
    Unverified,
    /// The tool chose its values, within the bounds of the user's own generator.
    MadeFromGenerator,
    /// The same with a validator, whose bounds may be invented and whose promises unchecked.
    MadeFromValidator,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    File(PathBuf),
    Text(String),
}

/// Where an input comes from.
#[derive(Clone)]
pub enum InputSource {
    Stored(Content),
    /// What a program prints, and the file that says so: a recipe, or its own source.
    Printed(Helper, Option<PathBuf>),
    /// The data lacks it, for this reason.
    Missing(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    /// A file may be missing, which is then a fault of the data.
    Stored(Content),
    /// What a reference prints. With none, the output goes unchecked.
    FromReference,
    /// A checker that gets `INPUT OUTPUT` judges, where no reference is quick enough.
    Audit(Helper),
    /// The user has said that the output goes unchecked.
    Nothing,
}

impl TestSet {
    pub fn new(layout: &'static str, path: &Path, terms: Terms) -> Self {
        TestSet { layout, path: path.into(), terms: Arc::new(terms), ..TestSet::default() }
    }

    /// Adds a test on the terms of the whole problem.
    pub(super) fn add(&mut self, name: &str, kind: Kind, input: InputSource, expected: Expected) {
        self.tests
            .push(Test { terms: self.terms.clone(), ..Test::new(name, kind, input, expected) });
    }

    /// Puts samples first, and each kind in the natural order of its names.
    pub(super) fn sort(&mut self) {
        self.tests.sort_by_cached_key(|test| (test.kind, text::natural_key(&test.name)));
    }

    /// Such as "../data/a, an ICPC package".
    pub fn described(&self) -> String {
        format!("{}, {}", files::shown(&self.path), self.layout)
    }
}

impl Test {
    pub fn new(name: &str, kind: Kind, input: InputSource, expected: Expected) -> Self {
        Test {
            name: name.into(),
            kind,
            trust: Trust::Trusted,
            input,
            expected,
            terms: Arc::default(),
        }
    }

    /// The file that holds its input, or makes it.
    pub fn path(&self) -> Option<&Path> {
        match &self.input {
            InputSource::Stored(Content::File(path)) => Some(path),
            InputSource::Printed(_, path) => path.as_deref(),
            InputSource::Stored(Content::Text(_)) | InputSource::Missing(_) => None,
        }
    }

    /// The lines of its input and its answer, if both are stored and small.
    pub fn contents(&self) -> Option<[Vec<String>; 2]> {
        match (&self.input, &self.expected) {
            (InputSource::Stored(input), Expected::Stored(answer)) => {
                Some([input.lines()?, answer.lines()?])
            }
            _ => None,
        }
    }

    /// Whether `name` picks it: its own, or its file's.
    pub fn is_called(&self, name: &str) -> bool {
        self.name == name || self.path().is_some_and(|path| files::name_of(path) == name)
    }

    /// Its name as that of one file, on any system.
    pub fn file_name(&self) -> String {
        let is_unfit = |letter| text::is_invisible(letter) || "/\\:*?\"<>|".contains(letter);
        let name: String = self.name.replace(is_unfit, "-").chars().take(80).collect();
        match name.trim_start_matches(['.', '-']) {
            "" => "case".into(),
            name => name.into(),
        }
    }
}

impl Kind {
    /// A sample, if the name says so.
    pub(super) fn by_name(name: &str) -> Self {
        let name = name.to_lowercase();
        let is_sample = ["sample", "example", "dummy"].iter().any(|word| name.contains(word));
        if is_sample {
            Kind::Sample
        } else {
            Kind::Case
        }
    }
}

impl InputSource {
    pub fn file(path: impl Into<PathBuf>) -> Self {
        InputSource::Stored(Content::File(path.into()))
    }
}

impl Expected {
    pub fn file(path: impl Into<PathBuf>) -> Self {
        Expected::Stored(Content::File(path.into()))
    }
}

impl Content {
    /// As text that a file of any system's habits would give alike.
    pub fn lines(&self) -> Option<Vec<String>> {
        const MAX_BYTES: u64 = 1 << 20;
        let text = match self {
            Content::Text(text) => text.clone(),
            Content::File(path) => {
                path.metadata().ok().filter(|file| file.is_file() && file.len() <= MAX_BYTES)?;
                std::fs::read_to_string(path).ok()?
            }
        };
        Some(text.trim_start_matches('\u{feff}').trim_end().lines().map(String::from).collect())
    }
}
