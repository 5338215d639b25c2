//! Telling a layout by its files. A new layout is a file here, and a row of `PACKAGES` or a line of
//! `open_file`.

mod collected;
mod compete;
mod cph;
mod icpc;
mod library_checker;
mod own;
mod plain;
mod polygon;

pub use own::{own, own_large};

use super::listing;
use super::set::TestSet;
use crate::base::files::{self, cannot};
use crate::base::Error;
use std::path::Path;

type Reader = fn(&Path) -> Result<TestSet, String>;

/// The file or folder that marks a folder as a whole problem, and the reader of such a folder.
const PACKAGES: [(&str, Reader); 6] = [
    ("problem.xml", polygon::read),
    ("problem.yaml", icpc::read),
    ("data/secret", icpc::read),
    ("data/sample", icpc::read),
    ("info.toml", library_checker::read),
    ("metadata.yaml", collected::read),
];

/// The tests at a path that the user gave. It is a usage error if that can be no test data at all.
pub fn open(path: &Path) -> Result<TestSet, Error> {
    if !path.exists() {
        return Err(Error::Usage(format!("there is no folder or file {}", path.display())));
    }
    // Programs are run from elsewhere, and the folders above this one are looked at.
    let path = files::real(path).map_err(cannot("read", path))?;
    let set = if path.is_dir() { open_folder(&path)? } else { open_file(&path)? };
    if set.tests.is_empty() && set.generators.is_empty() && set.validator.is_none() {
        let mut lines = vec![format!("there are no cases in {}", set.described())];
        lines.extend(set.warnings);
        return Err(lines.join("\n").into());
    }
    Ok(set)
}

/// A problem's folder in a collection, which may lack any of its files.
pub fn open_collected(folder: &Path) -> Result<TestSet, String> {
    if !folder.is_dir() {
        return Err(format!("{} is no folder, nor a link to one", files::shown(folder)));
    }
    match reader_of(folder) {
        Some(read) => read(folder),
        None if listing::entries(folder)?.iter().any(|entry| entry.is_dir()) => open_folder(folder),
        None => collected::read(folder),
    }
}

/// A file of cph's or of cargo-compete's, which may have no cases yet.
pub fn open_suite(path: &Path) -> Result<TestSet, String> {
    if path.extension().is_some_and(|extension| extension == "prob") {
        cph::read(path)
    } else {
        compete::read(path)
    }
}

fn reader_of(folder: &Path) -> Option<Reader> {
    PACKAGES.iter().find(|(mark, _)| folder.join(mark).exists()).map(|&(_, read)| read)
}

fn open_file(path: &Path) -> Result<TestSet, Error> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let shown = files::shown(path);
    let marks_package = PACKAGES.iter().any(|(mark, _)| path.ends_with(mark));
    match (extension.as_str(), path.parent()) {
        (_, Some(folder)) if marks_package => Ok(open_folder(folder)?),
        ("yml" | "yaml", _) => Ok(compete::read(path)?),
        ("prob", _) => Ok(cph::read(path)?),
        _ if listing::is_archive(path) => {
            Err(Error::Usage(format!("{shown} is an archive; unpack it, and name the folder")))
        }
        _ => Err(Error::Usage(format!(
            "{shown} is no test data that rico knows; \
             name a folder, a cargo-compete .yml file or a cph .prob file"
        ))),
    }
}

fn open_folder(folder: &Path) -> Result<TestSet, String> {
    if let Some(read) = reader_of(folder) {
        return read(folder);
    }
    if let Some(part) = part_of_package(folder)? {
        return Ok(part);
    }
    let entries = listing::entries(folder)?;
    if entries.iter().any(|entry| collected::is_mark(entry)) {
        return collected::read(folder);
    }
    // As an archive unpacks.
    if let [only] = &entries[..] {
        if let Some(read) = reader_of(only) {
            return read(only);
        }
    }
    let files = listing::all_below(folder, |inner| match reader_of(inner) {
        Some(_) => Err(listing::several_problems(folder, inner)),
        None => Ok(()),
    })?;
    plain::read(folder, &files)
}

/// A folder such as `data/secret` has its package's limits and checker, if its cases are the package's.
fn part_of_package(folder: &Path) -> Result<Option<TestSet>, String> {
    for above in folder.ancestors().skip(1).take(4) {
        let is_in_data =
            ["data", "tests", "in"].iter().any(|top| folder.starts_with(above.join(top)));
        let has_settings = PACKAGES.iter().any(|(mark, _)| above.join(mark).is_file());
        if let Some(read) = reader_of(above).filter(|_| is_in_data && has_settings) {
            let mut set = read(above)?;
            set.tests.retain(|test| test.path().map_or(true, |path| path.starts_with(folder)));
            return Ok((!set.tests.is_empty()).then_some(set));
        }
    }
    Ok(None)
}
