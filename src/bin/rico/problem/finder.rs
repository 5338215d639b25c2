//! From what was typed to a solution's file.

use super::contest::{self, is_letter};
use super::located::Located;
use super::lookup::{choose, nearby};
use super::sites::is_number;
use crate::base::terminal::{self, Stream};
use crate::base::{files, text::count, text::suggestion, Error};
use crate::package::Package;
use std::path::{is_separator, Path};
use std::sync::Arc;

/// How far a search goes. A wider one is made only if a narrower finds nothing, so that a large
/// repository costs nothing inside one contest.
#[derive(Clone, Copy)]
pub enum Reach {
    Package,
    /// The package and those below it.
    Members,
    /// The whole workspace or cargo-compete repository.
    Repository,
}

const REACHES: [Reach; 3] = [Reach::Package, Reach::Members, Reach::Repository];

/// Finds the problems that arguments name, and reads each package at most once.
#[derive(Default)]
pub struct Finder {
    package: Option<Arc<Package>>,
    members: Option<Vec<Arc<Package>>>,
    repository: Option<Vec<Arc<Package>>>,
}

impl Finder {
    /// The current one, which may be a mere folder.
    pub fn package(&mut self) -> Result<Arc<Package>, Error> {
        Ok(match &self.package {
            Some(package) => package.clone(),
            None => self.package.insert(Arc::new(Package::current()?)).clone(),
        })
    }

    pub fn packages(&mut self, reach: Reach) -> Result<Vec<Arc<Package>>, Error> {
        let package = self.package()?;
        Ok(match reach {
            Reach::Package => vec![package],
            Reach::Repository if package.home != package.root => {
                if self.repository.is_none() {
                    self.repository = Some(Arc::new(Package::at(&package.home)?).with_members());
                }
                self.repository.clone().unwrap_or_default()
            }
            _ => self.members.get_or_insert_with(|| package.with_members()).clone(),
        })
    }

    /// The packages here and below that have a manifest: at least one.
    pub fn cargo_packages(&mut self) -> Result<Vec<Arc<Package>>, Error> {
        let mut packages = self.packages(Reach::Members)?;
        let home = packages[0].home.clone();
        packages.retain(|package| !package.is_loose && package.home == home);
        if packages.is_empty() {
            return Err(no_package());
        }
        Ok(packages)
    }

    pub fn solutions(&mut self, reach: Reach) -> Result<Vec<Located>, Error> {
        Ok(self.packages(reach)?.iter().flat_map(Located::all_in).collect())
    }

    /// Those in `bins/` itself, and the others if they have cases: people keep many that have none.
    pub fn all_to_judge(&mut self) -> Result<Vec<Located>, Error> {
        let mut all = self.solutions(Reach::Members)?;
        let total = all.len();
        if total == 0 && self.package()?.is_loose {
            return Err(no_package());
        }
        all.retain(|located| located.is_in_usual_place() || located.has_cases());
        if all.len() < total {
            terminal::warning(&format!(
                "not judged, for want of cases: {}; `rico add ID` gives one some",
                count(total - all.len(), "solution")
            ));
        }
        Ok(all)
    }

    /// The solutions below the current folder, or else the package's, from the one saved last on.
    pub fn by_age(&mut self) -> Result<Vec<Located>, Error> {
        let mut solutions = nearby(self.solutions(Reach::Members)?);
        contest::sort_by_age(&mut solutions);
        Ok(solutions)
    }

    /// The solution that an operand names. With none, the one saved last, and it says which.
    pub fn find_or_last(&mut self, argument: Option<&str>) -> Result<Located, Error> {
        if let Some(argument) = argument {
            return self.find(argument);
        }
        let none = || Error::Usage("there is no solution here; start one with `rico new`".into());
        let last = self.by_age()?.into_iter().next().ok_or_else(none)?;
        Stream::Err.say(&format!("using {}, which was saved last", files::shown(&last.path)));
        Ok(last)
    }

    /// As [`Finder::find`], but a pattern or a folder may name several.
    pub fn find_each(&mut self, argument: &str) -> Result<Vec<Located>, Error> {
        let is_pattern = argument.contains(['*', '?']) && !Path::new(argument).is_file();
        if !is_pattern {
            return match self.find(argument) {
                Err(Error::Usage(_)) if self.in_folder(argument)?.len() > 1 => {
                    self.in_folder(argument)
                }
                found => Ok(vec![found?]),
            };
        }
        for reach in [Reach::Members, Reach::Repository] {
            let mut found = self.solutions(reach)?;
            found.retain(|located| located.fits(argument));
            if !found.is_empty() {
                return Ok(found);
            }
        }
        Err(Error::Usage(format!("no problem's id fits `{argument}`")))
    }

    /// Takes an id, a bare Baekjoon number, a letter, or the path of a solution or of its folder.
    pub fn find(&mut self, argument: &str) -> Result<Located, Error> {
        let is_path = argument.ends_with(".rs") || argument.contains(is_separator);
        if is_path && Path::new(argument).is_file() {
            return self.at_path(Path::new(argument));
        }
        let package = self.package()?;
        let name = argument.strip_suffix(".rs").unwrap_or(argument);
        let file = format!("{name}.rs");
        for path in [package.root.join(argument), file.clone().into(), package.root.join(file)] {
            if is_path && path.is_file() {
                return self.at_path(&path);
            }
        }
        if !is_path && is_letter(name) {
            if let Some(located) = self.by_letter(name)? {
                return Ok(located);
            }
        }
        for reach in REACHES {
            let mut found = self.solutions(reach)?;
            found.retain(|located| located.answers_to(name));
            if !found.is_empty() {
                let chosen = choose(name, &found)?;
                warn_of_namesake(name, &chosen, found.iter());
                return Ok(chosen);
            }
        }
        if let [only] = &self.in_folder(argument)?[..] {
            return Ok(only.clone());
        }
        Err(self.unknown(argument, is_path)?)
    }

    /// A binary of the package that is called so; else that problem of the contest saved last.
    fn by_letter(&mut self, letter: &str) -> Result<Option<Located>, Error> {
        let mut own = self.solutions(Reach::Package)?;
        own.retain(|located| {
            located.id == letter
                || located.alias().is_some_and(|it| it.eq_ignore_ascii_case(letter))
        });
        if let Some(aliased) = own.iter().find(|located| located.alias().is_some()) {
            return Ok(Some(aliased.clone()));
        }
        let recent = self.by_age()?;
        // The file saved last may have no letter, such as `a_naive.rs`, and still be in a contest's folder.
        let beside =
            recent.iter().filter(|located| located.path.parent() == recent[0].path.parent());
        let last =
            beside.chain(&recent).find_map(|located| Some((located, located.slot()?.contest)));
        let in_contest = last.as_ref().and_then(|(_, contest)| {
            let is_it = |slot: contest::Slot| {
                slot.contest == *contest && slot.letter.eq_ignore_ascii_case(letter)
            };
            recent.iter().find(|located| located.slot().is_some_and(is_it))
        });
        if let Some(exact) = own.first() {
            let is_binary = exact.package.binary_name(&exact.path).is_some();
            let is_nearby = recent.iter().any(|located| located.path == exact.path);
            if (is_binary && is_nearby) || in_contest.map_or(true, |it| it.path == exact.path) {
                warn_of_namesake(letter, exact, in_contest.into_iter());
                return Ok(Some(exact.clone()));
            }
        }
        match (in_contest, &last) {
            (Some(found), _) => {
                Stream::Err.say(&format!("using {} for `{letter}`", files::shown(&found.path)));
                Ok(Some(found.clone()))
            }
            (None, Some((last, _))) => Err(Error::Usage(format!(
                "there is no problem `{letter}` in the contest of {}, which was saved last; \
                 give the path of any other",
                files::shown(&last.path)
            ))),
            (None, None) => Ok(None),
        }
    }

    fn in_folder(&mut self, argument: &str) -> Result<Vec<Located>, Error> {
        let Ok(folder) = files::real(argument.as_ref()) else { return Ok(Vec::new()) };
        let mut found = self.solutions(Reach::Repository)?;
        found.retain(|located| located.path.starts_with(&folder));
        Ok(found)
    }

    fn unknown(&mut self, argument: &str, is_path: bool) -> Result<Error, Error> {
        let name = argument.strip_suffix(".rs").unwrap_or(argument);
        let id = if is_number(name) { format!("boj{name}") } else { name.into() };
        let ids: Vec<_> = self.solutions(Reach::Members)?.into_iter().map(|it| it.id).collect();
        let mut hint = suggestion(name.rsplit('/').next().unwrap_or(name), &ids);
        if hint.is_empty() {
            hint = suggestion(&id, &ids);
        }
        let usual = self.package()?.usual_place(&id);
        if is_path {
            hint.insert_str(0, &format!(" (no file {argument})"));
        } else if usual.parent().is_some_and(|folder| folder.ends_with("bins") && folder.is_dir()) {
            hint.insert_str(0, &format!(" (no file {})", files::shown(&usual)));
        }
        Ok(Error::Usage(format!("there is no problem `{argument}`{hint}")))
    }

    /// A file in no package is built with the current one, if there is one.
    pub fn at_path(&mut self, file: &Path) -> Result<Located, Error> {
        // The file itself may be a link to another package.
        let folder = Path::new(".").join(file).with_file_name("");
        let folder = files::real(&folder).map_err(files::cannot("find", file))?;
        let mut package = Arc::new(Package::at(&folder)?);
        if package.is_loose && !package.root.join("inputs").is_dir() {
            package = Some(self.package()?).filter(|it| !it.is_loose).unwrap_or(package);
        }
        Ok(Located::at(&package, &folder.join(file.file_name().unwrap_or_default())))
    }
}

pub fn no_package() -> Error {
    Error::Usage(
        "there is no Cargo package here or above; go into one, or start one with `rico init DIR`"
            .into(),
    )
}

fn warn_of_namesake<'l>(name: &str, chosen: &Located, mut all: impl Iterator<Item = &'l Located>) {
    if let Some(other) = all.find(|other| other.path != chosen.path) {
        let (chosen, other) = (files::shown(&chosen.path), files::shown(&other.path));
        terminal::warning(&format!("`{name}` is taken for {chosen}, and not for {other}"));
    }
}
