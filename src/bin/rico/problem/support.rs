//! The support programs that a header or a recipe names.

use crate::base::words;
use crate::package::SUPPORT_EXTENSIONS;
use std::fmt::{self, Display, Formatter};

/// What a support program is for.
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

/// A program in `bins/support/`, and its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Support {
    /// `NAME` or `FOLDER/NAME`, perhaps with an extension other than Rust's.
    pub name: String,
    pub arguments: Vec<String>,
}

impl Support {
    pub fn parse(line: &str) -> Result<Self, String> {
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
        Ok(Support { name: name.into(), arguments })
    }
}
