//! The crates that the analysis is given, and how they know each other.

use crate::base::{Diagnostic, Place};
use crate::bundle::krate::{Crate, Dependency};
use crate::bundle::syntax::Group;

/// A whole crate. Its place in the list of crates is the id of its root node.
pub struct CrateTree<'a> {
    pub name: &'a str,
    pub krate: &'a Crate,
    pub root: Group<'a>,
    /// The other crates that it can name, each under the name that it uses, and by its place.
    pub dependencies: Vec<(&'a str, usize)>,
    /// Those that it names, and that are not inlined.
    pub absent: Vec<(&'a str, Absence<'a>)>,
    /// Why cargo could not say what it depends on.
    pub unresolved: Option<&'a str>,
    /// `None` for the solution and its package's library.
    pub origin: Option<Origin<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Absence<'a> {
    /// The judge has it.
    Provided,
    /// With its package's name.
    ProcMacro(&'a str),
}

pub struct Origin<'a> {
    pub dependency: &'a Dependency,
    /// Where the user's own code first names it, or the crate that leads to it.
    pub named_at: Place,
}

impl<'a> CrateTree<'a> {
    pub fn new(krate: &'a Crate, root: Group<'a>) -> Self {
        CrateTree {
            name: &krate.library_name,
            krate,
            root,
            dependencies: Vec::new(),
            absent: Vec::new(),
            unresolved: None,
            origin: None,
        }
    }

    pub fn absence_of(&self, name: &str) -> Option<Absence<'a>> {
        self.absent.iter().find(|(known, _)| *known == name).map(|&(_, absence)| absence)
    }
}

impl Origin<'_> {
    /// A fault in the dependency, told from the user's own line.
    pub fn blame(&self, fault: Diagnostic) -> Diagnostic {
        self.error(format!("`{}` cannot be inlined\n{fault}", self.dependency.name))
    }

    pub fn needs_build_script(&self, fault: &Diagnostic) -> Diagnostic {
        self.error(format!(
            "`{}` needs its build script, which a paste cannot have\n{fault}",
            self.dependency.name
        ))
    }

    fn error(&self, cause: String) -> Diagnostic {
        Diagnostic { place: Some(self.named_at.clone()), cause }
    }
}
