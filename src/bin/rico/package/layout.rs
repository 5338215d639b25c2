//! Finding the package, and where things are in it.

use super::compete::Compete;
use super::ids::Solution;
use super::walk::Found;
use super::workspace::{cache_in, home, is_top, target_in, top_above};
use super::{answers::Answers, carried, dependencies, manifest::Manifest, settings::Settings};
use crate::base::{cache::Cache, files, Diagnostic, Error};
use crate::bundle::{Crate, Dependencies};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub struct Package {
    pub name: String,
    pub root: PathBuf,
    /// The root of its workspace or its cargo-compete repository, or else its own. `target/` is there.
    pub home: PathBuf,
    /// Whether it is a mere folder of files, with no manifest.
    pub is_loose: bool,
    pub lock_file: PathBuf,
    pub edition: String,
    pub krate: Crate,
    /// The same, as a support program sees it.
    pub support_krate: Crate,
    /// The name of each `[[bin]]` that has a path, and of each target that cargo-compete lists.
    pub binaries: BTreeMap<PathBuf, String>,
    pub compete: Option<Compete>,
    pub settings: Settings,
    pub(super) solutions: OnceLock<Vec<Solution>>,
    pub(super) elsewhere: OnceLock<Found>,
}

impl Package {
    /// The package that the calling script belongs to, or else the one at the current folder.
    pub fn current() -> Result<Self, Error> {
        let start = std::env::var_os("RICO_ROOT").map_or(".".into(), PathBuf::from);
        Ok(Package::at(&files::real(&start).map_err(files::cannot("find", &start))?)?)
    }

    /// The package around a folder, or else the folder's loose files.
    pub fn at(folder: &Path) -> Result<Self, Diagnostic> {
        Package::around(folder)?.map_or_else(|| Package::loose(folder), Ok)
    }

    pub fn around(path: &Path) -> Result<Option<Self>, Diagnostic> {
        let path = files::real(path).map_err(files::cannot("find", path))?;
        let Some(root) = path.ancestors().find(|folder| is_top(folder)) else { return Ok(None) };
        let manifest = root.join("Cargo.toml");
        if !manifest.is_file() {
            return Ok(None);
        }
        Package::of(&Manifest::read(&manifest)?)
    }

    /// A folder in no package. It may be in a workspace, or beside cargo-compete's contests.
    pub(super) fn loose(root: &Path) -> Result<Self, Diagnostic> {
        let home = top_above(root);
        let mut settings =
            Settings { pastes_tabs: true, takes_any_edition: true, ..Settings::default() };
        if home.join("Cargo.toml").is_file() {
            let manifest = Manifest::read(&home.join("Cargo.toml"))?;
            settings.read(&manifest, "workspace")?;
            // Above loose files, it may hold nothing but these settings.
            if manifest.text_at("package.name").is_none() {
                settings.read(&manifest, "package")?;
            }
        }
        let library = Cache::within(&home.join("target").join("rico")).path(carried::key());
        let krate = || Crate {
            root: root.into(),
            library: Some(library.join("src").join("lib.rs")),
            library_name: carried::LIBRARY.into(),
            pastes_tabs: settings.pastes_tabs,
            ..Crate::default()
        };
        Ok(Package {
            name: files::name_of(root).into(),
            root: root.into(),
            home: home.into(),
            is_loose: true,
            lock_file: home.join("Cargo.lock"),
            edition: "2021".into(),
            krate: krate(),
            support_krate: krate(),
            binaries: BTreeMap::new(),
            compete: None,
            settings,
            solutions: OnceLock::new(),
            elsewhere: OnceLock::new(),
        })
    }

    /// `None` for a workspace that has no package of its own.
    pub(super) fn of(manifest: &Manifest) -> Result<Option<Self>, Diagnostic> {
        let Some(name) = manifest.text_at("package.name") else { return Ok(None) };
        let root = manifest.folder();
        let outer = manifest.outer_workspace()?;
        let workspace = outer.as_ref().unwrap_or(manifest);
        let mut settings = Settings::default();
        settings.read(workspace, "workspace")?;
        settings.read(manifest, "package")?;
        let inherited = |key: &str| match manifest.get(&format!("package.{key}.workspace")) {
            Some(_) => workspace.text_at(&format!("workspace.package.{key}")),
            None => manifest.text_at(&format!("package.{key}")),
        };
        let asked = settings.features.clone().unwrap_or(vec!["default".into()]);
        for feature in asked.iter().filter(|&feature| feature != "default") {
            if manifest.features_from(std::slice::from_ref(feature)).is_empty() {
                let file = files::shown(&manifest.path);
                let lack =
                    format!("{file}: rico's `features` lists `{feature}`, which the package lacks");
                // A workspace's list may be meant for only some of its members.
                if outer.is_none() || manifest.get("package.metadata.rico.features").is_some() {
                    return Err(lack.into());
                }
                settings.warnings.push(lack);
            }
        }
        let library = root.join(manifest.text_at("lib.path").unwrap_or("src/lib.rs"));
        let declared = manifest.dependency_keys();
        let krate = |resolver| Crate {
            root: root.into(),
            library: library.exists().then(|| library.clone()),
            library_name: manifest.text_at("lib.name").unwrap_or(name).replace('-', "_"),
            features: manifest.features_from(&asked),
            variables: Crate::cargo_variables(root, name, inherited("version").unwrap_or("0.0.0")),
            dependencies: Dependencies {
                declared: declared.clone(),
                resolver: Some(resolver),
                ..Dependencies::default()
            },
            pastes_tabs: settings.pastes_tabs,
        };
        let compete = Compete::of(manifest);
        let mut binaries = binaries(root, manifest);
        for (path, task) in compete.iter().flat_map(|compete| &compete.tasks) {
            binaries.insert(path.clone(), task.name.clone());
        }
        Ok(Some(Package {
            name: name.into(),
            root: root.into(),
            home: home(workspace, compete.as_ref()),
            is_loose: false,
            lock_file: workspace.folder().join("Cargo.lock"),
            edition: inherited("edition").unwrap_or("2015").into(),
            krate: krate(dependencies::of_solution),
            support_krate: krate(dependencies::of_support),
            binaries,
            compete,
            settings,
            solutions: OnceLock::new(),
            elsewhere: OnceLock::new(),
        }))
    }

    /// The manifests and settings that cargo read when it was last asked about the dependencies.
    pub fn files_behind_dependencies(&self) -> impl Iterator<Item = PathBuf> {
        Answers::files_behind(&self.root).into_iter()
    }

    pub fn workspace_root(&self) -> &Path {
        match self.lock_file.parent() {
            Some(folder) if !self.is_loose => folder,
            _ => &self.root,
        }
    }

    pub fn inputs(&self, id: &str) -> PathBuf {
        self.root.join("inputs").join(id)
    }

    pub fn expected(&self, id: &str) -> PathBuf {
        self.root.join("expected").join(id)
    }

    /// The way from `home` to the package: empty, unless it shares that with others.
    pub fn member_path(&self) -> &Path {
        self.root
            .strip_prefix(&self.home)
            .unwrap_or(self.root.file_name().unwrap_or_default().as_ref())
    }

    pub fn submission(&self, id: &str) -> PathBuf {
        // A member that has pastes in a `target/` of its own keeps them fresh there.
        let mut folder = self.root.join("target").join("submit");
        if !folder.is_dir() {
            folder = target_in(&self.home).join("submit").join(self.member_path());
        }
        folder.join(format!("{id}.rs"))
    }

    /// A place for what the tool builds, caches or generates for this package.
    pub fn work(&self, name: &str) -> PathBuf {
        if self.root == self.home {
            return self.shared_work(name);
        }
        self.shared_work("members").join(self.member_path()).join(name)
    }

    /// As [`Package::work`], for what all the packages of a repository can share.
    pub fn shared_work(&self, name: &str) -> PathBuf {
        target_in(&self.home).join("rico").join(name)
    }

    pub fn cache(&self) -> Cache {
        cache_in(&self.home)
    }

    /// The folder for temporary folders.
    pub fn scratch(&self) -> PathBuf {
        self.shared_work("scratch")
    }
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
