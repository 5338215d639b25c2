//! The Cargo package that the tool works on, and where things are in it.

mod manifest;
mod toml;

pub use manifest::Manifest;
pub use toml::{Section, Value};

use crate::base::{files, text::natural_key, Error};
use crate::bundle::Crate;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Package {
    pub root: PathBuf,
    pub edition: String,
    pub krate: Crate,
}

impl Package {
    /// The package that the calling script belongs to, or else the one around the current folder.
    pub fn current() -> Result<Self, Error> {
        let start = std::env::var_os("RICO_ROOT").map_or(".".into(), PathBuf::from);
        let hint = "there is no Cargo package here or above; go into one, or start one with `rico init DIR`";
        Package::around(&start)?.ok_or_else(|| Error::Usage(hint.into()))
    }

    pub fn around(path: &Path) -> Result<Option<Self>, String> {
        let path = path.canonicalize().map_err(files::cannot("find", path))?;
        for root in path.ancestors().filter(|folder| folder.join("Cargo.toml").is_file()) {
            let manifest = Manifest::read(&root.join("Cargo.toml"))?;
            let Some(name) = manifest.text_at("package.name") else { continue };
            let of_workspace = |folder: &Path| {
                Manifest::read(&folder.join("Cargo.toml"))
                    .ok()?
                    .text_at("workspace.package.edition")
                    .map(String::from)
            };
            let edition = match manifest.get("package.edition.workspace") {
                Some(_) => root.ancestors().find_map(of_workspace),
                None => manifest.text_at("package.edition").map(String::from),
            };
            let library = root.join(manifest.text_at("lib.path").unwrap_or("src/lib.rs"));
            let variables = [
                ("CARGO_MANIFEST_DIR", &*root.to_string_lossy()),
                ("CARGO_PKG_NAME", name),
                ("CARGO_PKG_VERSION", manifest.text_at("package.version").unwrap_or("0.0.0")),
            ]
            .map(|(key, value)| (key.into(), value.into()));
            let krate = Crate {
                root: root.into(),
                library: Some(library).filter(|file| file.exists()),
                library_name: manifest.text_at("lib.name").unwrap_or(name).replace('-', "_"),
                features: manifest.default_features(),
                variables: variables.into(),
            };
            return Ok(Some(Package {
                root: root.into(),
                edition: edition.unwrap_or_else(|| "2015".into()),
                krate,
            }));
        }
        Ok(None)
    }

    pub fn solution(&self, id: &str) -> PathBuf {
        self.root.join("bins").join(format!("{id}.rs"))
    }

    pub fn support(&self, name: &str) -> PathBuf {
        self.root.join("bins").join("support").join(format!("{name}.rs"))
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

    /// The folder for temporary folders, cleared of those that killed runs left.
    pub fn scratch(&self) -> PathBuf {
        let scratch = self.work("scratch");
        for old in files::entries(&scratch).unwrap_or_default() {
            if files::age(&old) > Duration::from_secs(24 * 3600) {
                let _ = std::fs::remove_dir_all(old);
            }
        }
        scratch
    }

    /// Every problem, in natural order.
    pub fn ids(&self) -> Result<Vec<String>, String> {
        rust_files(&self.root.join("bins"))
    }

    pub fn support_names(&self) -> Vec<String> {
        rust_files(&self.root.join("bins").join("support")).unwrap_or_default()
    }
}

fn rust_files(folder: &Path) -> Result<Vec<String>, String> {
    let entries = files::entries(folder)?;
    let mut names: Vec<String> =
        entries.iter().filter_map(|path| files::stem(path, "rs")).map(String::from).collect();
    names.sort_by_cached_key(|name| natural_key(name));
    Ok(names)
}
