//! A solution's file, before and after its header is read.

use super::cases::CaseFolders;
use super::comparison::Comparison;
use super::header;
use super::settings::Header;
use super::sites::{self, Site, Stack};
use super::support::{Role, Support};
use crate::base::{files, words, Diagnostic, Error};
use crate::package::Package;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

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
    /// The crates that its judge has.
    pub provided: Vec<String>,
    /// What the header says and the tool does not follow.
    pub warnings: Vec<String>,
}

impl Located {
    /// The package's solution of this id, if it has one.
    pub fn with_id(package: &Arc<Package>, id: &str) -> Result<Option<Self>, Error> {
        match &package.solutions(|other| other == id)[..] {
            [] => Ok(None),
            [one] => Ok(Some(Located {
                package: package.clone(),
                id: id.into(),
                path: one.path.clone(),
            })),
            [one, other, ..] => Err(Located::ambiguity(id, &one.path, &other.path)),
        }
    }

    pub(super) fn ambiguity(id: &str, one: &Path, other: &Path) -> Error {
        Error::Usage(format!(
            "`{id}` is both {} and {}; \
             give a path, rename one, or give each a [[bin]] with a name of its own",
            files::shown(one),
            files::shown(other)
        ))
    }

    /// Where a problem is to be started. A Baekjoon problem may be there already, under its bare number.
    pub fn to_start(package: &Arc<Package>, id: &str) -> Result<Self, Error> {
        for candidate in
            id.strip_prefix("boj").filter(|number| sites::is_number(number)).into_iter().chain([id])
        {
            if let Some(located) = Located::with_id(package, candidate)? {
                return Ok(located);
            }
        }
        Ok(Located { package: package.clone(), id: id.into(), path: package.usual_place(id) })
    }

    pub fn is_in_usual_place(&self) -> bool {
        self.path == self.package.usual_place(&self.id)
    }

    /// How to name it in a command that is shown to the user.
    pub fn operand(&self) -> String {
        if self.is_in_usual_place() && !self.id.starts_with('-') {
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
        let settings = &self.package.settings;
        for (judge, place) in &settings.judges_named {
            Site::named(judge).map_err(|cause| format!("{place}: {cause}"))?;
        }
        let mut problem = self.with(header, site);
        problem
            .provided
            .extend(settings.provided.get(problem.site.key).into_iter().flatten().cloned());
        problem.warnings.extend(settings.warnings.iter().cloned());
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
        let site = named.unwrap_or_else(|| self.implied_site(header.url.as_deref()));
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
        Problem { located: self.clone(), header, site, provided: Vec::new(), warnings }
    }

    /// By the URL, else by the id's prefix, else the package's default.
    fn implied_site(&self, url: Option<&str>) -> &'static Site {
        let site = Site::of(url, &self.id);
        let is_hosted = url.is_some_and(|url| Site::hosting(&sites::split_url(url).0).is_some());
        if is_hosted || site.number_in(&self.id).is_some() {
            return site;
        }
        let default = self.package.settings.judge.as_deref();
        default.and_then(|key| Site::named(key).ok()).unwrap_or(site)
    }
}

impl Problem {
    pub fn id(&self) -> &str {
        &self.located.id
    }

    pub fn package(&self) -> &Package {
        &self.located.package
    }

    /// The minor version of its judge's rustc.
    pub fn rust(&self) -> u32 {
        self.site.rust_for(&self.package().edition)
    }

    pub fn time(&self) -> Duration {
        self.header.time.unwrap_or(self.site.time)
    }

    pub fn memory_kb(&self) -> u64 {
        self.header.memory_kb.unwrap_or(self.site.memory_mb << 10)
    }

    pub fn comparison(&self) -> Comparison {
        match self.header.compare {
            None => Comparison::By(self.site.likeness),
            // A tolerance is about numbers, and leaves words to the judge.
            Some(Comparison::By(mut likeness)) if likeness.tolerance.is_some() => {
                likeness.ignores_case |= self.site.likeness.ignores_case;
                Comparison::By(likeness)
            }
            Some(stated) => stated,
        }
    }

    pub fn stack_bytes(&self) -> u64 {
        self.stack_within(self.memory_kb())
    }

    /// The judge's stack under a memory limit.
    pub fn stack_within(&self, memory_kb: u64) -> u64 {
        match self.site.stack {
            Stack::Mebibytes(size) => size << 20,
            Stack::Unlimited => u64::MAX,
            Stack::Unknown => memory_kb << 10,
        }
    }
}
