//! Finding the package, and where things are in it.

use super::manifest::Manifest;
use crate::base::text::{natural_key, suggestion};
use crate::base::{files, Diagnostic, Error};
use crate::bundle::Crate;
use std::path::{Path, PathBuf};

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

    pub fn around(path: &Path) -> Result<Option<Self>, Diagnostic> {
        let path = path.canonicalize().map_err(files::cannot("find", path))?;
        for root in path.ancestors().filter(|folder| folder.join("Cargo.toml").is_file()) {
            let manifest = Manifest::read(&root.join("Cargo.toml"))?;
            let Some(name) = manifest.text_at("package.name") else { continue };
            let library = root.join(manifest.text_at("lib.path").unwrap_or("src/lib.rs"));
            let variables = [
                ("CARGO_MANIFEST_DIR", &*root.to_string_lossy()),
                ("CARGO_PKG_NAME", name),
                ("CARGO_PKG_VERSION", manifest.text_at("package.version").unwrap_or("0.0.0")),
            ]
            .map(|(key, value)| (key.into(), value.into()));
            let krate = Crate {
                root: root.into(),
                library: library.exists().then_some(library),
                library_name: manifest.text_at("lib.name").unwrap_or(name).replace('-', "_"),
                features: manifest.default_features(),
                variables: variables.into(),
                pastes_tabs: manifest.text_at("package.metadata.rico.paste-indent") == Some("tab"),
            };
            let edition = edition(root, &manifest).unwrap_or_else(|| "2015".into());
            return Ok(Some(Package { root: root.into(), edition, krate }));
        }
        Ok(None)
    }

    pub fn solution(&self, id: &str) -> PathBuf {
        self.root.join("bins").join(format!("{id}.rs"))
    }

    /// The file of a support program: `NAME.rs` in `bins/support/`, else in one family's folder there.
    pub fn support(&self, name: &str) -> Result<PathBuf, String> {
        let flat = self.support_folder().join(format!("{name}.rs"));
        if flat.is_file() {
            return Ok(flat);
        }
        let mut found = self.families();
        for path in &mut found {
            path.push(format!("{name}.rs"));
        }
        found.retain(|path| path.is_file());
        match &found[..] {
            [path] => Ok(path.clone()),
            [] => Err(format!(
                "is missing (no file {}){}",
                files::shown(&flat),
                suggestion(name, self.support_names())
            )),
            [one, other, ..] => Err(format!(
                "is both {} and {}; write it as `FOLDER/{name}`",
                files::shown(one),
                files::shown(other)
            )),
        }
    }

    fn support_folder(&self) -> PathBuf {
        self.root.join("bins").join("support")
    }

    fn families(&self) -> Vec<PathBuf> {
        let mut folders = files::entries(&self.support_folder()).unwrap_or_default();
        folders.retain(|path| path.is_dir());
        folders.sort();
        folders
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

    /// Every problem, in natural order.
    pub fn ids(&self) -> Result<Vec<String>, String> {
        rust_files(&self.root.join("bins"))
    }

    fn support_names(&self) -> Vec<String> {
        let folders = [self.support_folder()].into_iter().chain(self.families());
        folders.flat_map(|folder| rust_files(&folder).unwrap_or_default()).collect()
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

fn rust_files(folder: &Path) -> Result<Vec<String>, String> {
    let entries = files::entries(folder)?;
    let mut names: Vec<String> =
        entries.iter().filter_map(|path| files::stem(path, "rs")).map(String::from).collect();
    names.sort_by_cached_key(|name| natural_key(name));
    Ok(names)
}
