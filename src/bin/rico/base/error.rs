//! The errors that callers tell apart, or that have a place.

use std::fmt::{self, Display, Formatter};

/// Why a command stopped.
#[derive(Debug)]
pub enum Error {
    /// It was asked for wrongly: exit status 2.
    Usage(String),
    /// Exit status 1.
    Failure(String),
}

/// A place in one of the user's files. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub column: Option<usize>,
}

/// Something wrong in a file, and where, unless it is about the whole file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagnostic {
    pub place: Option<Place>,
    pub cause: String,
}

impl Diagnostic {
    pub fn at_line(file: &str, line: usize, cause: impl Into<String>) -> Self {
        let place = Place { file: file.into(), line, column: None };
        Diagnostic { place: Some(place), cause: cause.into() }
    }
}

impl From<String> for Diagnostic {
    fn from(cause: String) -> Self {
        Diagnostic { place: None, cause }
    }
}

impl From<String> for Error {
    fn from(cause: String) -> Self {
        Error::Failure(cause)
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Error::Failure(diagnostic.to_string())
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let (Error::Usage(cause) | Error::Failure(cause)) = self;
        formatter.write_str(cause)
    }
}

impl Display for Place {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        match self.column {
            Some(column) => write!(formatter, "{}:{}:{column}", self.file, self.line),
            None => write!(formatter, "{}:{}", self.file, self.line),
        }
    }
}

impl Display for Diagnostic {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        match &self.place {
            Some(place) => write!(formatter, "{place}: {}", self.cause),
            None => formatter.write_str(&self.cause),
        }
    }
}
