//! What is true of every paste for a judge, and so is said only once.

use super::{msrv::Lint, toolchain::Toolchain};
use crate::base::{digest, files, terminal};
use crate::package::Package;
use crate::problem::Problem;

#[derive(Clone)]
pub enum Notice {
    Note(String),
    Warning(String),
}

impl Notice {
    /// Says it, unless these very words were said before in this repository.
    pub fn say_once(&self, package: &Package) {
        let (Notice::Note(text) | Notice::Warning(text)) = self;
        let mark = package.shared_work("said").join(format!("{:016x}", digest(text)));
        if files::create(&mark, text) == Ok(false) {
            return;
        }
        match self {
            Notice::Note(_) => terminal::note(text),
            Notice::Warning(_) => terminal::warning(text),
        }
    }
}

/// What goes unchecked for want of the judge's own compiler.
pub(super) fn about_compiler(problem: &Problem, own: &Toolchain, lint: &Lint) -> Option<Notice> {
    let (judge, version) = (problem.site.name, &own.version);
    let Some(rust) = problem.rust() else {
        return Some(Notice::Note(format!(
            "{judge}'s Rust is unconfirmed, and may be older than rustc {version}; \
             RICO_RUSTC names another compiler"
        )));
    };
    let unchecked = match lint {
        Lint::NoClippy => "with no clippy, newer calls and syntax are",
        _ => "newer syntax and impls are",
    };
    (own.minor > rust).then(|| {
        Notice::Note(format!(
            "{judge} has Rust 1.{rust}, not {version}: {unchecked} not checked until \
             `rustup toolchain install 1.{rust}`"
        ))
    })
}
