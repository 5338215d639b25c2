//! Finding the package, and where things are in it.

use super::{dependencies, manifest::Manifest, toml::Value};
use crate::base::{files, Diagnostic, Error};
use crate::bundle::{Crate, Dependencies};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub struct Package {
    pub root: PathBuf,
    pub edition: String,
    pub krate: Crate,
    /// The name of each `[[bin]]` that has a path.
    pub binaries: BTreeMap<PathBuf, String>,
    /// For a judge, as the manifest names it, the crates that it has.
    pub provided: Vec<(String, Vec<String>)>,
}

impl Package {
    /// The package that the calling script belongs to, or else the one around the current folder.
    pub fn current() -> Result<Self, Error> {
        let start = std::env::var_os("RICO_ROOT").map_or(".".into(), PathBuf::from);
        let hint = "there is no Cargo package here or above; go into one, or start one with `rico init DIR`";
        Package::around(&start)?.ok_or_else(|| Error::Usage(hint.into()))
    }

    pub fn around(path: &Path) -> Result<Option<Self>, Diagnostic> {
        let path = files::real(path).map_err(files::cannot("find", path))?;
        for root in path.ancestors().filter(|folder| folder.join("Cargo.toml").is_file()) {
            let manifest = Manifest::read(&root.join("Cargo.toml"))?;
            let Some(name) = manifest.text_at("package.name") else { continue };
            let library = root.join(manifest.text_at("lib.path").unwrap_or("src/lib.rs"));
            let version = manifest.text_at("package.version").unwrap_or("0.0.0");
            let krate = Crate {
                root: root.into(),
                library: library.exists().then_some(library),
                library_name: manifest.text_at("lib.name").unwrap_or(name).replace('-', "_"),
                features: manifest.default_features(),
                variables: Crate::cargo_variables(root, name, version),
                dependencies: Dependencies {
                    declared: manifest.dependency_keys(),
                    resolver: Some(dependencies::resolve),
                    ..Dependencies::default()
                },
                pastes_tabs: manifest.text_at("package.metadata.rico.paste-indent") == Some("tab"),
            };
            let edition = edition(root, &manifest).unwrap_or_else(|| "2015".into());
            return Ok(Some(Package {
                root: root.into(),
                edition,
                krate,
                binaries: binaries(root, &manifest),
                provided: provided(&manifest)?,
            }));
        }
        Ok(None)
    }

    pub fn inputs(&self, id: &str) -> PathBuf {
        self.root.join("inputs").join(id)
    }

    pub fn expected(&self, id: &str) -> PathBuf {
        self.root.join("expected").join(id)
    }

    pub fn submission(&self, id: &str) -> PathBuf {
        self.root.join("target").join("submit").join(format!("{id}.rs"))
    }

    /// A place for what the tool builds, caches or generates.
    pub fn work(&self, name: &str) -> PathBuf {
        self.root.join("target").join("rico").join(name)
    }

    /// The folder for temporary folders.
    pub fn scratch(&self) -> PathBuf {
        self.work("scratch")
    }
}

/// The package's own edition, or the one that it inherits from its workspace.
fn edition(root: &Path, manifest: &Manifest) -> Option<String> {
    if manifest.get("package.edition.workspace").is_none() {
        return manifest.text_at("package.edition").map(String::from);
    }
    root.ancestors().find_map(|folder| {
        let workspace = Manifest::read(&folder.join("Cargo.toml")).ok()?;
        workspace.text_at("workspace.package.edition").map(String::from)
    })
}

fn binaries(root: &Path, manifest: &Manifest) -> BTreeMap<PathBuf, String> {
    let mut binaries = BTreeMap::new();
    for section in manifest.sections.iter().filter(|section| section.name == "bin") {
        if let (Some(name), Some(path)) = (section.text("name"), section.text("path")) {
            binaries.insert(root.join(path).components().collect(), name.into());
        }
    }
    binaries
}

fn provided(manifest: &Manifest) -> Result<Vec<(String, Vec<String>)>, String> {
    const TABLE: &str = "package.metadata.rico.provided";
    let mut lists = Vec::new();
    for path in manifest.paths().iter().filter(|path| path.starts_with(TABLE)) {
        let (Some(judge), Some(Value::List(names))) =
            (path[TABLE.len()..].strip_prefix('.'), manifest.get(path))
        else {
            return Err(format!(
                "Cargo.toml: expected [{TABLE}] with a list for each judge, as in `atcoder = \
                 [\"proconio\"]`"
            ));
        };
        lists
            .push((judge.into(), names.iter().filter_map(Value::text).map(String::from).collect()));
    }
    Ok(lists)
}
