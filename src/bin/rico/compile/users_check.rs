//! Which of a package's programs do not type-check with a copy in place of their library.

use super::library_check::{errors_of, language_flags, CompileError, LibraryCheck};
use crate::base::{digest, files, parallel};
use crate::bundle::{Crate, Dependency, Use};
use crate::package::{carried::LIBRARY, Package};
use std::path::{Path, PathBuf};

/// A program, or a library of the user's that stands between programs and the copy.
pub struct Failure {
    pub path: PathBuf,
    pub errors: Vec<CompileError>,
}

/// A library, and the folder in which a copy of it has passed its check.
#[derive(Clone, Copy)]
pub struct Replacement<'r> {
    pub root_file: &'r Path,
    pub folder: &'r Path,
}

impl Replacement<'_> {
    fn is_for(self, krate: &Crate) -> bool {
        let real = |path: &Path| files::real(path).ok();
        krate.library.as_ref().is_some_and(|root| real(root) == real(self.root_file))
    }

    fn metadata_of(self, krate: &Crate) -> PathBuf {
        if self.is_for(krate) {
            return self.folder.join(format!("lib{LIBRARY}.rmeta"));
        }
        let mark = digest(&*krate.root.to_string_lossy());
        self.folder.join(format!("lib{}-{mark:x}.rmeta", krate.library_name))
    }

    fn import(self, name: &str, krate: &Crate) -> String {
        format!("--extern={name}={}", self.metadata_of(krate).display())
    }
}

pub fn failures(
    check: &LibraryCheck,
    package: &Package,
    copy: Replacement,
    programs: &[PathBuf],
) -> Result<Vec<Failure>, String> {
    let (direct, packages): (&[Use], &[Dependency]) = match package.krate.resolve() {
        Some(Ok(resolved)) => (&resolved.direct, &resolved.packages),
        Some(Err(cause)) => return Err(cause.clone()),
        None => (&[], &[]),
    };
    // What leads to the library is checked here, on top of the copy. Cargo builds the rest.
    let mut leads = vec![false; packages.len()];
    for (at, dependency) in packages.iter().enumerate().rev() {
        leads[at] = copy.is_for(&dependency.krate) || dependency.uses.iter().any(|it| leads[it.1]);
    }
    let mut ways: Vec<&str> = direct.iter().filter(|it| leads[it.1]).map(|it| &it.0[..]).collect();
    if ways.is_empty() && !copy.is_for(&package.krate) {
        return Ok(Vec::new());
    }
    let has_library = package.krate.library.is_some();
    ways.extend(has_library.then_some(&package.krate.library_name[..]));
    let mut programs: Vec<Source> = programs.iter().filter_map(|it| Source::read(it)).collect();
    programs.retain(|program| ways.iter().any(|name| program.may_name(name)));

    let between = || packages.iter().zip(&leads).filter(|it| *it.1).map(|it| it.0).rev();
    let is_needed =
        |it: &&Use| has_library || programs.iter().any(|program| program.may_name(&it.0));
    let needed = direct.iter().filter(is_needed).chain(between().flat_map(|it| &it.uses));
    let built: Vec<Use> = needed.filter(|it| !leads[it.1]).cloned().collect();
    let shared = check.dependency_flags(package, &built)?;
    let rustc = |krate: &Crate, edition: &str, uses: &[Use]| {
        let mut command = check.rustc(&package.root);
        command.args(language_flags(edition, krate)).envs(krate.variables.iter().cloned());
        let checked = uses.iter().filter(|it| leads[it.1]);
        command.args(checked.map(|(name, at)| copy.import(name, &packages[*at].krate)));
        command.args(&shared).arg("-L").arg(copy.folder);
        command
    };

    let own = (&package.krate, &package.edition, direct);
    for (krate, edition, uses) in
        between().map(|it| (&it.krate, &it.edition, &it.uses[..])).chain([own])
    {
        let Some(root) = krate.library.as_ref().filter(|_| !copy.is_for(krate)) else { continue };
        let mut command = rustc(krate, edition, uses);
        command.args(["--crate-type", "lib", "--crate-name", &krate.library_name]).arg(root);
        let errors = errors_of(command.arg("-o").arg(copy.metadata_of(krate)))?;
        if !errors.is_empty() {
            return Ok(vec![Failure { path: root.clone(), errors }]);
        }
    }
    let results = parallel::map("checking solutions", &programs, |program| {
        let mut command = rustc(&package.krate, &package.edition, direct);
        command.args(has_library.then(|| copy.import(&package.krate.library_name, &package.krate)));
        let output = format!("program-{:x}.rmeta", digest(&*program.path.to_string_lossy()));
        command.args(["--crate-name", "program", "-o"]).arg(copy.folder.join(output));
        errors_of(command.arg(program.path))
    });
    let mut failures = Vec::new();
    for (program, errors) in programs.iter().zip(results) {
        failures.push(Failure { path: program.path.into(), errors: errors? });
    }
    failures.retain(|failure| !failure.errors.is_empty());
    Ok(failures)
}

struct Source<'p> {
    path: &'p Path,
    text: String,
    has_other_files: bool,
}

impl<'p> Source<'p> {
    fn read(path: &'p Path) -> Option<Self> {
        let text = std::fs::read_to_string(path).ok()?;
        let is_module =
            |after: &str| after.split_whitespace().next().is_some_and(|it| it.contains(';'));
        let has_other_files =
            text.contains("include!") || text.split("mod ").skip(1).any(is_module);
        Some(Source { path, text, has_other_files })
    }

    /// It saves building the crates that no program uses, of which a contest may have dozens.
    fn may_name(&self, krate: &str) -> bool {
        self.has_other_files || self.text.contains(krate)
    }
}
