//! What the bundler needs to know of a package.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

#[derive(Debug, Default)]
pub struct Crate {
    pub root: PathBuf,
    /// The library's root file, if there is one.
    pub library: Option<PathBuf>,
    pub library_name: String,
    /// The features that are on by default.
    pub features: Vec<String>,
    /// What cargo would give `env!`.
    pub variables: Vec<(String, String)>,
    /// Whether a paste indents the library with a tab for every four spaces, which saves a tenth of it.
    pub pastes_tabs: bool,
    pub dependencies: Dependencies,
}

/// A package's dependencies, which are looked up only once some source may be naming one.
#[derive(Debug, Default)]
pub struct Dependencies {
    /// Their keys in the manifest, with `_` for `-`. A library may have another name than its key.
    pub declared: Vec<String>,
    pub resolver: Option<Lookup>,
    pub resolved: OnceLock<Result<Resolved, String>>,
}

/// Finds the sources of a package's dependencies.
pub type Lookup = fn(&Crate) -> Result<Resolved, String>;

/// The name under which a crate knows another, and that one's place in [`Resolved::packages`].
pub type Use = (String, usize);

#[derive(Debug)]
pub struct Resolved {
    pub direct: Vec<Use>,
    /// Each comes before those that it uses.
    pub packages: Vec<Dependency>,
}

#[derive(Debug)]
pub struct Dependency {
    pub krate: Crate,
    /// Whether it is from crates.io.
    pub is_published: bool,
    pub name: String,
    pub version: String,
    pub edition: String,
    pub licence: Option<String>,
    pub is_proc_macro: bool,
    pub build_script: Option<PathBuf>,
    pub uses: Vec<Use>,
}

impl Dependency {
    /// Whether a user would mean this crate by `name`: the package's or the library's.
    pub fn is_called(&self, name: &str) -> bool {
        [&self.name, &self.krate.library_name]
            .iter()
            .any(|own| own.replace('-', "_") == name.replace('-', "_"))
    }
}

impl Crate {
    /// `None` if the package has no dependencies.
    pub fn resolve(&self) -> Option<&Result<Resolved, String>> {
        if self.dependencies.declared.is_empty() {
            return None;
        }
        let resolver = self.dependencies.resolver?;
        Some(self.dependencies.resolved.get_or_init(|| resolver(self)))
    }

    pub fn cargo_variables(root: &Path, name: &str, version: &str) -> Vec<(String, String)> {
        let root = root.to_string_lossy();
        let variables = [
            ("CARGO_MANIFEST_DIR", &*root),
            ("CARGO_PKG_NAME", name),
            ("CARGO_PKG_VERSION", version),
        ];
        variables.iter().map(|&(key, value)| (key.into(), value.into())).collect()
    }

    /// The cache of the repository that the package is in: where the tool has worked, or else beside
    /// the outermost manifest.
    pub(super) fn cache_folder(&self) -> Option<PathBuf> {
        let work = |home: &Path| home.join("target").join("rico");
        let homes = || self.root.ancestors();
        let home = homes()
            .find(|home| work(home).is_dir())
            .or_else(|| homes().filter(|home| home.join("Cargo.toml").is_file()).last())?;
        Some(work(home).join("cache"))
    }

    pub(super) fn variable(&self, name: &str) -> Option<String> {
        self.variables.iter().find(|(known, _)| known == name).map(|(_, value)| value.clone())
    }
}
