//! Which modules of the library are brought up to date. New files may not fit one that the user has
//! edited, so rustc is asked, in a copy, and a module that would break the build stays whole as it is.

use super::survey::{self, Change, State, ROOT};
use crate::base::{files, Error};
use crate::compile::LibraryCheck;
use crate::package::Package;
use crate::scaffold::carried::{Record, Share};
use crate::scaffold::fingerprint::{fingerprint, is_version};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

/// Why a module stays as it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Hold {
    /// The user has a module or a macro of that name.
    NameTaken,
    RemovedByUser,
    /// The user edited a file that the new version does not have.
    EditWouldBeLost,
    WouldNotBuild,
}

type Holds = BTreeMap<String, Hold>;

/// The new `src/lib.rs`.
pub struct Root {
    pub text: String,
    /// Whether it is the tool's own text, and not the user's with lines added.
    pub is_carried: bool,
    pub is_there_already: bool,
}

pub struct Plan {
    pub folder: PathBuf,
    pub record: Record,
    pub changes: Vec<Change>,
    pub holds: Holds,
    /// `None` if the folder has no library.
    pub root: Option<Root>,
    old_root: String,
    carried_root: String,
}

/// The module that a line such as `pub mod io;` declares.
fn declared_by(line: &str) -> Option<&str> {
    let mut words =
        line.split("//").next()?.split([' ', '\t', ';', '{']).filter(|word| !word.is_empty());
    words.find(|word| *word == "mod")?;
    words.next()
}

impl Plan {
    pub(super) fn new(
        folder: PathBuf,
        share: Share,
        record: Record,
        package: &Package,
    ) -> Result<Self, Error> {
        let carried = share.files()?;
        let carried_root = carried
            .iter()
            .find(|(path, _)| *path == ROOT)
            .map(|(_, bytes)| String::from_utf8_lossy(bytes).into_owned());
        let changes = survey::changes(&folder, &carried, &record)?;
        let mut plan = Plan {
            folder,
            record,
            changes,
            holds: Holds::new(),
            root: None,
            old_root: String::new(),
            carried_root: String::new(),
        };
        if let Some(carried_root) = carried_root {
            let path = plan.folder.join(ROOT);
            plan.old_root = std::fs::read_to_string(&path).map_err(files::cannot("read", &path))?;
            plan.carried_root = carried_root;
            plan.holds = plan.choose_holds(package)?;
            plan.root = Some(plan.root_under(&plan.holds));
        }
        Ok(plan)
    }

    pub fn hold_on(&self, change: &Change) -> Option<Hold> {
        // That template imports the algorithms' prelude.
        let needs_algo = change.path == "src/templates/solution.rs";
        self.holds.get(change.module().or(needs_algo.then_some("algo"))?).copied()
    }

    fn files_of<'p>(&'p self, module: &'p str) -> impl Iterator<Item = &'p Change> {
        self.changes.iter().filter(move |change| change.module() == Some(module))
    }

    fn is_declared(&self, module: &str) -> bool {
        self.old_root.lines().any(|line| declared_by(line) == Some(module))
    }

    /// The holds that need no compiler.
    fn certain_hold(&self, module: &str) -> Option<Hold> {
        let has = |state| self.files_of(module).any(|change| change.state == state);
        let is_recorded =
            self.files_of(module).any(|change| self.record.0.contains_key(&change.path));
        if is_recorded && !self.is_declared(module) {
            return Some(Hold::RemovedByUser);
        }
        if !is_recorded && !has(State::Current) && self.is_name_taken(module) || has(State::Foreign)
        {
            return Some(Hold::NameTaken);
        }
        let is_dropped = |change: &Change| change.state == State::Edited && change.new.is_none();
        self.files_of(module).any(is_dropped).then_some(Hold::EditWouldBeLost)
    }

    fn is_name_taken(&self, module: &str) -> bool {
        let source = self.folder.join("src");
        let own_files = files::all_below(&source);
        let macro_name = module.strip_prefix("rico_").map(|name| format!("macro_rules! {name} "));
        let defines_macro = |path: &PathBuf| {
            macro_name.as_ref().is_some_and(|definition| {
                std::fs::read_to_string(path).is_ok_and(|text| text.contains(definition))
            })
        };
        let is_inside = |path: &PathBuf| {
            path.with_extension("").starts_with(source.join(module)) && !files::is_litter(path)
        };
        self.is_declared(module)
            || own_files.iter().any(|path| is_inside(path) || defines_macro(path))
    }

    fn choose_holds(&self, package: &Package) -> Result<Holds, String> {
        let modules: BTreeSet<&str> = self.changes.iter().filter_map(Change::module).collect();
        let mut certain = Holds::new();
        let mut changing = Vec::new();
        for module in modules {
            if let Some(hold) = self.certain_hold(module) {
                certain.insert(module.into(), hold);
            } else if !self.is_declared(module)
                || self
                    .files_of(module)
                    .any(|change| matches!(change.state, State::New | State::Old))
            {
                changing.push(module);
            }
        }
        let holding = |held: &[&str]| {
            let mut holds = certain.clone();
            holds.extend(held.iter().map(|module| (module.to_string(), Hold::WouldNotBuild)));
            holds
        };
        if changing.is_empty() {
            return Ok(certain);
        }
        let check = &LibraryCheck::new(package, self.folder == package.root)?;
        if self.builds(&certain, true, check)? {
            return Ok(certain);
        }
        // The user's own modules may not build just now; then they are left out.
        let with_own = self.builds(&holding(&changing), true, check)?;
        if !with_own && self.builds(&certain, false, check)? {
            return Ok(certain);
        }
        if !with_own && !self.builds(&holding(&changing), false, check)? {
            return Err(format!(
                "the library in {} does not build as it is, so no update can be checked; \
                 `cargo check --lib` there says why",
                files::shown(&self.folder.join("src"))
            ));
        }
        let mut held = changing;
        loop {
            let before = held.len();
            for module in held.clone() {
                let rest: Vec<&str> =
                    held.iter().copied().filter(|other| *other != module).collect();
                if self.builds(&holding(&rest), with_own, check)? {
                    held = rest;
                }
            }
            if held.len() == before {
                return Ok(holding(&held));
            }
        }
    }

    fn root_under(&self, holds: &Holds) -> Root {
        let found = self.old_root.as_bytes();
        let is_wanted = |line: &&str| {
            declared_by(line)
                .map_or(true, |module| self.is_declared(module) || !holds.contains_key(module))
        };
        let lines = self.carried_root.lines().filter(is_wanted);
        let carried: String = lines.clone().flat_map(|line| [line, "\n"]).collect();
        let is_there_already = fingerprint(ROOT, found) == fingerprint(ROOT, carried.as_bytes());
        if is_there_already
            || self.record.0.get(ROOT).is_some_and(|&recorded| is_version(ROOT, found, recorded))
        {
            return Root { text: carried, is_carried: true, is_there_already };
        }
        let newline = if self.old_root.contains("\r\n") { "\r\n" } else { "\n" };
        let mut text = self.old_root.clone();
        for line in
            lines.filter(|line| declared_by(line).is_some_and(|module| !self.is_declared(module)))
        {
            if !text.ends_with('\n') {
                text += newline;
            }
            text.extend([line, newline]);
        }
        Root { is_there_already: text == self.old_root, text, is_carried: false }
    }

    /// Whether the library would compile under these holds.
    fn builds(&self, holds: &Holds, with_own: bool, check: &LibraryCheck) -> Result<bool, String> {
        let copy = check.folder()?;
        for file in files::all_below(&self.folder.join("src")) {
            if let (Ok(below), Ok(bytes)) = (file.strip_prefix(&self.folder), std::fs::read(&file))
            {
                files::replace(&copy.0.join(below), bytes)?;
            }
        }
        for change in self
            .changes
            .iter()
            .filter(|change| change.module().is_some_and(|module| !holds.contains_key(module)))
        {
            match (change.state, change.new) {
                (State::New | State::Old, Some(bytes)) => {
                    files::replace(&copy.0.join(&change.path), bytes)?
                }
                (State::Old, None) => _ = std::fs::remove_file(copy.0.join(&change.path)),
                _ => {}
            }
        }
        let mut root = self.root_under(holds).text;
        if !with_own {
            let is_carried = |line: &&str| {
                declared_by(line).is_some_and(|module| self.files_of(module).next().is_some())
            };
            root = root.lines().filter(is_carried).flat_map(|line| [line, "\n"]).collect();
        }
        files::replace(&copy.0.join(ROOT), root)?;
        check.passes(&copy.0, ROOT)
    }
}
