//! A problem: its id, its solution's header, its judge and its cases.

pub mod cases;
mod header;
pub mod pages;
pub mod sites;

pub use header::{Comparison, Header, Support};

use crate::base::{files, text::suggestion, Error};
use crate::package::Package;
use cases::CaseFolders;
use sites::Site;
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

/// Finds the problems that arguments name, and reads the current package at most once.
#[derive(Default)]
pub struct Finder(Option<Arc<Package>>);

impl Finder {
    pub fn package(&mut self) -> Result<Arc<Package>, Error> {
        Ok(match &self.0 {
            Some(package) => package.clone(),
            None => self.0.insert(Arc::new(Package::current()?)).clone(),
        })
    }

    pub fn all(&mut self) -> Result<Vec<Located>, Error> {
        let package = self.package()?;
        Ok(package.ids()?.iter().map(|id| Located::in_package(&package, id)).collect())
    }

    /// Takes an id, a bare Baekjoon number, or a solution's path.
    pub fn find(&mut self, argument: &str) -> Result<Located, Error> {
        let is_path = argument.ends_with(".rs") || argument.contains(std::path::is_separator);
        if is_path && Path::new(argument).is_file() {
            return self.at_path(Path::new(argument));
        }
        let package = self.package()?;
        if is_path && package.root.join(argument).is_file() {
            return self.at_path(&package.root.join(argument));
        }
        let name = argument.strip_suffix(".rs").unwrap_or(argument);
        let id = if sites::is_number(name) && !package.solution(name).exists() {
            format!("boj{name}")
        } else {
            name.into()
        };
        if !id.contains(std::path::is_separator) && package.solution(&id).is_file() {
            return Ok(Located::in_package(&package, &id));
        }
        let ids = package.ids()?;
        let mut hint = suggestion(name.rsplit('/').next().unwrap_or(name), &ids);
        if hint.is_empty() {
            hint = suggestion(&id, &ids);
        }
        let missing = if is_path { argument.into() } else { files::shown(&package.solution(&id)) };
        Err(Error::Usage(format!("there is no problem `{argument}` (no file {missing}){hint}")))
    }

    fn at_path(&mut self, file: &Path) -> Result<Located, Error> {
        // The file itself may be a link to another package.
        let folder = Path::new(".").join(file).with_file_name("");
        let folder = folder.canonicalize().map_err(files::cannot("find", file))?;
        let package = Package::around(&folder)?
            .map_or_else(|| self.package(), |package| Ok(Arc::new(package)))?;
        let id = file.file_stem().unwrap_or_default().to_string_lossy().into();
        Ok(Located { package, id, path: folder.join(file.file_name().unwrap_or_default()) })
    }
}

impl Located {
    pub fn in_package(package: &Arc<Package>, id: &str) -> Self {
        Located { package: package.clone(), id: id.into(), path: package.solution(id) }
    }

    pub fn case_folders(&self) -> CaseFolders {
        CaseFolders {
            inputs: self.package.inputs(&self.id),
            expected: self.package.expected(&self.id),
        }
    }

    /// Reads the header. `site` overrides the judge that it implies.
    pub fn read(&self, site: Option<&'static Site>) -> Result<Problem, String> {
        let mut start = Vec::new();
        std::fs::File::open(&self.path)
            .and_then(|file| file.take(1 << 20).read_to_end(&mut start))
            .map_err(files::cannot("read", &self.path))?;
        let header = Header::parse(&String::from_utf8_lossy(&start));
        let header = header
            .map_err(|(line, cause)| format!("{}:{line}: {cause}", files::shown(&self.path)))?;
        Ok(self.with(header, site))
    }

    pub fn with(&self, mut header: Header, site: Option<&'static Site>) -> Problem {
        for (entry, (name, _)) in
            [&mut header.generator, &mut header.reference].into_iter().zip(support_names(&self.id))
        {
            if entry.is_none() && self.package.support(&name).is_file() {
                *entry = Some(Support { name, arguments: Vec::new() });
            }
        }
        let site = site.unwrap_or_else(|| Site::of(header.url.as_deref(), &self.id));
        Problem {
            package: self.package.clone(),
            id: self.id.clone(),
            path: self.path.clone(),
            header,
            site,
        }
    }
}

/// A problem's own generator and reference, each with its role. They serve where the header names none.
pub fn support_names(id: &str) -> [(String, &'static str); 2] {
    [(format!("{id}_gen"), "generator"), (format!("{id}_ref"), "reference")]
}

pub struct Problem {
    pub package: Arc<Package>,
    pub id: String,
    pub path: PathBuf,
    pub header: Header,
    pub site: &'static Site,
}

impl Problem {
    pub fn stack_bytes(&self) -> u64 {
        match self.site.stack {
            sites::Stack::Mebibytes(size) => size << 20,
            sites::Stack::Unlimited => u64::MAX,
            sites::Stack::Unknown => self.header.memory_kb << 10,
        }
    }
}
