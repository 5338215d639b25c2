//! Which modules of the library are brought up to date. New files may not fit one that the user has
//! edited, so rustc is asked, in a copy, and a module that would break the build stays whole as it is.

use super::root::{declared_by, Root, Roots};
use super::survey::{self, Change, State, ROOT};
use crate::base::{files, scratch::TempFolder, Error};
use crate::compile::{CompileError, LibraryCheck};
use crate::package::Package;
use crate::scaffold::carried::{Record, Share};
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

/// What to do where the user's own modules would not build with the new library.
#[derive(Clone, Copy, PartialEq)]
pub enum OwnModules {
    KeepBuilding,
    MayBreak,
}

/// A copy of the library as the plan leaves it, which has passed the check.
pub(super) struct Trial {
    pub check: LibraryCheck,
    pub copy: TempFolder,
    /// Whether it has the user's own modules.
    with_own: bool,
}

pub struct Plan {
    pub folder: PathBuf,
    pub record: Record,
    pub changes: Vec<Change>,
    pub holds: Holds,
    /// `None` if the folder has no library.
    pub root: Option<Root>,
    /// Why the library would not build with every module new, if it builds now.
    pub conflicts: Vec<CompileError>,
    /// `None` if no module changes.
    pub(super) trial: Option<Trial>,
    roots: Roots,
}

impl Plan {
    pub(super) fn new(
        folder: PathBuf,
        share: Share,
        record: Record,
        package: &Package,
        own_modules: OwnModules,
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
            conflicts: Vec::new(),
            trial: None,
            roots: Roots::default(),
        };
        if let Some(carried_root) = carried_root {
            let path = plan.folder.join(ROOT);
            let old = std::fs::read_to_string(&path).map_err(files::cannot("read", &path))?;
            plan.roots =
                Roots { old, carried: carried_root, recorded: plan.record.0.get(ROOT).copied() };
            plan.choose_holds(package, own_modules)?;
            plan.root = Some(plan.roots.merged(|module| plan.holds.contains_key(module)));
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

    /// The holds that need no compiler.
    fn certain_hold(&self, module: &str) -> Option<Hold> {
        let has = |state| self.files_of(module).any(|change| change.state == state);
        let is_recorded =
            self.files_of(module).any(|change| self.record.0.contains_key(&change.path));
        if is_recorded && !self.roots.declares(module) {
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
        self.roots.declares(module)
            || own_files.iter().any(|path| is_inside(path) || defines_macro(path))
    }

    fn modules(&self) -> BTreeSet<String> {
        self.changes.iter().filter_map(Change::module).map(String::from).collect()
    }

    fn choose_holds(&mut self, package: &Package, own_modules: OwnModules) -> Result<(), String> {
        let mut changing = Vec::new();
        for module in self.modules() {
            let is_stale = |change: &Change| matches!(change.state, State::New | State::Old);
            if let Some(hold) = self.certain_hold(&module) {
                self.holds.insert(module, hold);
            } else if !self.roots.declares(&module) || self.files_of(&module).any(is_stale) {
                changing.push(module);
            }
        }
        if changing.is_empty() {
            return Ok(());
        }
        let check = LibraryCheck::new(package, self.folder == package.root)?;
        let conflicts = match self.try_copy(&[], true, &check)? {
            Ok(copy) => {
                self.trial = Some(Trial { check, copy, with_own: true });
                return Ok(());
            }
            Err(conflicts) => conflicts,
        };
        // The user's own modules may not build just now; then they are left out.
        let builds_now = self.try_copy(&changing, true, &check)?.is_ok();
        let with_own = builds_now && own_modules == OwnModules::KeepBuilding;
        if builds_now {
            self.conflicts = conflicts;
        }
        if !with_own {
            if let Ok(copy) = self.try_copy(&[], false, &check)? {
                self.trial = Some(Trial { check, copy, with_own });
                return Ok(());
            }
        }
        if !builds_now && self.try_copy(&changing, false, &check)?.is_err() {
            return Err(format!(
                "the library in {} does not build as it is, so no update can be checked; \
                 `cargo check --lib` there says why",
                files::shown(&self.folder.join("src"))
            ));
        }
        let (held, copy) = self.fewest_held(changing, with_own, &check)?;
        self.holds = self.holding(&held);
        self.trial = copy.map(|copy| Trial { check, copy, with_own });
        Ok(())
    }

    /// Lets one module after another change, while the library still builds. Also gives its copy.
    fn fewest_held(
        &self,
        mut held: Vec<String>,
        with_own: bool,
        check: &LibraryCheck,
    ) -> Result<(Vec<String>, Option<TempFolder>), String> {
        let mut last_copy = None;
        loop {
            let before = held.len();
            for module in held.clone() {
                // `algo_io` is written for one version of `algo`, so they change together.
                let mut rest = held.clone();
                rest.retain(|other| *other != module && *other != format!("{module}_io"));
                if rest.len() == held.len() {
                    continue;
                }
                if let Ok(copy) = self.try_copy(&rest, with_own, check)? {
                    (held, last_copy) = (rest, Some(copy));
                }
            }
            if held.len() == before {
                return Ok((held, last_copy));
            }
        }
    }

    fn holding(&self, held: &[String]) -> Holds {
        let mut holds = self.holds.clone();
        holds.extend(held.iter().map(|module| (module.clone(), Hold::WouldNotBuild)));
        holds
    }

    /// A copy like the trial's, but with no module changed. `None` if that does not build.
    pub(super) fn copy_as_it_is(&self, trial: &Trial) -> Result<Option<TempFolder>, String> {
        Ok(self.try_copy(&Vec::from_iter(self.modules()), trial.with_own, &trial.check)?.ok())
    }

    /// Checks a copy of the library in which these modules too stay as they are.
    fn try_copy(
        &self,
        held: &[String],
        with_own: bool,
        check: &LibraryCheck,
    ) -> Result<Result<TempFolder, Vec<CompileError>>, String> {
        let holds = &self.holding(held);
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
        let mut root = self.roots.merged(|module| holds.contains_key(module)).text;
        if !with_own {
            let is_carried = |line: &&str| {
                declared_by(line).is_some_and(|module| self.files_of(module).next().is_some())
            };
            root = root.lines().filter(is_carried).flat_map(|line| [line, "\n"]).collect();
        }
        files::replace(&copy.0.join(ROOT), root)?;
        let errors = check.errors(&copy.0, ROOT)?;
        Ok(if errors.is_empty() { Ok(copy) } else { Err(errors) })
    }
}
