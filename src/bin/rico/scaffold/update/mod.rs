//! Bringing a crate's copies of the carried files up to the tool's.
//!
//! `survey` compares each file with the record and the tool's version, `plan` decides which modules
//! can change without breaking the build, and `breakage` finds the solutions that would stop compiling.
//! This file makes the changes. Each is whole or not at all, and the record goes last, so a run that
//! was killed can be repeated.

mod breakage;
pub mod changelog;
mod plan;
mod root;
mod survey;

pub use breakage::broken_by;
pub use plan::{Hold, OwnModules, Plan};
pub use survey::{Change, State};

use super::carried::{self, Record, Share, RECORD};
use super::fingerprint::fingerprint;
use crate::base::files::{self, cannot};
use crate::base::Error;
use crate::package::{carried::LIBRARY, Manifest, Package};
use std::path::PathBuf;
use std::sync::Arc;

/// A plan for each folder that has carried files. Packages may share one.
pub fn plans(packages: &[Arc<Package>], own_modules: OwnModules) -> Result<Vec<Plan>, Error> {
    let mut plans: Vec<Plan> = Vec::new();
    for package in packages {
        for (folder, share, record) in copies(package)? {
            if plans.iter().all(|plan| plan.folder != folder) {
                plans.push(Plan::new(folder, share, record, package, own_modules)?);
            }
        }
    }
    if plans.is_empty() {
        return Err(Error::Usage(
            "this package has no files from rico; `rico init .` adds them".into(),
        ));
    }
    Ok(plans)
}

/// The package's own folder, and its library's if that is apart.
fn copies(package: &Package) -> Result<Vec<(PathBuf, Share, Record)>, Error> {
    let root = &package.root;
    Share::Everything.files()?;
    if root.join("src/bin/rico/main.rs").exists() {
        return Err(Error::Usage("this is rico's own source; update it with git".into()));
    }
    let mut copies = Vec::new();
    let is_own = package.krate.library_name == LIBRARY;
    match Record::read(root)? {
        Some(record) if is_own && !record.0.keys().any(|path| Share::Tools.has(path)) => {
            copies.push((root.clone(), Share::Library, record))
        }
        Some(record) => copies.push((
            root.clone(),
            if is_own { Share::Everything } else { Share::Tools },
            record,
        )),
        None if is_own && survey::is_from_first_release(root) => {
            copies.push((root.clone(), Share::Everything, Record::first_release()))
        }
        None => {}
    }
    if let Some(path) = library_apart(package)? {
        let folder = files::real(&path).map_err(cannot("find", &path))?;
        copies.extend(Record::read(&folder)?.map(|record| (folder, Share::Library, record)));
    }
    Ok(copies)
}

/// The folder of the library, if the package has that as a dependency.
pub fn library_apart(package: &Package) -> Result<Option<PathBuf>, Error> {
    let mut manifest = Manifest::read(&package.root.join("Cargo.toml"))?;
    let mut key = "dependencies.ricochet.path";
    if manifest.get("dependencies.ricochet.workspace").is_some() {
        manifest = Manifest::read(&package.lock_file.with_file_name("Cargo.toml"))?;
        key = "workspace.dependencies.ricochet.path";
    }
    Ok(manifest.text_at(key).map(|path| manifest.folder().join(path)))
}

pub fn apply(plan: &Plan) -> Result<(), String> {
    let mut record = plan.record.clone();
    for change in plan.changes.iter().filter(|change| plan.hold_on(change).is_none()) {
        let path = plan.folder.join(&change.path);
        match (change.state, change.new) {
            (State::New, Some(bytes)) => _ = carried::create(&path, bytes)?,
            (State::Old, Some(bytes)) => files::replace(&path, bytes)?,
            (State::Old, None) => std::fs::remove_file(&path).map_err(cannot("remove", &path))?,
            (State::Current, _) | (State::Removed, None) => {}
            _ => continue,
        }
        match change.new {
            Some(bytes) => record.0.insert(change.path.clone(), fingerprint(&change.path, bytes)),
            None => record.0.remove(&change.path),
        };
    }
    if let Some(root) = &plan.root {
        if !root.is_there_already {
            files::replace(&plan.folder.join(survey::ROOT), &root.text)?;
        }
        if root.is_carried {
            record.0.insert(survey::ROOT.into(), fingerprint(survey::ROOT, root.text.as_bytes()));
        }
    }
    if Record::read(&plan.folder)?.as_ref() != Some(&record) {
        files::replace(&plan.folder.join(RECORD), record.text())?;
    }
    Ok(())
}
