//! A program that comes with test data, before it is built.

use crate::base::files;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// The file with its `main`, or the first of them.
    pub path: PathBuf,
    pub language: Language,
    /// Further files to compile with it.
    pub others: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    C,
    /// With the year of its standard, if the data names one.
    Cpp(Option<u8>),
    Python,
    Rust,
    /// One that is not run; with its name.
    Other(&'static str),
}

impl Language {
    fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_lowercase().as_str() {
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp(None),
            "py" | "py3" => Language::Python,
            "rs" => Language::Rust,
            "java" => Language::Other("Java"),
            "js" | "mjs" | "ts" => Language::Other("JavaScript"),
            "go" => Language::Other("Go"),
            "kt" => Language::Other("Kotlin"),
            "cs" => Language::Other("C#"),
            "rb" => Language::Other("Ruby"),
            "pas" | "dpr" => Language::Other("Pascal"),
            "hs" => Language::Other("Haskell"),
            "swift" => Language::Other("Swift"),
            "sh" => Language::Other("shell"),
            _ => return None,
        })
    }
}

impl Source {
    /// The file as a program, if its extension is that of a language.
    pub fn at(path: &Path) -> Option<Self> {
        Some(Source { path: path.into(), language: Language::of(path)?, others: Vec::new() })
    }

    /// Takes the standard from a name such as `cpp14` or `cpp.g++17`.
    pub(super) fn follow(&mut self, dialect: &str) {
        if let Language::Cpp(year) = &mut self.language {
            let mut numbers = dialect.split(|letter: char| !letter.is_ascii_digit());
            let is_year = |number: &&str| ["98", "11", "14", "17", "20", "23"].contains(number);
            *year = numbers.find(is_year).and_then(|number| number.parse().ok());
        }
    }

    pub fn name(&self) -> String {
        files::name_of(&self.path).into()
    }

    /// Why it cannot be run, if so.
    pub fn refusal(&self) -> Option<String> {
        let Language::Other(language) = self.language else { return None };
        Some(format!(
            "{} is in {language}; only C, C++, Python and Rust are run",
            files::shown(&self.path)
        ))
    }

    /// The folders above it where the layouts keep `testlib.h` and other shared headers.
    pub fn header_folders(&self) -> Vec<PathBuf> {
        let real = files::real(&self.path).unwrap_or_default();
        let mut folders = Vec::new();
        // A link may lead out of its collection, or into one.
        for above in self.path.ancestors().skip(1).take(6).chain(real.ancestors().skip(1).take(6)) {
            for place in ["", "files", "common", "third_party/testlib"] {
                let folder = above.join(place);
                if folder.join("testlib.h").is_file() && !folders.contains(&folder) {
                    folders.push(folder);
                }
            }
        }
        folders
    }
}
