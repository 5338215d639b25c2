//! A solution's file, before and after its header is read.

use super::cases::CaseFolders;
use super::header;
use super::settings::Header;
use super::sites::{self, Site, Stack};
use super::support::{Role, Support};
use crate::base::{files, words, Diagnostic};
use crate::package::Package;
use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

/// A solution's file, found but not yet read.
#[derive(Clone)]
pub struct Located {
    pub package: Arc<Package>,
    pub id: String,
    pub path: PathBuf,
}

pub struct Problem {
    pub located: Located,
    pub header: Header,
    pub site: &'static Site,
    /// What the header says and the tool does not follow.
    pub warnings: Vec<String>,
}

impl Located {
    pub fn in_package(package: &Arc<Package>, id: &str) -> Self {
        Located { package: package.clone(), id: id.into(), path: package.solution(id) }
    }

    /// Where a problem is to be started. A Baekjoon problem may be there already, under its bare number.
    pub fn to_start(package: &Arc<Package>, id: &str) -> Self {
        match id.strip_prefix("boj") {
            Some(number) if sites::is_number(number) && package.solution(number).exists() => {
                Located::in_package(package, number)
            }
            _ => Located::in_package(package, id),
        }
    }

    /// How to name it in a command that is shown to the user.
    pub fn operand(&self) -> String {
        if self.path == self.package.solution(&self.id) && !self.id.starts_with('-') {
            words::quote(&self.id)
        } else {
            words::quote_path(&files::shown(&self.path))
        }
    }

    pub fn case_folders(&self) -> CaseFolders {
        CaseFolders {
            inputs: self.package.inputs(&self.id),
            expected: self.package.expected(&self.id),
        }
    }

    /// Removes the paste of an earlier run, which must not pass for that of the file as it is now.
    pub fn discard_submission(&self) {
        let _ = std::fs::remove_file(self.package.submission(&self.id));
    }

    /// Reads the header. `site` overrides the judge that it implies.
    pub fn read(&self, site: Option<&'static Site>) -> Result<Problem, Diagnostic> {
        let mut start = Vec::new();
        std::fs::File::open(&self.path)
            .and_then(|file| file.take(1 << 20).read_to_end(&mut start))
            .map_err(files::cannot("read", &self.path))?;
        let (header, warnings) =
            header::parse(&files::shown(&self.path), &String::from_utf8_lossy(&start))?;
        let mut problem = self.with(header, site);
        problem.warnings.extend(warnings.iter().map(Diagnostic::to_string));
        Ok(problem)
    }

    pub fn with(&self, mut header: Header, site: Option<&'static Site>) -> Problem {
        for (role, name) in Role::defaults(&self.id) {
            if header.program(role).is_none() && self.package.support(&name).is_ok() {
                header.programs.push((role, Support { name, arguments: Vec::new() }));
            }
        }
        let named = site.or(header.judge);
        let site = named.unwrap_or_else(|| Site::of(header.url.as_deref(), &self.id));
        let mut warnings = Vec::new();
        if let (None, Some(host)) = (named, header.url.as_deref().and_then(sites::unknown_host)) {
            warnings.push(format!(
                "{}: the judge at {host} is unknown, so {}'s settings are used; \
                 `- judge: {}` in the header says so, or names another",
                files::shown(&self.path),
                site.name,
                site.key
            ));
        }
        Problem { located: self.clone(), header, site, warnings }
    }
}

impl Problem {
    pub fn id(&self) -> &str {
        &self.located.id
    }

    pub fn package(&self) -> &Package {
        &self.located.package
    }

    pub fn stack_bytes(&self) -> u64 {
        match self.site.stack {
            Stack::Mebibytes(size) => size << 20,
            Stack::Unlimited => u64::MAX,
            Stack::Unknown => self.header.memory_kb << 10,
        }
    }
}
