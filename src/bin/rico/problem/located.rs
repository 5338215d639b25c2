//! A solution's file, and what lies around it.

use super::address;
use super::cases::CaseFolders;
use super::header;
use crate::base::{files, words, Diagnostic};
use crate::package::{Package, Solution};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A solution's file, found but not yet read.
#[derive(Clone)]
pub struct Located {
    pub package: Arc<Package>,
    pub id: String,
    pub path: PathBuf,
}

impl Located {
    /// The file need not be there yet.
    pub fn at(package: &Arc<Package>, path: &Path) -> Self {
        Located { package: package.clone(), id: package.solution_at(path).id, path: path.into() }
    }

    pub fn all_in(package: &Arc<Package>) -> Vec<Self> {
        let located = |Solution { id, path, .. }: &Solution| Located {
            package: package.clone(),
            id: id.clone(),
            path: path.clone(),
        };
        package.solutions().iter().map(located).collect()
    }

    pub fn is_in_usual_place(&self) -> bool {
        !self.package.is_loose && self.path == self.package.usual_place(&self.id)
    }

    /// How to name it in a command that is shown to the user.
    pub fn operand(&self) -> String {
        let is_inside = std::env::current_dir().is_ok_and(|it| it.starts_with(&self.package.root));
        if self.is_in_usual_place() && is_inside && !self.id.starts_with('-') {
            words::quote(&self.id)
        } else {
            words::quote_path(&files::shown(&self.path))
        }
    }

    /// What cargo-compete calls it.
    pub fn alias(&self) -> Option<&str> {
        Some(&self.package.compete.as_ref()?.tasks.get(&self.path)?.alias)
    }

    pub fn case_folders(&self) -> CaseFolders {
        // Those of a loose file stay beside it when a package is started around it.
        let name = self.path.file_stem().unwrap_or_default();
        let beside = |folder| self.path.with_file_name(folder).join(name);
        if self.path.parent() != Some(&self.package.root) && beside("inputs").is_dir() {
            return CaseFolders { inputs: beside("inputs"), expected: beside("expected") };
        }
        CaseFolders {
            inputs: self.package.inputs(&self.id),
            expected: self.package.expected(&self.id),
        }
    }

    /// Where cargo-compete keeps its cases, or would.
    pub fn compete_suite(&self) -> Result<Option<PathBuf>, Diagnostic> {
        self.package
            .compete
            .as_ref()
            .map_or(Ok(None), |compete| compete.suite_of(&self.path, self.package.workspace_root()))
    }

    /// The file in which cargo-compete or cph has cases for it.
    pub fn suite(&self) -> Result<Option<PathBuf>, Diagnostic> {
        let suite = self.compete_suite()?.filter(|path| files::exists(path));
        if suite.is_some() {
            return Ok(suite);
        }
        Ok(address::cph_file(&self.path)?)
    }

    /// Whether it has any, or may have some that cannot be read.
    pub fn has_cases(&self) -> bool {
        self.case_folders().inputs.exists() || self.suite() != Ok(None) || self.dispute().is_some()
    }

    /// What to say, if there are cases that may be its own or another's.
    pub(super) fn dispute(&self) -> Option<String> {
        let solutions = self.package.solutions();
        let dispute = solutions.iter().find(|it| it.id == self.id)?.dispute.as_ref()?;
        if !files::exists(&dispute.rival) {
            return Some(format!(
                "{} has the cases of {}, which is gone; if that is now {}, delete {}",
                files::shown(&self.package.inputs(&dispute.name)),
                files::shown(&dispute.rival),
                files::shown(&self.path),
                files::shown(&self.package.owner_record(&dispute.name))
            ));
        }
        Some(format!(
            "{} may be the cases of {} or of {}, so neither is judged on them; \
             if they are the first one's, rename that folder and its twin in expected/ to `{}`",
            files::shown(&self.package.inputs(&dispute.name)),
            files::shown(&self.path),
            files::shown(&dispute.rival),
            self.id
        ))
    }

    /// Keeps the cases with this file, whatever files come later. A binary's name needs no record.
    pub fn claim_cases(&self) -> Result<(), String> {
        let is_binary = self.package.binary_name(&self.path).as_ref() == Some(&self.id);
        if is_binary || self.case_folders().inputs != self.package.inputs(&self.id) {
            return Ok(());
        }
        self.package.record_owner(&self.id, &self.path)
    }

    /// Removes the paste of an earlier run, which must not pass for that of the file as it is now.
    pub fn discard_submission(&self) {
        let _ = std::fs::remove_file(self.package.submission(&self.id));
    }

    /// As much of the source as may hold its header.
    pub(super) fn source(&self) -> Result<String, String> {
        let mut start = Vec::new();
        std::fs::File::open(&self.path)
            .and_then(|file| file.take(1 << 20).read_to_end(&mut start))
            .map_err(files::cannot("read", &self.path))?;
        Ok(String::from_utf8_lossy(&start).into())
    }

    /// Its problem's address, if anything that can be read gives one.
    pub fn url(&self) -> Option<String> {
        let source = self.source().ok()?;
        let stated = header::parse("", &source).ok().and_then(|parsed| parsed.header.url);
        stated.or_else(|| self.noted_url(&source))
    }

    /// The address that another tool has for it.
    pub(super) fn noted_url(&self, source: &str) -> Option<String> {
        let listed = || self.package.compete.as_ref()?.tasks.get(&self.path)?.url.clone();
        let commented = address::verifier_attribute(source, "PROBLEM").map(String::from);
        commented.or_else(listed).or_else(|| address::cph_url(&self.path))
    }
}
