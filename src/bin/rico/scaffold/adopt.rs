//! Moving into a package that exists. The library becomes a crate beside it, and one line of its
//! manifest names that; so the package keeps its own name and library, and plain cargo works too.

use super::carried::{self, Record, Share, RECORD};
use super::starter::{self, PACKAGE_SETTINGS};
use crate::base::{files, json, scratch::Lock, text::count, Error};
use crate::package::{cargo, carried::LIBRARY, Manifest, Package};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Where the library goes: the first that the user has not taken.
const FOLDERS: [&str; 2] = ["ricochet", "ricochet-library"];

/// Adds what is missing, and returns a line about each thing added or passed over.
pub fn adopt(package: &Package) -> Result<Vec<String>, Error> {
    let root = &package.root;
    let tools = Share::Tools.files()?;
    let mut report = Vec::new();
    if package.krate.library_name == LIBRARY && package.krate.library.is_some() {
        let is_ricos = ["src/io/mod.rs", RECORD].iter().any(|file| root.join(file).exists());
        if is_ricos {
            return Ok(report);
        }
        return Err(Error::Usage(format!(
            "this package's own library is called `{LIBRARY}`, so it cannot depend on rico's; \
             give it another `name` under [lib] first"
        )));
    }
    let new_entry = add_library(
        package,
        package.compete.as_ref().map_or(root, |_| &package.home),
        &mut report,
    )?;
    // With a record there, the tools were added before, and one that is missing was removed.
    if !files::exists(&root.join(RECORD)) {
        let mut own = Vec::new();
        for (name, bytes) in tools {
            let path = root.join(name);
            if carried::create(&path, bytes)? || std::fs::read(&path).is_ok_and(|old| old == bytes)
            {
                report.push(format!("added {}", files::shown(&path)));
                own.push((name, bytes));
            } else {
                report.push(format!("kept your own {}", files::shown(&path)));
            }
        }
        files::create(&root.join(RECORD), Record::of(&own).text())?;
        report
            .push(format!("added {}, which `rico update` reads", files::shown(&root.join(RECORD))));
        report.extend(starter::tell_git(root, false)?);
        carried::note_tool(root)?;
    }
    // Last, so that cargo works at every moment, and an interrupted run can be repeated.
    if let Some(entry) = new_entry {
        if depend(package, &entry)? {
            report.push(format!("added to {}: {entry}", files::shown(&root.join("Cargo.toml"))));
        }
    }
    Ok(report)
}

/// Moves into a workspace or a cargo-compete repository from its top: one copy of the library, and
/// a line in the manifest of each of these packages.
pub fn adopt_all(top: &Path, packages: &[Arc<Package>]) -> Result<Vec<String>, Error> {
    let mut report = Vec::new();
    let mut changed = 0;
    for package in packages {
        if let Some(entry) = add_library(package, top, &mut report)? {
            changed += usize::from(depend(package, &entry)?);
        }
    }
    if changed > 0 {
        report.push(format!(
            "added `{LIBRARY}` to the dependencies of {}",
            count(changed, "package")
        ));
    }
    Ok(report)
}

/// Writes the library into a folder of `parent`, unless there is a copy to share.
/// Returns the line that the package's manifest lacks, if it does.
fn add_library(
    package: &Package,
    parent: &Path,
    report: &mut Vec<String>,
) -> Result<Option<String>, Error> {
    if package.krate.dependencies.declared.iter().any(|key| key == LIBRARY) {
        return Ok(None);
    }
    let root = &package.root;
    let mut at_top = FOLDERS.iter().map(|name| package.home.join(name));
    let is_whole =
        |folder: &PathBuf| [RECORD, "Cargo.toml"].iter().all(|it| folder.join(it).is_file());
    let shared = match at_top.find(is_whole) {
        None => copy_in_workspace(root)?,
        found => found,
    };
    let folder = shared.clone().map_or_else(|| free_folder(parent), Ok)?;
    let entry = format!("{LIBRARY} = {{ path = {} }}", json::string(&relative(root, &folder)));
    // A manifest that cannot take it is refused before anything is written.
    with_dependency(&Manifest::read(&root.join("Cargo.toml"))?, &entry)?;
    if shared.is_none() {
        write_library(&folder)?;
        report.push(format!("added {}: the library, as a crate of its own", files::shown(&folder)));
    }
    Ok(Some(entry))
}

/// Returns whether the line was added: another run may have done so since.
fn depend(package: &Package, entry: &str) -> Result<bool, Error> {
    let _lock = Lock::acquire(package.work("manifest.lock"))?;
    let manifest = Manifest::read(&package.root.join("Cargo.toml"))?;
    if manifest.dependency_keys().iter().any(|key| key == LIBRARY) {
        return Ok(false);
    }
    files::replace(&manifest.path, with_dependency(&manifest, entry)?)?;
    Ok(true)
}

/// A workspace can have only one package of a name, so its members share the first copy.
fn copy_in_workspace(root: &Path) -> Result<Option<PathBuf>, Error> {
    let metadata = cargo::parse(&cargo::metadata(root, &["--no-deps", "--offline"])?)?;
    let copy = metadata
        .get("packages")
        .items()
        .iter()
        .find(|member| member.get("name").text() == Some(LIBRARY));
    let Some(manifest) = copy.and_then(|member| member.get("manifest_path").text()) else {
        return Ok(None);
    };
    let folder = Path::new(manifest).with_file_name("");
    let folder = files::real(&folder).map_err(files::cannot("find", &folder))?;
    if folder == root {
        return Err(Error::Usage(format!(
            "this package is itself called `{LIBRARY}`, so it cannot depend on the library; \
             rename it first"
        )));
    }
    Ok(Some(folder))
}

fn free_folder(root: &Path) -> Result<PathBuf, Error> {
    let is_free = |folder: &PathBuf| {
        let holds_only_litter = files::entries(folder).is_ok_and(|entries| {
            entries.iter().all(|entry| files::maker_of_draft(entry).is_some())
        });
        holds_only_litter || folder.join(RECORD).is_file()
    };
    let folder = FOLDERS.iter().map(|name| root.join(name)).find(is_free);
    folder.ok_or(Error::Usage(format!(
        "both {} and {} are taken, so the library has no place",
        FOLDERS[0], FOLDERS[1]
    )))
}

fn write_library(folder: &Path) -> Result<(), Error> {
    let library = Share::Library.files()?;
    files::create(&folder.join(RECORD), Record::of(&library).text())?;
    for (name, bytes) in library {
        carried::create(&folder.join(name), bytes)?;
    }
    let version = env!("CARGO_PKG_VERSION");
    files::create(
        &folder.join("Cargo.toml"),
        format!("[package]\nname = \"{LIBRARY}\"\nversion = \"{version}\"\n{PACKAGE_SETTINGS}"),
    )?;
    Ok(())
}

fn relative(from: &Path, to: &Path) -> String {
    let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    let ups = from.iter().skip(shared).map(|_| "..".into());
    ups.chain(to.iter().skip(shared).map(|part| part.to_string_lossy()))
        .collect::<Vec<_>>()
        .join("/")
}

fn with_dependency(manifest: &Manifest, entry: &str) -> Result<String, Error> {
    let mut text = manifest.text.clone();
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    if let Some(section) = manifest.sections.iter().find(|section| section.name == "dependencies") {
        let rest_of_line = text[section.span.end..].lines().next().map_or(0, str::len);
        text.insert_str(section.span.end + rest_of_line, &format!("{newline}{entry}"));
        return Ok(text);
    }
    if manifest.sections[0].entries.iter().any(|(key, _)| key.starts_with("dependencies")) {
        return Err(Error::Usage(
            "Cargo.toml has its dependencies inline, which cannot be added to; \
             write them as a `[dependencies]` table"
                .into(),
        ));
    }
    if !text.ends_with('\n') {
        text += newline;
    }
    Ok(format!("{text}{newline}[dependencies]{newline}{entry}{newline}"))
}
