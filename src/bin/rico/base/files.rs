//! Writes that happen whole or not at all, and folders that clean up after themselves.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, SystemTime};

/// An error for `map_err` that says what could not be done, and to what.
pub fn cannot<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> String + 'a {
    move |error| format!("cannot {verb} {}: {error}", shown(path))
}

/// A path as short as it can be from the current folder.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here)
        .ok()
        .filter(|rest| *rest != Path::new(""))
        .unwrap_or(path)
        .display()
        .to_string()
}

fn unique_name() -> String {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
    format!(".rico-{}-{}-{now}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed))
}

/// Writes beside `path`, then has `publish` put the finished file there.
fn publish(
    path: &Path,
    contents: &[u8],
    publish: impl Fn(&Path) -> io::Result<()>,
) -> io::Result<()> {
    let draft = path.with_file_name(unique_name());
    fs::create_dir_all(draft.parent().unwrap_or(&draft))?;
    let result = fs::write(&draft, contents).and_then(|()| publish(&draft));
    let _ = fs::remove_file(&draft);
    result
}

/// Writes a file, or replaces it, through any symbolic link and with its permissions kept.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), String> {
    let (real, old) = (path.canonicalize().unwrap_or_else(|_| path.into()), path.metadata());
    if old.as_ref().is_ok_and(|old| !old.is_file()) {
        return fs::write(path, contents).map_err(cannot("write", path));
    }
    let rename = |draft: &Path| {
        old.iter().try_for_each(|old| fs::set_permissions(draft, old.permissions()))?;
        fs::rename(draft, &real)
    };
    publish(&real, contents.as_ref(), rename).map_err(cannot("write", path))
}

/// Writes a new file. Returns false, and changes nothing, if the name is taken.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> Result<bool, String> {
    // A link, unlike a rename, refuses to replace. Some file systems have no links.
    let link = |draft: &Path| match fs::hard_link(draft, path) {
        Err(_) if !exists(path) => fs::rename(draft, path),
        result => result,
    };
    match publish(path, contents.as_ref(), link) {
        Ok(()) => Ok(true),
        Err(_) if exists(path) => Ok(false),
        Err(error) => Err(cannot("write", path)(error)),
    }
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

/// The name without its extension, if that is `extension` and the file is not hidden.
pub fn stem<'p>(path: &'p Path, extension: &str) -> Option<&'p str> {
    path.file_stem()?.to_str().filter(|stem| {
        !stem.starts_with('.') && path.extension().is_some_and(|own| own == extension)
    })
}

/// How long ago the file was changed. A missing one is as new as can be.
pub fn age(path: &Path) -> Duration {
    path.metadata()
        .and_then(|file| file.modified())
        .ok()
        .and_then(|time| time.elapsed().ok())
        .unwrap_or_default()
}

/// A folder that is removed on drop.
pub struct TempFolder(pub PathBuf);

impl TempFolder {
    pub fn within(parent: &Path) -> Result<Self, String> {
        let path = parent.join(unique_name());
        fs::create_dir_all(parent)
            .and_then(|()| fs::create_dir(&path))
            .map_err(cannot("make a folder in", parent))?;
        Ok(TempFolder(path))
    }

    /// Waits until no other process holds the lock called `path`, then holds it.
    pub fn lock(path: PathBuf) -> Result<Self, String> {
        fs::create_dir_all(path.parent().unwrap_or(&path)).map_err(cannot("make", &path))?;
        loop {
            match fs::create_dir(&path) {
                Ok(()) => return Ok(TempFolder(path)),
                Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                    return Err(cannot("make", &path)(error))
                }
                // Its holder was killed.
                Err(_) if age(&path) > Duration::from_secs(5) => drop(fs::remove_dir(&path)),
                Err(_) => std::thread::sleep(Duration::from_millis(5)),
            }
        }
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
