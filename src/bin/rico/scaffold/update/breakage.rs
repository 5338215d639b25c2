//! Which programs compile with a library as it is, and would not with the new one.

use super::plan::Plan;
use super::survey::ROOT;
use crate::base::files;
use crate::compile::{failures, Failure, Replacement};
use crate::package::Package;
use std::path::PathBuf;
use std::sync::Arc;

/// Those that fail already are left out.
pub fn broken_by(plan: &Plan, packages: &[Arc<Package>]) -> Result<Vec<Failure>, String> {
    let Some(trial) = &plan.trial else { return Ok(Vec::new()) };
    let root_file = &plan.folder.join(ROOT);
    let (mut old, mut broken) = (None, Vec::<Failure>::new());
    for package in packages {
        let new = Replacement { root_file, folder: &trial.copy.0 };
        let mut programs = programs(package);
        let mut failing = failures(&trial.check, package, new, &programs)?;
        if failing.is_empty() {
            continue;
        }
        let old = match &old {
            Some(old) => old,
            None => old.insert(plan.copy_as_it_is(trial)?),
        };
        // If the library does not build now, neither does anything that uses it.
        let Some(old) = old else { break };
        programs.retain(|path| failing.iter().any(|failure| failure.path == *path));
        let already =
            failures(&trial.check, package, Replacement { root_file, folder: &old.0 }, &programs)?;
        failing.retain(|it| already.iter().chain(&broken).all(|known| known.path != it.path));
        broken.extend(failing);
    }
    Ok(broken)
}

/// The solutions, and the generators and references that are written in Rust.
fn programs(package: &Package) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = package.solutions().iter().map(|it| it.path.clone()).collect();
    let support = files::all_below(&package.support_folder()).into_iter();
    paths.extend(support.filter(|path| files::stem(path, "rs").is_some()));
    paths
}
