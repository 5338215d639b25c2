//! `rico test --watch`. It polls, which works alike everywhere, and on WSL's shared drives too.

use super::{round, selected, shared};
use crate::base::terminal::{self, Stream};
use crate::base::{files, Error};
use crate::bundle::bundle;
use crate::cli::Arguments;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const PERIOD: Duration = Duration::from_millis(150);

pub fn forever(arguments: &Arguments) -> Result<bool, Error> {
    let mut watched = watched(arguments)?;
    for is_first in [true].into_iter().chain(std::iter::repeat(false)) {
        // Taken before the round, so that a save during it is not missed.
        let mut before = snapshot(&watched);
        match round(arguments) {
            Err(error @ Error::Usage(_)) if is_first => return Err(error),
            Err(error) => terminal::error(&error.to_string()),
            Ok(_) => {}
        }
        Stream::Err.say("watching for changes; Ctrl-C stops\n");
        // Waits for a change, then for quiet: editors save in steps.
        let mut has_changed = false;
        loop {
            std::thread::sleep(PERIOD);
            let now = snapshot(&watched);
            if has_changed && now == before {
                break;
            }
            has_changed |= now != before;
            before = now;
        }
        watched = self::watched(arguments).unwrap_or(watched);
    }
    Ok(true)
}

fn watched(arguments: &Arguments) -> Result<Vec<PathBuf>, Error> {
    let mut paths = Vec::new();
    for located in selected(arguments)? {
        let (root, folders) = (&located.package.root, shared::case_folders(&located, arguments)?);
        paths.extend([
            root.join("Cargo.toml"),
            root.join("src"),
            root.join("bins/support"),
            folders.inputs,
            folders.expected,
            located.path.clone(),
        ]);
        match bundle(&located.package.krate, &located.path, false) {
            Ok(bundle) if !arguments.operands.is_empty() => paths.extend(bundle.files),
            _ => paths.push(root.join("bins")),
        }
    }
    let words =
        shared::given_program(arguments, "--cmd")?.into_iter().flat_map(|program| program.command);
    paths.extend(words.map(PathBuf::from).filter(|path| path.is_file()));
    paths.sort();
    paths.dedup();
    Ok(paths)
}

type Snapshot = BTreeMap<PathBuf, (u64, Option<SystemTime>)>;

fn snapshot(paths: &[PathBuf]) -> Snapshot {
    fn add(path: &Path, depth: usize, snapshot: &mut Snapshot) {
        let is_editors = |path: &PathBuf| {
            path.file_name().map(|name| name.to_string_lossy()).is_some_and(|name| {
                name.starts_with(['.', '#']) || name.ends_with('~') || name == "target"
            })
        };
        match path.metadata() {
            Ok(folder) if folder.is_dir() && depth < 16 => {
                files::entries(path)
                    .iter()
                    .flatten()
                    .filter(|entry| !is_editors(entry))
                    .for_each(|entry| add(entry, depth + 1, snapshot));
            }
            Ok(file) => drop(snapshot.insert(path.into(), (file.len(), file.modified().ok()))),
            Err(_) => {}
        }
    }
    let mut snapshot = Snapshot::new();
    paths.iter().for_each(|path| add(path, 0, &mut snapshot));
    snapshot
}
