//! What cargo says of a package. It is kept until a file changes that cargo read for it, since asking
//! takes longer than bundling does.

use super::{cargo, features, workspace};
use crate::base::{digest, files, json::Json};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// What judges mostly run. Naming it spares fetching the crates for other systems.
const PLATFORM: &str = "x86_64-unknown-linux-gnu";

pub struct Answers {
    pub metadata: Json,
    /// The features in a binary's build, and in an example's, as [`features`] reads them.
    pub of_binary: String,
    pub of_example: String,
}

impl Answers {
    /// `features` are all of the package's own that are on.
    pub fn about(root: &Path, features: &[String]) -> Result<Self, String> {
        if let Some((stamp, answers)) = Answers::kept(root) {
            if stamp == answers.stamp(root) {
                return Ok(answers);
            }
        }
        let features = features.join(",");
        let choice = ["--no-default-features", "--features", &features];
        let text =
            cargo::metadata(root, &[&["--filter-platform", PLATFORM], &choice[..]].concat())?;
        let mut metadata = cargo::parse(&text)?;
        drop_other_members(&mut metadata);
        let text = metadata.to_string();
        let own = metadata.get("resolve").get("root").text().unwrap_or_default();
        let tree = |edges| {
            features::ask(
                root,
                own,
                &[&["--target", PLATFORM, "--edges", edges], &choice[..]].concat(),
            )
        };
        let (of_binary, of_example) =
            (tree("normal,no-proc-macro")?, tree("normal,dev,no-proc-macro")?);
        let answers = Answers { metadata, of_binary, of_example };
        let parts = [&answers.stamp(root), &text, &answers.of_binary, &answers.of_example];
        let _ = files::replace(&cache(root), parts.map(String::as_str).join("\0"));
        Ok(answers)
    }

    fn kept(root: &Path) -> Option<(String, Self)> {
        let kept = std::fs::read_to_string(cache(root)).ok()?;
        let [stamp, metadata, of_binary, of_example] = kept.split('\0').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let metadata = cargo::parse(metadata).ok()?;
        Some((
            stamp.into(),
            Answers { metadata, of_binary: of_binary.into(), of_example: of_example.into() },
        ))
    }

    /// The files that cargo's last answer rests on, whether or not they are there.
    pub fn files_behind(root: &Path) -> BTreeSet<PathBuf> {
        Answers::kept(root).map_or(BTreeSet::new(), |(_, answers)| answers.files(root))
    }

    fn files(&self, root: &Path) -> BTreeSet<PathBuf> {
        let mut paths = BTreeSet::new();
        for folder in root.ancestors() {
            let names = ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", ".cargo/config"];
            paths.extend(names.map(|name| folder.join(name)));
        }
        // A crate from a registry or from git changes only with the lock file.
        let packages = self.metadata.get("packages").items().iter();
        for package in packages.filter(|package| package.get("source").text().is_none()) {
            let manifest = Path::new(package.get("manifest_path").text().unwrap_or_default());
            paths.insert(manifest.with_file_name("build.rs"));
            // Any of these may be the workspace that it inherits from.
            paths.extend(manifest.ancestors().skip(1).map(|folder| folder.join("Cargo.toml")));
        }
        paths
    }

    fn stamp(&self, root: &Path) -> String {
        let contents: Vec<_> =
            self.files(root).iter().map(|path| std::fs::read(path).ok().map(digest)).collect();
        // A registry's sources may have been cleared away.
        let manifests = self
            .metadata
            .get("packages")
            .items()
            .iter()
            .map(|package| package.get("manifest_path"));
        let are_there = manifests.filter_map(Json::text).all(|path| Path::new(path).exists());
        format!("{:016x}", digest(format!("{root:?} {are_there} {contents:?}")))
    }
}

/// Cargo tells of the whole workspace, which may be hundreds of contests. Only the package and what
/// it depends on are kept, since this is read at every build.
fn drop_other_members(metadata: &mut Json) {
    let nodes = metadata.get("resolve").get("nodes").items();
    let mut pending = Vec::from_iter(metadata.get("resolve").get("root").text());
    let mut reached = BTreeSet::new();
    while let Some(id) = pending.pop() {
        if reached.insert(id.to_owned()) {
            let node = nodes.iter().find(|node| node.get("id").text() == Some(id));
            let used = node.into_iter().flat_map(|node| node.get("deps").items());
            pending.extend(used.filter_map(|used| used.get("pkg").text()));
        }
    }
    let keep_reached = |list: Option<&mut Json>| {
        if let Some(Json::List(items)) = list {
            items.retain(|item| item.get("id").text().is_some_and(|id| reached.contains(id)));
        }
    };
    keep_reached(metadata.get_mut("packages"));
    keep_reached(metadata.get_mut("resolve").and_then(|resolve| resolve.get_mut("nodes")));
}

fn cache(root: &Path) -> PathBuf {
    let home = workspace::home_of(root).unwrap_or(root.into());

    workspace::cache_in(&home).path(&format!("what cargo says of {root:?}"))
}
