//! The one cache, of builds, inputs and answers. Any entry can be made again, so any may be removed.
//!
//! An entry is made in a private folder and renamed into place, so two runs at once are safe. Its
//! whole key is stored and compared, so a clash of digests costs only a rebuild.

use super::digest;
use super::files::{self, cannot};
use super::scratch::{self, TempFolder};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

const BOUND_VARIABLE: &str = "RICO_CACHE_MB";
const USUAL_BOUND_MB: u64 = 1024;
const FORGOTTEN: Duration = Duration::from_secs(14 * 24 * 3600);
/// Besides the cache, these folders of the tool's hold files that may be large, and can be made again.
const OTHER_STORES: [&str; 3] = ["outputs", "stress", "members"];
/// Earlier releases kept their caches here.
const ABANDONED: [&str; 6] = ["builds", "support", "foreign", "cases", "texts", "owners"];

/// How many bytes this process has added to each cache since it was last trimmed.
static ADDED: Mutex<BTreeMap<PathBuf, u64>> = Mutex::new(BTreeMap::new());

#[derive(Clone)]
pub struct Cache {
    pub folder: PathBuf,
}

impl Cache {
    /// `work` is the tool's folder under `target/`.
    pub fn within(work: &Path) -> Self {
        Cache { folder: work.join("cache") }
    }

    /// Where the entry for a key is, or would be.
    pub fn path(&self, key: &str) -> PathBuf {
        self.folder.join(format!("{:016x}", digest(key)))
    }

    /// The entry's folder, if it is there.
    pub fn find(&self, key: &str) -> Option<PathBuf> {
        let folder = self.path(key);
        if !fs::read(folder.join("key")).is_ok_and(|own| own == key.as_bytes()) {
            return None;
        }
        // Entries go in the order of their folders' dates.
        let mark = folder.join("used");
        let _ = fs::remove_file(&mark);
        let _ = fs::write(mark, "");
        Some(folder)
    }

    /// The entry's folder. Unless that has the file `needed`, `fill` makes its contents first.
    pub fn entry<E: From<String>>(
        &self,
        key: &str,
        needed: &str,
        fill: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<PathBuf, E> {
        let whole = || self.find(key).filter(|folder| folder.join(needed).exists());
        if let Some(folder) = whole() {
            return Ok(folder);
        }
        let draft = TempFolder::within(&self.folder)?;
        fill(&draft.0)?;
        fs::write(draft.0.join("key"), key).map_err(cannot("write in", &draft.0))?;
        let folder = self.path(key);
        // The rename fails if another run has just put the same entry there, or a broken one is.
        if fs::rename(&draft.0, &folder).is_err() && whole().is_none() {
            self.forget(key);
            files::patiently(|| fs::rename(&draft.0, &folder)).map_err(cannot("write", &folder))?;
        }
        let mut added = ADDED.lock().expect("no holder panics");
        *added.entry(self.folder.clone()).or_default() += size_of(&folder);
        Ok(folder)
    }

    pub fn forget(&self, key: &str) {
        let _ = fs::remove_dir_all(self.path(key));
    }
}

/// Brings each cache that this process has added to within its bound. No entry may be in use here.
pub fn trim() {
    let added = std::mem::take(&mut *ADDED.lock().expect("no holder panics"));
    for (folder, bytes) in added {
        // Looking at every entry would slow each edit.
        let stamp = folder.with_file_name("trimmed");
        let is_due = !stamp.exists() || files::age(&stamp) > Duration::from_secs(120);
        if is_due || bytes > bound() / 64 {
            let _ = fs::write(stamp, "\n");
            evict(&folder);
        }
    }
}

fn bound() -> u64 {
    let asked = std::env::var(BOUND_VARIABLE).ok().and_then(|text| text.trim().parse().ok());
    asked.unwrap_or(USUAL_BOUND_MB).saturating_mul(1 << 20)
}

fn evict(cache: &Path) {
    for name in ABANDONED {
        let _ = fs::remove_dir_all(cache.with_file_name(name));
    }
    scratch::sweep(&cache.with_file_name("scratch"));
    let drafts = files::entries(&cache.with_file_name("scratch")).unwrap_or_default();
    let is_shared = drafts.iter().any(|draft| files::maker_of_draft(draft).is_some());
    // Another run may be using what it has built.
    let spared = if is_shared { Duration::from_secs(3600) } else { Duration::ZERO };

    let mut entries = Vec::new();
    for folder in OTHER_STORES.map(|name| cache.with_file_name(name)).iter().chain([&cache.into()])
    {
        for entry in files::entries(folder).unwrap_or_default() {
            if files::maker_of_draft(&entry).is_none() {
                entries.push((age_of(&entry), entry));
            }
        }
    }
    entries.sort();
    let mut total = 0;
    for (age, entry) in entries {
        total += size_of(&entry);
        // A report may have just named a file that is kept outside the cache.
        let is_named = !entry.starts_with(cache) && age < Duration::from_secs(3600);
        if age > FORGOTTEN || (total > bound() && age >= spared && !is_named) {
            let _ = scratch::remove(&entry);
        }
    }
}

fn files_in(entry: &Path) -> Vec<PathBuf> {
    if entry.is_dir() {
        files::all_below(entry)
    } else {
        vec![entry.into()]
    }
}

fn age_of(entry: &Path) -> Duration {
    files_in(entry).iter().map(|file| files::age(file)).fold(files::age(entry), Duration::min)
}

fn size_of(entry: &Path) -> u64 {
    files_in(entry).iter().filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum()
}
