//! `rico test --watch`: after each save, a round for the problems that it affects.

use super::{options::Options, round, saves::Watcher, sources};
use crate::base::terminal::{self, Stream};
use crate::base::{cache, Error};
use crate::cli::Status;
use crate::problem::{Finder, Located};
use std::collections::HashMap;
use std::path::PathBuf;

/// With no id, so many of the solutions saved last follow a save in a library or a shared program.
const RECENT: usize = 10;

struct Session<'o> {
    options: &'o Options,
    watcher: Watcher,
    /// The solutions that were asked for, unless it is whichever is saved.
    fixed: Option<Vec<PathBuf>>,
    /// Those of the last round.
    shown: Vec<PathBuf>,
    /// For each solution that was judged, all that it has used.
    used: HashMap<PathBuf, Vec<PathBuf>>,
}

pub fn forever(options: &Options) -> Result<Status, Error> {
    Stream::Out.clear_screen();
    let first = options.selected()?;
    let is_fixed = !options.problems.is_empty()
        || options.request.data.is_some()
        || options.solution.is_some();
    let mut session = Session {
        options,
        watcher: Watcher::default(),
        fixed: is_fixed.then(|| paths_of(&first)),
        shown: Vec::new(),
        used: HashMap::new(),
    };
    if !is_fixed {
        let package = Finder::default().package()?;
        session.watcher.skipped.extend(package.settings.collections.values().cloned());
        session.watcher.add([package.root.clone()]);
    }
    match session.judge(first) {
        Err(error @ Error::Usage(_)) => return Err(error),
        Err(error) => terminal::error(&error.to_string()),
        Ok(_) => {}
    }
    loop {
        Stream::Err.say("watching for changes; Ctrl-C stops\n");
        let affected = session.wait();
        Stream::Out.clear_screen();
        if let Err(error) = affected.and_then(|problems| session.judge(problems)) {
            terminal::error(&error.to_string());
        }
    }
}

fn paths_of(problems: &[Located]) -> Vec<PathBuf> {
    problems.iter().map(|located| located.path.clone()).collect()
}

impl Session<'_> {
    fn judge(&mut self, problems: Vec<Located>) -> Result<Status, Error> {
        // Before the round, so that a save during it is not missed.
        for located in &problems {
            let used = sources::used(located, self.options);
            self.watcher.add([sources::own(located), sources::settings(located)].concat());
            self.watcher
                .add([located.package.support_folder(), located.path.with_file_name(".cph")]);
            self.watcher.add(used.clone());
            let known = self.used.entry(located.path.clone()).or_default();
            known.retain(|path| path.is_file() && !used.contains(path));
            known.extend(used);
        }
        self.shown = paths_of(&problems);
        let status = round::judge(self.options, problems);
        cache::trim();
        status
    }

    /// Waits for a save that affects some problems.
    fn wait(&mut self) -> Result<Vec<Located>, Error> {
        loop {
            let saved = self.watcher.wait();
            let mut affected = self.affected_by(&saved)?;
            if self.options.copy {
                affected.truncate(1);
            }
            if !affected.is_empty() {
                return Ok(affected);
            }
        }
    }

    fn affected_by(&self, saved: &[PathBuf]) -> Result<Vec<Located>, Error> {
        let mut finder = Finder::default();
        let all = match &self.fixed {
            Some(paths) => paths.iter().map(|it| finder.at_path(it)).collect::<Result<_, _>>()?,
            None => finder.by_age()?,
        };
        let touches = |paths: &[PathBuf]| {
            saved.iter().any(|file| paths.iter().any(|path| file.starts_with(path)))
        };
        // One solution is seldom a module of another.
        let may_be_shared = saved.iter().any(|file| all.iter().all(|it| it.path != *file));
        let mut affected = Vec::new();
        for (rank, located) in all.iter().enumerate() {
            let earlier = self.used.get(&located.path);
            let is_recent = may_be_shared && rank < RECENT && located.has_cases();
            let is_current = self.fixed.is_some() || self.shown.contains(&located.path);
            let is_affected = touches(&sources::own(located))
                || saved.iter().any(|file| sources::is_named_for(located, file))
                || (is_current && touches(&sources::settings(located)))
                || earlier.is_some_and(|used| touches(used))
                || ((is_recent || is_current) && touches(&sources::used(located, self.options)));
            if is_affected {
                affected.push(located.clone());
            }
        }
        Ok(affected)
    }
}
