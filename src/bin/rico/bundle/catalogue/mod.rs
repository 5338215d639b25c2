//! Which files of a library are read, so that a large library costs a small solution little time.
//!
//! A file that is not read is replaced by its `stub`: what the rest of the crate can see of it. If
//! anything in a stub turns out to be live, the bundler starts again with the file itself. To make that
//! rare, `forecast` guesses the needed files beforehand. A wrong guess costs time, and nothing else.
//! `seals` finds whole modules that need not even have stubs.

mod cache;
mod forecast;
mod hints;
mod reach;
mod scope;
mod seals;
mod stub;
mod survey;
#[cfg(test)]
mod tests;

use super::expand::{Folder, Stubs};
use super::krate::Crate;
use super::sources::{Arena, Sources};
use super::syntax::{ItemKind, Tree};
use super::usage::{Outline, Usage};
use crate::bundle::tables::{HashMap, HashSet};
use cache::Cache;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use survey::{Declared, Survey};

/// What one bundle knows of its libraries' files. It lasts from one attempt to the next.
#[derive(Default)]
pub struct Catalogue {
    /// By each library's root file.
    libraries: HashMap<PathBuf, Vec<File>>,
    /// The files whose stubs were found to be live.
    needed: HashSet<PathBuf>,
    /// The files that stand as stubs in this attempt.
    stubbed: HashSet<PathBuf>,
    reads_all: bool,
}

/// A file that a plain `mod name;` leads to, or a library's root.
struct File {
    path: PathBuf,
    module: String,
    /// The place of the file that declares it. The root has its own.
    parent: usize,
    /// The place of the module at the top that it is, or is in. The root has its own.
    top: usize,
    /// A root is always read, and so is a module that lends its macros to others.
    is_always_read: bool,
    /// Whether it declares a module whose file is missing or broken.
    has_unlisted_module: bool,
    survey: Rc<Survey>,
}

impl Catalogue {
    /// The stubs to use for the library at `root`. `users` are the crates that may name its items, and
    /// `package` is the solution's.
    pub fn stubs(&mut self, package: &Crate, root: &Path, users: &[&[Tree]]) -> Stubs<'_> {
        let files = self.libraries.entry(root.into()).or_insert_with(|| list(package, root));
        let is_needed: Vec<bool> = files
            .iter()
            .map(|file| file.is_always_read || self.needed.contains(&file.path))
            .collect();
        let mut is_sealed = seals::sealed_files(files, &is_needed, users);
        // A file that is read imports more than its stub, and so may open a module in turn.
        let is_read = loop {
            let is_read = forecast::files_to_read(files, &is_needed, &is_sealed, users);
            let still_sealed = seals::sealed_files(files, &is_read, users);
            if still_sealed == is_sealed {
                break is_read;
            }
            is_sealed = still_sealed;
        };
        let mut stubs = Stubs::default();
        for (at, file) in files.iter().enumerate() {
            let stub = match &file.survey.stub {
                _ if is_sealed[at] && file.top != at => continue,
                _ if is_sealed[at] => "",
                Some(stub) if !is_read[at] => stub,
                _ => continue,
            };
            if !self.reads_all || file.survey.is_broken {
                self.stubbed.insert(file.path.clone());
                stubs.insert(file.path.as_os_str(), stub);
            }
        }
        stubs
    }

    /// Notes the stubs in which something is live, and returns whether there were any.
    pub fn note_live_stubs(&mut self, outline: &Outline, usage: &Usage) -> bool {
        let needed_before = self.needed.len();
        for id in outline.ids() {
            // Whatever is live keeps the modules around it.
            if usage.is_live(id) && outline.kind(id) == ItemKind::Module {
                let Some(body) = outline[id].item.body() else { continue };
                self.needed.extend(self.stubbed.take(&body.close.file.path));
            }
        }
        self.stubbed.clear();
        self.needed.len() > needed_before
    }

    /// Gives up the stubs, whose lines are not their files', and returns whether any were in use.
    pub fn read_all(&mut self) -> bool {
        let had_stubs = !std::mem::take(&mut self.stubbed).is_empty();
        !std::mem::replace(&mut self.reads_all, true) && had_stubs
    }
}

/// The library's files, each after its parent. One that is left out is read in its turn, which is
/// where a fault in it is reported.
fn list(package: &Crate, root: &Path) -> Vec<File> {
    let arena = Arena::default();
    let mut sources = Sources::new(&arena, &package.root);
    let mut cache = Cache::open(package, root);
    let mut files: Vec<File> = Vec::new();
    let mut pending = vec![(root.to_owned(), Folder::beside(root), Declared::root(), 0)];
    let mut seen = HashSet::default();
    while let Some((path, folder, declared, parent)) = pending.pop() {
        let survey = sources.read_text(&path).map(|text| cache.survey(&text)).ok();
        let Some(survey) = survey.filter(|survey| !survey.is_broken || declared.is_optional) else {
            if let Some(parent) = files.get_mut(parent) {
                parent.has_unlisted_module = true;
            }
            continue;
        };
        let mut has_unlisted_module = false;
        for mut child in survey.children() {
            child.is_optional |= declared.is_optional;
            match folder.locate(&child.name, None, &mut sources) {
                // Each of several `cfg`s may declare the module.
                Ok((path, folder)) if seen.insert(path.clone().into_os_string()) => {
                    pending.push((path, folder, child, files.len()))
                }
                Ok(_) => {}
                Err(_) => has_unlisted_module |= !child.is_optional,
            }
        }
        let top = if parent == 0 { files.len() } else { files[parent].top };
        let Declared { name: module, is_always_read, .. } = declared;
        files.push(File { path, module, parent, top, is_always_read, has_unlisted_module, survey });
    }
    cache.save();
    files
}
