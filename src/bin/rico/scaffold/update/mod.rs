//! Bringing a crate's copies of the carried files up to the tool's.
//!
//! `survey` compares each file with the record and the tool's version, `plan` decides which modules
//! can change without breaking the build, and this file makes the changes. Each is whole or not at all,
//! and the record goes last, so a run that was killed can be repeated.

mod plan;
mod survey;

pub use plan::{Hold, Plan};
pub use survey::{Change, State};

use super::adopt::LIBRARY;
use super::carried::{self, Record, Share, RECORD};
use crate::base::files::{self, cannot};
use crate::base::Error;
use crate::package::{Manifest, Package};

/// A plan for each folder that has carried files: the package's, and its library's if that is apart.
pub fn plans(package: &Package) -> Result<Vec<Plan>, Error> {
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
    if let Some(path) =
        Manifest::read(&root.join("Cargo.toml"))?.text_at("dependencies.ricochet.path")
    {
        let folder = files::real(&root.join(path)).map_err(cannot("find", &root.join(path)))?;
        copies.extend(Record::read(&folder)?.map(|record| (folder, Share::Library, record)));
    }
    if copies.is_empty() {
        return Err(Error::Usage(
            "this package has no files from rico; `rico init .` adds them".into(),
        ));
    }
    copies
        .into_iter()
        .map(|(folder, share, record)| Plan::new(folder, share, record, &package.scratch()))
        .collect()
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
            Some(bytes) => record.0.insert(change.path.clone(), carried::fingerprint(bytes)),
            None => record.0.remove(&change.path),
        };
    }
    if let Some(root) = &plan.root {
        if !root.is_there_already {
            files::replace(&plan.folder.join(survey::ROOT), &root.text)?;
        }
        if root.is_carried {
            record.0.insert(survey::ROOT.into(), carried::fingerprint(root.text.as_bytes()));
        }
    }
    if Record::read(&plan.folder)?.as_ref() != Some(&record) {
        files::replace(&plan.folder.join(RECORD), record.text())?;
    }
    Ok(())
}
