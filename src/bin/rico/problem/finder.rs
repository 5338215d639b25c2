//! From what was typed to a solution's file.

use super::{located::Located, sites::is_number};
use crate::base::{files, text::suggestion, Error};
use crate::package::Package;
use std::path::{is_separator, Path};
use std::sync::Arc;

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
        let is_path = argument.ends_with(".rs") || argument.contains(is_separator);
        if is_path && Path::new(argument).is_file() {
            return self.at_path(Path::new(argument));
        }
        let package = self.package()?;
        if is_path && package.root.join(argument).is_file() {
            return self.at_path(&package.root.join(argument));
        }
        let name = argument.strip_suffix(".rs").unwrap_or(argument);
        let id = if is_number(name) && !package.solution(name).exists() {
            format!("boj{name}")
        } else {
            name.into()
        };
        if !id.contains(is_separator) && package.solution(&id).is_file() {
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
        let package = match Package::around(&folder)? {
            Some(package) => Arc::new(package),
            None => self.package()?,
        };
        let id = file.file_stem().unwrap_or_default().to_string_lossy().into();
        Ok(Located { package, id, path: folder.join(file.file_name().unwrap_or_default()) })
    }
}
