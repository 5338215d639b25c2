//! The files of somebody else's folder, which may be huge or hold a loop of links.

use crate::base::files::{self, cannot};
use crate::problem::Language;
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

const MAX_ENTRIES: usize = 100_000;
const MAX_DEPTH: usize = 12;
/// How many unused files are named one by one.
const NAMED: usize = 10;

/// A folder's entries in the order of their names, without what editors and systems leave.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let mut entries = Vec::new();
    for entry in std::fs::read_dir(folder).map_err(cannot("list", folder))? {
        let path = entry.map_err(cannot("list", folder))?.path();
        if !is_ignored(&path) {
            entries.push(path);
        }
        if entries.len() > MAX_ENTRIES {
            return Err(too_many(folder));
        }
    }
    entries.sort();
    Ok(entries)
}

/// A hidden `.1.in` is kept, to be named in a warning.
fn is_ignored(path: &Path) -> bool {
    let name = files::name_of(path);
    let has_extension =
        [".in", ".out", ".gen", ".prob"].iter().any(|extension| name.ends_with(extension));
    name == "__MACOSX" || name.starts_with("._") || (files::is_litter(path) && !has_extension)
}

fn too_many(folder: &Path) -> String {
    format!(
        "{} holds over {MAX_ENTRIES} files; name the folder of one problem's tests",
        files::shown(folder)
    )
}

/// Every file in and below a folder. `visit` sees each folder below it first, and may refuse it.
pub fn all_below(
    root: &Path,
    visit: impl Fn(&Path) -> Result<(), String>,
) -> Result<BTreeSet<PathBuf>, String> {
    let mut found = BTreeSet::new();
    let mut seen = 0;
    // Each folder with the real paths of those that it is in.
    let mut pending = vec![(root.to_owned(), Vec::new())];
    while let Some((folder, mut above)) = pending.pop() {
        let real = files::real(&folder).map_err(cannot("list", &folder))?;
        if above.iter().any(|outer: &PathBuf| outer.starts_with(&real)) {
            return Err(format!(
                "{} is a link to a folder that holds it, so it has no end",
                files::shown(&folder)
            ));
        }
        if above.len() > MAX_DEPTH {
            return Err(format!("{} is over {MAX_DEPTH} folders deep", files::shown(&folder)));
        }
        above.push(real);
        for entry in entries(&folder)? {
            seen += 1;
            if seen > MAX_ENTRIES {
                return Err(too_many(root));
            }
            if entry.is_dir() {
                visit(&entry)?;
                pending.push((entry, above.clone()));
            } else {
                found.insert(entry);
            }
        }
    }
    Ok(found)
}

/// The path below `root`, with `/` on any system.
pub fn relative(path: &Path, root: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter();
    parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

pub fn several_problems(folder: &Path, one: &Path) -> String {
    let (one, folder) = (relative(one, folder), files::shown(folder));
    format!("{folder} holds whole problems, such as {one}; name the folder of one")
}

pub fn is_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    "zip tar gz tgz xz bz2 zst 7z rar kpp"
        .split(' ')
        .any(|known| extension.eq_ignore_ascii_case(known))
}

/// Programs, statements, pictures and settings, which nobody takes for a case.
pub fn is_no_case(path: &Path) -> bool {
    const EXTENSIONS: &str = "h hpp md tex pdf html css png jpg jpeg gif svg toml ini exe";
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    Language::of(path).is_some() || EXTENSIONS.split(' ').any(|known| known == extension)
}

/// A warning for each of the files that is not used and may be a case, or for the first few.
pub fn strays<'f>(
    all: impl IntoIterator<Item = &'f PathBuf>,
    used: &HashSet<PathBuf>,
    cause: impl Fn(&Path) -> &'static str,
) -> Vec<String> {
    let strays: Vec<&PathBuf> =
        all.into_iter().filter(|path| !used.contains(*path) && !is_no_case(path)).collect();
    let mut warnings = Vec::new();
    for path in strays.iter().take(NAMED) {
        warnings.push(format!("{} {}", files::shown(path), cause(path)));
    }
    if strays.len() > NAMED {
        warnings.push(format!("{} more files there are not run either", strays.len() - NAMED));
    }
    warnings
}

/// A small file of settings, as text.
pub fn read_text(path: &Path) -> Result<String, String> {
    const MAX_BYTES: u64 = 64 << 20;
    let file = path.metadata().map_err(cannot("read", path))?;
    if !file.is_file() || file.len() > MAX_BYTES {
        return Err(format!("cannot read {}: it is no file of up to 64 MiB", files::shown(path)));
    }
    let text = std::fs::read_to_string(path).map_err(cannot("read", path))?;
    Ok(text.trim_start_matches('\u{feff}').into())
}
