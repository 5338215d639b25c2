//! What one source says about how a problem is judged. What it leaves unsaid is for others to say.

use crate::problem::{Helper, Likeness, NamedFiles};
use std::time::Duration;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    pub time: Option<Duration>,
    pub memory_kb: Option<u64>,
    pub output_bytes: Option<u64>,
    pub checking: Option<Checking>,
    pub interaction: Option<Interaction>,
    pub files: NamedFiles,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Checking {
    /// Any output passes.
    Off,
    /// By a rule, which is named for the user.
    Compare(Likeness, String),
    /// An output that differs from the answer may be right too, and this is why that cannot be told.
    Undecided(String),
    Testlib {
        checker: Helper,
        /// Whether its own judge cuts the white space off the ends of lines before it sees them.
        wants_trimmed: bool,
    },
    /// All of these output validators must accept. Their arguments are the flags.
    Icpc(Vec<Helper>),
    /// A line for Bash, as cargo-compete runs it.
    Shell(String),
    /// It cannot be done here, for this reason.
    Unsupported(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Interaction {
    Testlib(Helper),
    Icpc(Helper),
    /// The problem is interactive, and the data has no interactor.
    Missing,
}

impl Checking {
    pub fn testlib(checker: Helper) -> Self {
        Checking::Testlib { checker, wants_trimmed: false }
    }

    pub fn programs(&self) -> &[Helper] {
        match self {
            Checking::Testlib { checker, .. } => std::slice::from_ref(checker),
            Checking::Icpc(validators) => validators,
            _ => &[],
        }
    }
}

impl Interaction {
    pub fn program(&self) -> Option<&Helper> {
        match self {
            Interaction::Testlib(program) | Interaction::Icpc(program) => Some(program),
            Interaction::Missing => None,
        }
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
