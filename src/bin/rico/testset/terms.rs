//! What a set of tests says about how it is judged. A solution's header wins over all of it.

use super::source::Source;
use crate::problem::{Likeness, Role};
use std::time::Duration;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    pub time: Option<Duration>,
    pub memory_kb: Option<u64>,
    pub output_bytes: Option<u64>,
    pub checking: Checking,
    pub interaction: Interaction,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Checking {
    #[default]
    Unstated,
    /// By a rule, which is named for the user.
    Compare(Likeness, String),
    /// Several answers are right, and the data has nothing that tells them from wrong ones.
    Special,
    Testlib(Source),
    /// All of these output validators must accept, each run with the flags.
    Icpc {
        validators: Vec<Source>,
        flags: Vec<String>,
    },
    /// A line for Bash, as cargo-compete runs it.
    Shell(String),
    /// It cannot be done here, for this reason.
    Unsupported(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Interaction {
    #[default]
    None,
    Testlib(Source),
    Icpc {
        validator: Source,
        flags: Vec<String>,
    },
    /// The problem is interactive, and the data has no interactor.
    Missing,
}

impl Terms {
    /// The programs that it takes to judge by them.
    pub fn programs(&self) -> Vec<(Role, &Source)> {
        let mut programs = match &self.checking {
            Checking::Testlib(checker) => vec![(Role::Checker, checker)],
            Checking::Icpc { validators, .. } => {
                validators.iter().map(|source| (Role::Checker, source)).collect()
            }
            _ => Vec::new(),
        };
        if let Interaction::Testlib(source) | Interaction::Icpc { validator: source, .. } =
            &self.interaction
        {
            programs.push((Role::Interactor, source));
        }
        programs
    }
}

/// A time limit, if it is one that a run can have.
pub(super) fn seconds(count: f64) -> Option<Duration> {
    (0.001..=3600.0).contains(&count).then(|| Duration::from_secs_f64(count))
}

/// A size in kilobytes, likewise.
pub(super) fn mebibytes(count: f64) -> Option<u64> {
    (0.001..=1e6).contains(&count).then_some((count * 1024.0) as u64)
}
