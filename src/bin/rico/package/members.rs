//! The packages that a command sees from the top of a repository.

use super::{layout::Package, manifest::Manifest, walk};
use crate::base::{parallel, terminal};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How far to look below a folder that is in no package. It may be somebody's whole home.
const LOOSE_DEPTH: usize = 4;

impl Package {
    /// This package, and those below it that share its workspace or its `compete.toml`. Below a
    /// folder that is no package, every package and every folder of loose files counts.
    pub fn with_members(self: &Arc<Self>) -> Vec<Arc<Package>> {
        let mut all = vec![self.clone()];
        if self.is_loose {
            let collections: Vec<_> = self.settings.collections.values().cloned().collect();
            let found = walk::below(&self.root, LOOSE_DEPTH, &collections);
            let folders: BTreeSet<_> = found.sources.iter().flat_map(|it| it.parent()).collect();
            for folder in folders.into_iter().filter(|&folder| folder != self.root) {
                all.extend(Package::loose(folder).ok().map(Arc::new));
            }
            all.extend(all_at(&found.packages, None));
        } else {
            all.extend(all_at(&self.elsewhere().packages, Some(&self.home)));
        }
        all
    }
}

fn all_at(folders: &[PathBuf], home: Option<&Path>) -> Vec<Arc<Package>> {
    if folders.is_empty() {
        return Vec::new();
    }
    parallel::map("reading packages", folders, |folder| at(folder, home)).concat()
}

/// The package in a folder with its members, unless it has another home than the one asked for.
fn at(folder: &Path, home: Option<&Path>) -> Vec<Arc<Package>> {
    let read = Manifest::read(&folder.join("Cargo.toml"))
        .and_then(|manifest| Package::of(&manifest)?.map_or_else(|| Package::loose(folder), Ok));
    match read {
        Ok(package) if home.map_or(true, |home| package.home == home) => {
            // They are wanted next, and this thread is one of several.
            package.solutions();
            Arc::new(package).with_members()
        }
        Ok(_) => Vec::new(),
        Err(fault) => {
            terminal::warning(&format!("a package is passed over: {fault}"));
            Vec::new()
        }
    }
}
