//! The features that cargo turns on in each dependency when it builds a binary.
//!
//! `cargo metadata` gives their union over tests, build scripts and the whole workspace, so
//! `cargo tree` is asked instead.

use super::cargo;
use std::path::Path;

/// A line for each crate, as in `name v1.0.0 (origin)|one,two`.
pub fn ask(root: &Path, package_id: &str, flags: &[&str]) -> Result<String, String> {
    let mut command = cargo::command(root);
    command.args(["tree", "--prefix", "none", "--color", "never", "--format", "{p}|{f}"]);
    // In a workspace's root, cargo would take its default members.
    command.args(["--package", &specification(package_id)]).args(flags);
    cargo::output_of(&mut command)
}

/// Before cargo 1.77 an id is `name version (path+URL)`, which `--package` does not take.
fn specification(package_id: &str) -> String {
    match package_id.split_once(" (path+") {
        Some((name_and_version, url)) => {
            format!("{}#{}", url.trim_end_matches(')'), name_and_version.replace(' ', "@"))
        }
        None => package_id.into(),
    }
}

/// `None` for a crate that such a build does not have.
pub fn of(tree: &str, name: &str, version: &str) -> Option<Vec<String>> {
    let is_about_it =
        |line: &&str| line.split([' ', '|']).take(2).eq([name, &format!("v{version}")]);
    let (_, list) = tree.lines().find(is_about_it)?.rsplit_once('|')?;
    let features = list.trim_end_matches(" (*)").split(',');
    Some(features.filter(|feature| !feature.is_empty()).map(String::from).collect())
}
