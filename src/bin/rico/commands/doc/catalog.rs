//! Walks a library's modules, and finds what a solution can name.

use super::declarations::{declaration, documented_arguments, expansion, Declaration};
use super::entry::Entry;
use super::items::{inside, items, trees, Item, Separator};
use crate::base::files;
use crate::package::carried::{FILES, LIBRARY};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// How deep modules and macro calls are followed.
const MAX_DEPTH: usize = 16;

#[derive(PartialEq)]
pub enum Library {
    /// The tool's own copy.
    Carried,
    /// A crate's name, and its root file.
    OnDisk(String, PathBuf),
}

impl Library {
    pub fn entries(&self) -> Vec<Entry> {
        let (name, root) = match self {
            Library::Carried => (LIBRARY, Path::new("src/lib.rs")),
            Library::OnDisk(name, root) => (&name[..], root.as_path()),
        };
        let mut walk =
            Walk { library: self, read: HashSet::new(), impls: Vec::new(), macros: Vec::new() };
        let mut entries = walk.file(root, root.with_file_name(""), name, 0).unwrap_or_default();
        for entry in walk.macros {
            entries.push(Entry { module: name.into(), ..entry });
        }
        entries.retain(|entry| !entry.is_hidden);
        // The members in a type's own file come first.
        walk.impls.sort_by_key(|it| !entries.iter().any(|entry| it.is_beside(entry)));
        for block in walk.impls {
            let named = entries.iter_mut().filter(|entry| entry.name == block.type_name);
            if let Some(owner) = named.max_by_key(|entry| shared_start(&entry.file, &block.file)) {
                owner.members.extend(block.members);
            }
        }
        entries
    }

    /// A file's name for the user, and its text.
    fn read(&self, path: &Path) -> Option<(String, String)> {
        let (name, bytes) = match self {
            Library::Carried => {
                let (name, bytes) = FILES.iter().find(|(name, _)| Path::new(name) == path)?;
                (name.to_string(), bytes.to_vec())
            }
            Library::OnDisk(..) => (files::shown(path), std::fs::read(path).ok()?),
        };
        Some((name, String::from_utf8_lossy(&bytes).into_owned()))
    }
}

/// Of two types with one name, an impl is taken to mean the nearer.
fn shared_start(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count()
}

struct Impl {
    type_name: String,
    file: String,
    members: Vec<Entry>,
}

impl Impl {
    fn is_beside(&self, entry: &Entry) -> bool {
        entry.name == self.type_name && entry.file == self.file
    }
}

struct Walk<'l> {
    library: &'l Library,
    read: HashSet<PathBuf>,
    impls: Vec<Impl>,
    /// Those with `#[macro_export]`, which are at the crate's root.
    macros: Vec<Entry>,
}

/// Where some source text is.
#[derive(Clone, Copy)]
struct Scope<'s> {
    module: &'s str,
    path: &'s Path,
    file: &'s str,
    /// Where the files of its modules are.
    folder: &'s Path,
    depth: usize,
}

impl Walk<'_> {
    fn file(
        &mut self,
        path: &Path,
        folder: PathBuf,
        module: &str,
        depth: usize,
    ) -> Option<Vec<Entry>> {
        let (file, text) = self.library.read(path).filter(|_| self.read.insert(path.into()))?;
        Some(self.exports(&text, Scope { module, path, file: &file, folder: &folder, depth }))
    }

    /// What other modules can name through this one.
    fn exports(&mut self, text: &str, scope: Scope) -> Vec<Entry> {
        // `inner` is from private modules, each with that module's name. A `pub use` may export it.
        let (mut exports, mut inner) = (Vec::new(), Vec::new());
        let (mut reexports, mut macro_bodies) = (Vec::new(), HashMap::new());
        if scope.depth > MAX_DEPTH {
            return exports;
        }
        for item in items(text, Separator::Semicolon) {
            if item.attributes.contains(&"cfg(test)") {
                continue;
            }
            match declaration(&item, scope.file) {
                Some(Declaration::Public(entry)) => {
                    exports.push(Entry { module: scope.module.into(), ..entry })
                }
                Some(Declaration::Members(name, members)) => self.impls.push(Impl {
                    type_name: name.into(),
                    file: scope.file.into(),
                    members,
                }),
                Some(Declaration::Module { name, is_public: true }) => {
                    exports.extend(self.child(&item, name, scope))
                }
                Some(Declaration::Module { name, is_public: false }) => {
                    inner.extend(self.child(&item, name, scope).into_iter().map(|it| (name, it)))
                }
                Some(Declaration::Reexport(tree)) => list_imports(tree, "", &mut reexports),
                Some(Declaration::Macro { entry, is_exported }) => {
                    macro_bodies.insert(entry.name.clone(), item.body.unwrap_or_default());
                    if is_exported && entry.is_hidden {
                        inner.push(("", Entry { is_hidden: false, ..entry }));
                    } else if is_exported {
                        self.macros.push(entry);
                    }
                }
                Some(Declaration::MacroCall(name, arguments)) => {
                    exports.extend(self.made_by(macro_bodies.get(name).copied(), arguments, scope))
                }
                None => {}
            }
        }
        for (child, entry) in inner {
            if let Some(name) = reexports.iter().find_map(|it| it.name_for(child, &entry)) {
                exports.push(Entry { name, module: scope.module.into(), ..entry });
            }
        }
        exports
    }

    fn made_by(&mut self, macro_body: Option<&str>, arguments: &str, scope: Scope) -> Vec<Entry> {
        if let Some(text) = macro_body.and_then(|body| expansion(body, arguments)) {
            return self.exports(&text, Scope { depth: scope.depth + 1, ..scope });
        }
        let entries = documented_arguments(arguments, scope.file).into_iter();
        entries.map(|entry| Entry { module: scope.module.into(), ..entry }).collect()
    }

    fn child(&mut self, item: &Item, name: &str, scope: Scope) -> Vec<Entry> {
        let (module, depth) = (&format!("{}::{name}", scope.module), scope.depth + 1);
        let folder = scope.folder.join(name);
        if let Some(body) = item.body {
            return self.exports(body, Scope { module, folder: &folder, depth, ..scope });
        }
        for attribute in &item.attributes {
            if let ["path", "=", literal] = trees(attribute)[..] {
                let path = scope.path.with_file_name(literal.trim_matches('"'));
                return self
                    .file(&path, path.with_file_name(""), module, depth)
                    .unwrap_or_default();
            }
        }
        let paths = [folder.with_extension("rs"), folder.join("mod.rs")];
        let mut found =
            paths.iter().filter_map(|path| self.file(path, folder.clone(), module, depth));
        found.next().unwrap_or_default()
    }
}

/// One name or glob of a `pub use`.
struct Import<'s> {
    /// The last module on its path.
    from: &'s str,
    name: &'s str,
    new_name: &'s str,
}

impl Import<'_> {
    /// The name under which it exports an entry of the private module `child`, if it does.
    fn name_for(&self, child: &str, entry: &Entry) -> Option<String> {
        if self.name == "*" {
            let is_from = self.from == child || entry.module.rsplit("::").next() == Some(self.from);
            return is_from.then(|| entry.name.clone());
        }
        (self.name == entry.name).then(|| self.new_name.into())
    }
}

fn list_imports<'s>(tree: &'s str, from: &'s str, imports: &mut Vec<Import<'s>>) {
    for part in trees(tree).split(|tree| *tree == ",") {
        let mut path: Vec<&str> = vec![from];
        path.extend(part.iter().filter(|tree| **tree != ":"));
        match path[..] {
            [.., from, name, "as", new_name] => imports.push(Import { from, name, new_name }),
            [.., from, list] if list.starts_with('{') => list_imports(inside(list), from, imports),
            [.., from, name] => imports.push(Import { from, name, new_name: name }),
            _ => {}
        }
    }
}
