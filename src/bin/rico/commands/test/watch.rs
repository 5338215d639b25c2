//! `rico test --watch`. It polls, which works alike everywhere, and on WSL's shared drives too.

use super::{options::Options, round};
use crate::base::terminal::{self, Stream};
use crate::base::{files, Error};
use crate::bundle;
use crate::cli::Status;
use crate::problem::Located;
use crate::testset;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

const PERIOD: Duration = Duration::from_millis(150);

/// The size and date of each file.
type Snapshot = BTreeMap<PathBuf, (u64, Option<SystemTime>)>;

pub fn forever(options: &Options) -> Result<Status, Error> {
    // It only grows: an error in one file hides the files that it names.
    let mut watched = BTreeSet::new();
    let mut is_first = true;
    let mut saved = Vec::new();
    loop {
        Stream::Out.clear_screen();
        let problems = options.selected();
        for located in problems.iter().flatten() {
            watched.extend(paths_of(located, options));
        }
        // Taken before the round, so that a save during it is not missed.
        let before = snapshot(&watched);
        match problems
            .and_then(|problems| round::judge(options, concerned(options, problems, &saved)))
        {
            Err(error) if watched.is_empty() => return Err(error),
            Err(error @ Error::Usage(_)) if is_first => return Err(error),
            Err(error) => terminal::error(&error.to_string()),
            Ok(_) => {}
        }
        is_first = false;
        Stream::Err.say("watching for changes; Ctrl-C stops\n");
        saved = wait_for_save(&watched, before);
    }
}

/// With no id given, a change to only some problems' solutions and cases concerns only those.
fn concerned(options: &Options, problems: Vec<Located>, saved: &[PathBuf]) -> Vec<Located> {
    let owns = |located: &Located, path: &PathBuf| {
        let folders = located.case_folders();
        *path == located.path
            || path.starts_with(folders.inputs)
            || path.starts_with(folders.expected)
    };
    let is_local = saved.iter().all(|path| problems.iter().any(|located| owns(located, path)));
    if saved.is_empty() || !is_local || !options.problems.is_empty() {
        return problems;
    }
    problems.into_iter().filter(|located| saved.iter().any(|path| owns(located, path))).collect()
}

/// Waits for a change, then for quiet, since editors save in steps. Returns the files that changed.
fn wait_for_save(watched: &BTreeSet<PathBuf>, first: Snapshot) -> Vec<PathBuf> {
    let mut last = first.clone();
    let mut has_changed = false;
    loop {
        std::thread::sleep(PERIOD);
        let now = snapshot(watched);
        if now != last {
            has_changed = true;
            last = now;
        } else if has_changed {
            let paths = first.keys().chain(last.keys());
            return paths.filter(|&path| first.get(path) != last.get(path)).cloned().collect();
        }
    }
}

/// The files and folders that a problem's verdicts depend on.
fn paths_of(located: &Located, options: &Options) -> Vec<PathBuf> {
    let package = &located.package;
    let mut paths =
        ["Cargo.toml", "src", "bins/support"].map(|name| package.root.join(name)).to_vec();
    if options.problems.is_empty() {
        paths.push(package.root.join("bins"));
    }
    let folders = located.case_folders();
    paths.extend(
        options
            .cases
            .path
            .clone()
            .map_or(vec![folders.inputs, folders.expected], |path| vec![path]),
    );
    let mut programs = vec![located.path.clone()];
    if let Ok(problem) = located.read(None) {
        if options.is_full {
            paths.extend(testset::in_collection(&problem).ok().flatten().map(|data| data.path));
        }
        programs.extend(
            problem.header.programs.iter().flat_map(|(_, support)| package.support(&support.name)),
        );
    }
    for program in programs {
        paths.extend(bundle::files_of(&package.krate, &program));
    }
    paths.extend(package.files_behind_dependencies());
    if let Some(program) = &options.solution {
        paths.extend(program.command.iter().map(PathBuf::from).filter(|path| path.is_file()));
    }
    paths
}

fn snapshot(paths: &BTreeSet<PathBuf>) -> Snapshot {
    let mut snapshot = Snapshot::new();
    for path in paths {
        let mut found = vec![path.clone()];
        if path.is_dir() {
            found = files::all_below(path);
            let is_built = |file: &PathBuf| {
                file.strip_prefix(path).is_ok_and(|below| below.iter().any(|part| part == "target"))
            };
            found.retain(|file| !files::is_litter(file) && !is_built(file));
        }
        for file in found {
            if let Ok(metadata) = file.metadata() {
                snapshot.insert(file, (metadata.len(), metadata.modified().ok()));
            }
        }
    }
    snapshot
}
