//! Listing folders, and writes that happen whole or not at all.

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, SystemTime};

/// An error for `map_err` that says what could not be done, and to what.
pub fn cannot<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> String + 'a {
    move |error| format!("cannot {verb} {}: {error}", shown(path))
}

/// A path as short as it can be from the current folder.
pub fn shown(path: &Path) -> String {
    // From a contest's folder, the repository's `target/` is a step or two up.
    const MAX_UPS: usize = 2;
    let here = std::env::current_dir().unwrap_or_default();
    let mut ups = PathBuf::new();
    for above in here.ancestors().take(1 + MAX_UPS) {
        match path.strip_prefix(above) {
            Ok(rest) if rest == Path::new("") => break,
            Ok(rest) if above == here || above.components().count() > 2 => {
                return ups.join(rest).display().to_string()
            }
            _ => ups.push(".."),
        }
    }
    path.display().to_string()
}

/// The path with its links resolved, in the form that other programs take and people know.
pub fn real(path: &Path) -> io::Result<PathBuf> {
    let real = path.canonicalize()?;
    let text = real.to_str().unwrap_or_default();
    if let Some(share) = text.strip_prefix(r"\\?\UNC\") {
        return Ok(format!(r"\\{share}").into());
    }
    Ok(text.strip_prefix(r"\\?\").map_or(real.clone(), PathBuf::from))
}

const DRAFT_PREFIX: &str = ".rico-";

/// A name for something temporary, which tells the process that made it.
pub fn draft_name() -> String {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
    format!("{DRAFT_PREFIX}{}-{}-{now}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed))
}

/// The process that made a file or folder with a [`draft_name`].
pub fn maker_of_draft(path: &Path) -> Option<u32> {
    let rest = path.file_name()?.to_str()?.strip_prefix(DRAFT_PREFIX)?;
    rest.split('-').next()?.parse().ok()
}

/// Writes beside `path`, then has `publish` put the finished file there.
fn publish(
    path: &Path,
    mut contents: impl Read,
    publish: impl Fn(&Path) -> io::Result<()>,
) -> io::Result<()> {
    let draft = path.with_file_name(draft_name());
    fs::create_dir_all(draft.parent().unwrap_or(&draft))?;
    let result = fs::File::create(&draft)
        .and_then(|mut file| io::copy(&mut contents, &mut file))
        .and_then(|_| publish(&draft));
    let _ = fs::remove_file(&draft);
    result
}

/// Writes a file, or replaces it, through any symbolic link and with its permissions kept.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), String> {
    let old = path.metadata();
    if old.as_ref().is_ok_and(|old| !old.is_file()) {
        return fs::write(path, contents).map_err(cannot("write", path));
    }
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    let rename = |draft: &Path| {
        if let Ok(old) = &old {
            fs::set_permissions(draft, old.permissions())?;
        }
        patiently(|| fs::rename(draft, &real))
    };
    publish(&real, contents.as_ref(), rename).map_err(cannot("write", path))
}

/// Writes a new file. Returns false, and changes nothing, if the name is taken.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> Result<bool, String> {
    create_from(path, contents.as_ref())
}

/// As [`create`], for contents that may be too many for memory.
pub fn create_from(path: &Path, contents: impl Read) -> Result<bool, String> {
    // A link, unlike a rename, refuses to replace. Some file systems have no links.
    let link = |draft: &Path| match fs::hard_link(draft, path) {
        Err(_) if !exists(path) => fs::rename(draft, path),
        result => result,
    };
    match publish(path, contents, link) {
        Ok(()) => Ok(true),
        Err(_) if exists(path) => Ok(false),
        Err(error) => Err(cannot("write", path)(error)),
    }
}

/// Tries again for a moment where Windows refuses, as it does while a virus scanner has a file open.
pub fn patiently(action: impl Fn() -> io::Result<()>) -> io::Result<()> {
    let retries = if cfg!(windows) { 40 } else { 0 };
    for _ in 0..retries {
        match action() {
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                std::thread::sleep(Duration::from_millis(25))
            }
            result => return result,
        }
    }
    action()
}

/// Whether anything has this name, even a broken link.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// A folder's entries; none if there is no such folder.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        listing => listing
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
            .map_err(cannot("list", folder)),
    }
}

/// Every file in a folder and the folders below it, but for those in hidden folders.
pub fn all_below(folder: &Path) -> Vec<PathBuf> {
    // Links may form a cycle.
    const MAX_DEPTH: usize = 16;
    let mut found = Vec::new();
    let mut pending = vec![(folder.to_owned(), 0)];
    while let Some((folder, depth)) = pending.pop() {
        let Ok(entries) = entries(&folder) else {
            found.push(folder);
            continue;
        };
        for entry in entries {
            if !entry.is_dir() || depth == MAX_DEPTH {
                found.push(entry);
            } else if !name_of(&entry).starts_with('.') {
                pending.push((entry, depth + 1));
            }
        }
    }
    found.sort();
    found
}

pub fn name_of(path: &Path) -> std::borrow::Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// Whether the name is of the kind that editors and systems give to files of their own.
pub fn is_litter(path: &Path) -> bool {
    let name = name_of(path);
    name.starts_with(['.', '#'])
        || name.ends_with('~')
        || matches!(&*name, "Thumbs.db" | "desktop.ini")
}

/// The name without its extension, if that is `extension` and the file is not hidden.
pub fn stem<'p>(path: &'p Path, extension: &str) -> Option<&'p str> {
    path.file_stem()?.to_str().filter(|stem| {
        !stem.starts_with('.') && path.extension().is_some_and(|own| own == extension)
    })
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

/// How long ago the file was changed. A missing one is as new as can be.
pub fn age(path: &Path) -> Duration {
    modified(path).and_then(|time| time.elapsed().ok()).unwrap_or_default()
}
