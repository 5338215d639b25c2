//! Noticing saves. It polls, which works alike everywhere, and on WSL's shared drives too.

use crate::base::files;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

const PERIOD: Duration = Duration::from_millis(150);
const MAX_DEPTH: usize = 8;

/// The size and date of each file.
type Snapshot = BTreeMap<PathBuf, (u64, Option<SystemTime>)>;

#[derive(Default)]
pub struct Watcher {
    /// It only grows: an error in one file hides the files that it names.
    watched: BTreeSet<PathBuf>,
    /// Folders below those that are not entered.
    pub skipped: Vec<PathBuf>,
    seen: Snapshot,
}

impl Watcher {
    /// From now on, a change to these files and folders is noticed.
    pub fn add(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        for path in paths {
            for (file, stamp) in self.snapshot([&path]) {
                self.seen.entry(file).or_insert(stamp);
            }
            self.watched.insert(path);
        }
    }

    /// Waits for a change, then for quiet, since editors save in steps. Returns the files that changed.
    pub fn wait(&mut self) -> Vec<PathBuf> {
        let first = self.seen.clone();
        let mut pause = PERIOD;
        loop {
            std::thread::sleep(pause);
            let started = Instant::now();
            let now = self.snapshot(&self.watched);
            // A large repository must not keep a core busy.
            pause = PERIOD.max(4 * started.elapsed());
            if now != self.seen {
                self.seen = now;
            } else if now != first {
                let paths: BTreeSet<_> = first.keys().chain(now.keys()).collect();
                return paths
                    .into_iter()
                    .filter(|&it| first.get(it) != now.get(it))
                    .cloned()
                    .collect();
            }
        }
    }

    fn snapshot<'p>(&self, paths: impl IntoIterator<Item = &'p PathBuf>) -> Snapshot {
        let mut snapshot = Snapshot::new();
        let mut pending: Vec<_> = paths.into_iter().map(|path| (path.clone(), 0)).collect();
        while let Some((path, depth)) = pending.pop() {
            let Ok(file) = path.metadata() else { continue };
            if !file.is_dir() {
                snapshot.insert(path, (file.len(), file.modified().ok()));
            } else if depth < MAX_DEPTH {
                let mut entries = files::entries(&path).unwrap_or_default();
                entries.retain(|entry| {
                    let is_cphs = path.ends_with(".cph") || entry.ends_with(".cph");
                    let is_skipped = entry.ends_with("target") || self.skipped.contains(entry);
                    !is_skipped && (is_cphs || !files::is_litter(entry))
                });
                pending.extend(entries.into_iter().map(|entry| (entry, depth + 1)));
            }
        }
        snapshot
    }
}
