//! A program around a solution, before it is built: whoever wrote it, and wherever it is named.

use crate::base::{files, words};
use crate::package::SUPPORT_EXTENSIONS;
use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq)]
pub struct Helper {
    pub role: Role,
    pub code: Code,
    pub arguments: Vec<String>,
    pub provenance: Provenance,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Generator,
    Reference,
    Checker,
    Interactor,
    Viewer,
    /// It says whether an input is legal. Only test data brings one.
    Validator,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Code {
    /// In `bins/support/`: `NAME` or `FOLDER/NAME`, perhaps with an extension other than Rust's.
    Named(String),
    /// The file with its `main`, and further ones to compile with it.
    Files { main: PathBuf, others: Vec<PathBuf>, language: Language },
    /// It is run as it stands.
    Command(String),
}

/// Who says that the program has its role.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Provenance {
    User,
    /// A package or a collection.
    Data,
    /// Only its file's name.
    Guess,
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

impl Helper {
    /// A program of the user's in `bins/support/`.
    pub fn named(role: Role, name: &str) -> Self {
        let code = Code::Named(name.into());
        Helper { role, code, arguments: Vec::new(), provenance: Provenance::User }
    }

    /// Reads such a program's name and its arguments, as a header or a recipe has them.
    pub fn parse(role: Role, line: &str) -> Result<Self, String> {
        let mut arguments = words::split(line)?;
        let word = arguments.remove(0);
        let name = word.strip_suffix(".rs").unwrap_or(&word);
        let is_plain = |part: &str| {
            !part.is_empty()
                && part.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter))
        };
        let stem = name
            .rsplit_once('.')
            .filter(|(_, extension)| SUPPORT_EXTENSIONS.contains(extension))
            .map_or(name, |(stem, _)| stem);
        if !stem.splitn(2, '/').all(is_plain) {
            return Err(format!("expected the name of a program in bins/support/, found `{word}`"));
        }
        Ok(Helper { arguments, ..Helper::named(role, name) })
    }

    /// A file of some test data's, if its extension is that of a language.
    pub fn at(role: Role, path: &Path) -> Option<Self> {
        let language = Language::of(path)?;
        let code = Code::Files { main: path.into(), others: Vec::new(), language };
        Some(Helper { role, code, arguments: Vec::new(), provenance: Provenance::Data })
    }

    /// Takes the standard from the end of a name such as `cpp14` or `cpp.gcc14-64-msys2-g++23`.
    pub fn follow(&mut self, dialect: &str) {
        if let Code::Files { language: Language::Cpp(year), .. } = &mut self.code {
            let mut numbers = dialect.rsplit(|letter: char| !letter.is_ascii_digit());
            let is_year = |number: &&str| ["98", "11", "14", "17", "20", "23"].contains(number);
            *year = numbers.find(is_year).and_then(|number| number.parse().ok());
        }
    }

    pub fn is_own(&self) -> bool {
        self.provenance == Provenance::User
    }

    pub fn path(&self) -> Option<&Path> {
        let Code::Files { main, .. } = &self.code else { return None };
        Some(main)
    }

    pub fn language(&self) -> Option<Language> {
        let Code::Files { language, .. } = self.code else { return None };
        Some(language)
    }

    pub fn name(&self) -> String {
        match &self.code {
            Code::Named(name) | Code::Command(name) => name.clone(),
            Code::Files { main, .. } => files::name_of(main).into(),
        }
    }

    /// Such as "the checker data/checker.cpp".
    pub fn described(&self) -> String {
        match self.path() {
            Some(path) => format!("the {} {}", self.role, files::shown(path)),
            None => format!("the {} `{}`", self.role, self.name()),
        }
    }

    /// Why it cannot be run, if its language is the cause.
    pub fn refusal(&self) -> Option<String> {
        let Language::Other(language) = self.language()? else { return None };
        let path = files::shown(self.path()?);
        Some(format!("{path} is in {language}; only C, C++, Python and Rust are run"))
    }

    /// Whether it is the file at that path.
    pub fn is_file(&self, path: &Path) -> bool {
        let own = match &self.code {
            Code::Named(_) => return false,
            Code::Files { main, .. } => main.as_path(),
            Code::Command(word) => Path::new(word),
        };
        files::real(own).is_ok_and(|own| files::real(path).is_ok_and(|other| own == other))
    }
}

impl Role {
    /// The problem's own generator and reference, by name. They serve where the header names none.
    pub fn defaults(id: &str) -> [(Role, String); 2] {
        [(Role::Generator, format!("{id}_gen")), (Role::Reference, format!("{id}_ref"))]
    }
}

impl Display for Role {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Role::Generator => "generator",
            Role::Reference => "reference",
            Role::Checker => "checker",
            Role::Interactor => "interactor",
            Role::Viewer => "viewer",
            Role::Validator => "validator",
        })
    }
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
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
