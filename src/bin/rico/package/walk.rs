//! The sources and the packages below a folder, wherever people keep them.

use crate::base::files;
use std::path::{Path, PathBuf};

/// Folders that hold no solutions, and may hold very many files.
const BARREN: [&str; 9] = [
    "target",
    "inputs",
    "expected",
    "testcases",
    "tests",
    "benches",
    "templates",
    "vendor",
    "node_modules",
];

/// Files that have a `main`, and would often be the ones saved last.
const NO_SOLUTIONS: [&str; 7] =
    ["build", "template", "paste", "bundle", "bundled", "submit", "submission"];

#[derive(Default)]
pub struct Found {
    pub sources: Vec<PathBuf>,
    /// Their own folders are not entered.
    pub packages: Vec<PathBuf>,
}

/// Looks in `root`, and in up to `depth` levels of folders below it but for the `skipped` ones.
pub fn below(root: &Path, depth: usize, skipped: &[PathBuf]) -> Found {
    let mut found = Found::default();
    let mut pending = vec![(root.to_owned(), 0)];
    while let Some((folder, level)) = pending.pop() {
        if level > 0 && folder.join("Cargo.toml").is_file() {
            found.packages.push(folder);
            continue;
        }
        // A module's folder is part of a library.
        if level > 0 && folder.join("mod.rs").is_file() {
            continue;
        }
        for entry in std::fs::read_dir(&folder).into_iter().flatten().flatten() {
            let path = entry.path();
            if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                if files::stem(&path, "rs").is_some_and(|name| !NO_SOLUTIONS.contains(&name)) {
                    found.sources.push(path);
                }
            } else if level < depth && !is_barren(&path) && !skipped.contains(&path) {
                pending.push((path, level + 1));
            }
        }
    }
    found.sources.sort();
    found.packages.sort();
    found
}

fn is_barren(folder: &Path) -> bool {
    let name = files::name_of(folder);
    name.starts_with('.') || BARREN.contains(&&*name) || folder.ends_with("bins/support")
}

/// The packages at any usual depth below a folder.
pub fn packages_below(root: &Path) -> Vec<PathBuf> {
    below(root, 8, &[]).packages
}

/// Tells a solution from a module that lies beside one. Outside a library, a file that exports
/// nothing and calls a macro at its top level has its `main` from that.
pub fn has_main(path: &Path, is_in_library: bool) -> bool {
    let text = String::from_utf8_lossy(&std::fs::read(path).unwrap_or_default()).into_owned();
    let is_written = text.match_indices("fn main").any(|(at, found)| {
        let line = text[..at].rsplit('\n').next().unwrap_or_default();
        text[at + found.len()..].trim_start().starts_with('(')
            && !line.trim_start().starts_with("//")
    });
    let exports = || text.lines().any(|line| line.starts_with("pub") || line.starts_with("impl"));
    is_written || (!is_in_library && text.lines().any(is_macro_call) && !exports())
}

fn is_macro_call(line: &str) -> bool {
    let Some((path, _)) = line.split_once('!') else { return false };
    let is_path = path.chars().all(|letter| letter.is_alphanumeric() || "_:".contains(letter));
    is_path && !["", "macro_rules", "thread_local"].contains(&path)
}
