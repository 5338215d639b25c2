//! From what was typed to a solution's file.

use super::{located::Located, sites::is_number};
use crate::base::{files, terminal, text::count, text::suggestion, Error};
use crate::package::{Package, Solution};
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

    /// Every solution of the package.
    pub fn all(&mut self) -> Result<Vec<Located>, Error> {
        let package = self.package()?;
        let located = |Solution { id, path }| Located { package: package.clone(), id, path };
        Ok(package.solutions(|_| true).into_iter().map(located).collect())
    }

    /// Those in `bins/` itself, and the others if they have cases: people keep many that have none.
    pub fn all_to_judge(&mut self) -> Result<Vec<Located>, Error> {
        let mut all = self.all()?;
        let total = all.len();
        all.retain(|located| located.is_in_usual_place() || located.case_folders().inputs.exists());
        if let Some(pair) = all.windows(2).find(|pair| pair[0].id == pair[1].id) {
            return Err(Located::ambiguity(&pair[0].id, &pair[0].path, &pair[1].path));
        }
        if all.len() < total {
            terminal::warning(&format!(
                "not judged, for want of cases: {} outside bins/ itself; \
                 `rico add ID` gives one some",
                count(total - all.len(), "solution")
            ));
        }
        Ok(all)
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
        let id = if is_number(name) { format!("boj{name}") } else { name.into() };
        for candidate in [name, &id] {
            if let Some(located) = Located::with_id(&package, candidate)? {
                return Ok(located);
            }
        }
        let ids: Vec<String> =
            package.solutions(|_| true).into_iter().map(|solution| solution.id).collect();
        let mut hint = suggestion(name.rsplit('/').next().unwrap_or(name), &ids);
        if hint.is_empty() {
            hint = suggestion(&id, &ids);
        }
        let missing =
            if is_path { argument.into() } else { files::shown(&package.usual_place(&id)) };
        Err(Error::Usage(format!("there is no problem `{argument}` (no file {missing}){hint}")))
    }

    fn at_path(&mut self, file: &Path) -> Result<Located, Error> {
        // The file itself may be a link to another package.
        let folder = Path::new(".").join(file).with_file_name("");
        let folder = files::real(&folder).map_err(files::cannot("find", file))?;
        let package = match Package::around(&folder)? {
            Some(package) => Arc::new(package),
            None => self.package()?,
        };
        let path = folder.join(file.file_name().unwrap_or_default());
        Ok(Located { id: package.id_of(&path), package, path })
    }
}
