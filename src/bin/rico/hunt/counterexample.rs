//! An input to try, and one on which the solution has failed.

use crate::base::files::{self, cannot};
use crate::base::words::quote_path;
use crate::choice::Script;
use crate::compile::Program;
use crate::judge::{Hearing, Jury, Ruling, Verdict};
use crate::plan::Case;
use crate::problem::{Helper, Located};
use crate::run::Data;
use std::path::{Path, PathBuf};

/// An input of no more tokens than this can be read as it is.
const READABLE: usize = 20;

/// A case, and what is needed to make its like.
#[derive(Clone)]
pub struct Lead {
    pub case: Case,
    /// Such as "at seed 7 and size 1".
    pub origin: String,
    pub seed: Option<(Helper, u64)>,
    /// What makes it with the user's own generator.
    pub script: Option<Script>,
}

impl Lead {
    pub fn of(case: Case, origin: String) -> Self {
        Lead { case, origin, seed: None, script: None }
    }
}

pub struct Counterexample {
    pub lead: Lead,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    pub ruling: Ruling,
    /// How many bytes it had, if it has been shrunk.
    pub shrunk_from: Option<u64>,
}

impl Counterexample {
    /// Copies a hearing's files to `stem`, since the runner goes on to other inputs.
    pub fn keep(lead: Lead, hearing: Hearing, stem: &Path) -> Result<Self, String> {
        let (input, answer) =
            (hearing.input.unwrap_or_default(), hearing.answer.path().map(PathBuf::from));
        let mut found =
            Counterexample { lead, input, answer, ruling: hearing.ruling, shrunk_from: None };
        found.copy_to(stem)?;
        Ok(found)
    }

    /// Puts the input, the answer and the output at `STEM.in`, `STEM.out` and `STEM.got`.
    pub fn copy_to(&mut self, stem: &Path) -> Result<(), String> {
        self.ruling.output.store(&stem.with_extension("got"))?;
        // That of an earlier failure is not this input's.
        let _ = std::fs::remove_file(stem.with_extension("out"));
        for (path, extension) in [(Some(&mut self.input), "in"), (self.answer.as_mut(), "out")] {
            let (Some(path), copy) = (path, stem.with_extension(extension)) else { continue };
            std::fs::copy(&*path, &copy).map_err(cannot("copy", path))?;
            *path = copy;
        }
        Ok(())
    }

    pub fn input(&self) -> Data {
        Data::File(self.input.clone())
    }

    pub fn is_readable(&self) -> bool {
        let head = self.input().head(400);
        head.len() < 400 && String::from_utf8_lossy(&head).split_whitespace().count() <= READABLE
    }

    /// Such as "made from validator.cpp, shrunk from 974 bytes".
    pub fn origin(&self) -> String {
        let shrunk =
            self.shrunk_from.map_or(String::new(), |bytes| format!(", shrunk from {bytes} bytes"));
        format!("{}{shrunk}", self.lead.origin)
    }
}

/// After a crash of the user's own solution, the command that shows it in a debugger.
pub fn debugging_hint(jury: &Jury, solution: &Program, verdict: Verdict, input: &str) -> String {
    if verdict != Verdict::RuntimeError
        || solution.bundle.is_none()
        || jury.plan.rules.interaction.is_some()
    {
        return String::new();
    }
    let checked = if jury.builder.is_checked() { " --checked" } else { "" };
    let operand = jury.plan.problem.located.operand();
    format!("to debug it: rico run {operand} {} --debug{checked}\n", quote_path(input))
}

/// The command that keeps a failing input as a case, under a name that is free.
pub fn keeping_hint(located: &Located, stem: &str, input: &Path, answer: Option<&Path>) -> String {
    let folders = located.case_folders();
    let is_free = |name: &String| {
        let files = [(&folders.inputs, "in"), (&folders.inputs, "gen"), (&folders.expected, "out")];
        !files
            .iter()
            .any(|(folder, extension)| files::exists(&folder.join(format!("{name}.{extension}"))))
    };
    let name = (1..).map(|number| format!("{stem}-{number}")).find(is_free).unwrap_or_default();
    let shown = |path| quote_path(&files::shown(path));
    let expected = answer.map_or(String::new(), |answer| format!(" --expected {}", shown(answer)));
    format!(
        "to keep it: rico add {} {} --input {}{expected}\n",
        located.operand(),
        quote_path(&name),
        shown(input)
    )
}
