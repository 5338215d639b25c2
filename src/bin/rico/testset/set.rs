//! Tests, and the programs that come with them.

use super::source::Source;
use super::terms::Terms;
use crate::base::{files, text};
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
    /// Each takes a seed, and nothing else.
    pub generators: Vec<Source>,
    /// In the order in which they are to be tried.
    pub references: Vec<Source>,
    /// It reads an input, and exits with 0 if that is legal.
    pub validator: Option<Source>,
    /// What was found and is not used.
    pub warnings: Vec<String>,
}

#[derive(Clone)]
pub struct Test {
    pub name: String,
    pub kind: Kind,
    pub input: Origin,
    pub expected: Expected,
    pub terms: Arc<Terms>,
}

/// What a test counts as in a summary, and whether its files are taken on trust.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Sample,
    /// The user's own, or a contest's.
    Case,
    /// A volunteer's input.
    Fixed,
    Large,
    Random,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    File(PathBuf),
    Text(String),
}

/// Where an input comes from.
#[derive(Clone)]
pub enum Origin {
    Stored(Content),
    /// A `.gen` file.
    Recipe(PathBuf),
    /// What this program prints.
    Printed(Source),
    /// The data lacks it, for this reason.
    Missing(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    /// A file may be missing, which is then a fault of the data.
    Stored(Content),
    /// What a reference prints. With none, the output goes unchecked.
    FromReference,
}

impl TestSet {
    pub(super) fn new(layout: &'static str, path: &Path, terms: Terms) -> Self {
        TestSet { layout, path: path.into(), terms: Arc::new(terms), ..TestSet::default() }
    }

    /// Adds a test on the terms of the whole problem.
    pub(super) fn add(&mut self, name: &str, kind: Kind, input: Origin, expected: Expected) {
        let terms = self.terms.clone();
        self.tests.push(Test { name: name.into(), kind, input, expected, terms });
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
    /// The file that holds its input, or makes it.
    pub fn path(&self) -> Option<&Path> {
        match &self.input {
            Origin::Stored(Content::File(path)) | Origin::Recipe(path) => Some(path),
            Origin::Printed(source) => Some(&source.path),
            Origin::Stored(Content::Text(_)) | Origin::Missing(_) => None,
        }
    }

    /// The lines of its input and its answer, if both are stored and small.
    pub fn contents(&self) -> Option<[Vec<String>; 2]> {
        match (&self.input, &self.expected) {
            (Origin::Stored(input), Expected::Stored(answer)) => {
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

impl Origin {
    pub fn file(path: impl Into<PathBuf>) -> Self {
        Origin::Stored(Content::File(path.into()))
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
