//! The shape that `docs/architecture.md` describes: imports point one way.

use crate::sandbox::CHECKOUT;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A module's path from its crate's root.
type Module = Vec<String>;

#[derive(Default)]
struct File {
    /// Its `use` lines, as paths from the root.
    imports: Vec<Module>,
    reexports: Vec<Module>,
    /// The names of its own items.
    names: BTreeSet<String>,
}

struct Imports(BTreeMap<Module, File>);

impl Imports {
    fn of(root: &str) -> Self {
        let root = Path::new(CHECKOUT).join(root);
        let mut imports = Imports(BTreeMap::new());
        imports.read(&root, root.parent().unwrap(), Vec::new());
        imports
    }

    fn read(&mut self, path: &Path, folder: &Path, module: Module) {
        const KINDS: [&str; 7] = ["fn", "struct", "enum", "trait", "type", "const", "static"];
        let mut file = File::default();
        let text = std::fs::read_to_string(path).unwrap();
        let mut lines = text.lines();
        while let Some(line) = lines.next() {
            let is_public = line.starts_with("pub");
            let bare = if is_public { line.split_once(' ').unwrap().1 } else { line };
            let (kind, rest) = bare.split_once(' ').unwrap_or_default();
            if let ("mod", Some((child, _))) = (kind, rest.split_once(';')) {
                let flat = folder.join(format!("{child}.rs"));
                let path = if flat.exists() { flat } else { folder.join(child).join("mod.rs") };
                self.read(&path, &folder.join(child), [&module[..], &[child.into()]].concat());
            } else if kind == "use" {
                let mut declaration = rest.to_owned();
                while !declaration.ends_with(';') {
                    declaration += lines.next().unwrap();
                }
                let list = if is_public { &mut file.reexports } else { &mut file.imports };
                list.extend(leaves(&declaration, &module));
            } else if KINDS.contains(&kind) || kind == "macro_rules!" {
                let rest = rest.trim_start_matches("fn ");
                let mut words =
                    rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
                file.names.extend(words.next().map(String::from));
            }
        }
        self.0.insert(module, file);
    }

    /// The modules that define what the path names: one, or for a glob, all that it reaches.
    fn homes(&self, path: &[String]) -> BTreeSet<Module> {
        let is_module = |length: &usize| self.0.contains_key(&path[..*length]);
        let (module, rest) = path.split_at((0..=path.len()).rev().find(is_module).unwrap());
        let file = &self.0[module];
        let Some(name) = rest.first() else { return [module.to_vec()].into() };
        let mut homes = BTreeSet::new();
        if name == "*" || file.names.contains(name) {
            homes.insert(module.to_vec());
        }
        for source in &file.reexports {
            let (last, from) = source.split_last().unwrap();
            // A macro is exported from its own file.
            if from == module {
                continue;
            }
            if name == "*" || name == last {
                homes.extend(self.homes(source));
            } else if last == "*" {
                homes.extend(self.homes(&[from, &rest[..1]].concat()));
            }
        }
        homes
    }

    /// The other modules that a module imports from, other than to re-export.
    fn sources(&self, module: &Module) -> BTreeSet<Module> {
        let homes = self.0[module].imports.iter().flat_map(|path| self.homes(path));
        homes.filter(|home| home != module).collect()
    }

    fn assert_no_ring(&self) {
        let mut left: BTreeMap<&Module, BTreeSet<Module>> =
            self.0.keys().map(|module| (module, self.sources(module))).collect();
        while let Some((&free, _)) =
            left.iter().find(|(_, sources)| !sources.iter().any(|source| left.contains_key(source)))
        {
            left.remove(free);
        }
        let left: Vec<String> = left.keys().map(|module| module.join("::")).collect();
        assert!(left.is_empty(), "these are in a ring of imports, or import from one: {left:?}");
    }
}

/// The paths in a declaration such as `super::{a, b::C};`.
fn leaves(declaration: &str, module: &Module) -> Vec<Module> {
    let mut prefixes = vec![module.clone()];
    let mut leaves = Vec::new();
    for part in declaration.split_inclusive(['{', '}', ',', ';']) {
        let (text, end) = part.split_at(part.len() - 1);
        let mut path = prefixes.last().unwrap().clone();
        for segment in text.split(" as ").next().unwrap().split("::").map(str::trim) {
            match segment {
                "crate" => path.clear(),
                "super" => {
                    path.pop();
                }
                "" | "self" => {}
                name => path.push(name.into()),
            }
        }
        if end == "{" {
            prefixes.push(path);
        } else if !text.trim().is_empty() {
            leaves.push(path);
        }
        if end == "}" {
            prefixes.pop();
        }
    }
    leaves
}

#[test]
fn no_files_import_each_other_in_a_ring() {
    Imports::of("src/lib.rs").assert_no_ring();
    Imports::of("src/bin/rico/main.rs").assert_no_ring();
}

#[test]
fn each_module_of_the_tool_uses_only_those_above_it_in_the_manual() {
    let manual = std::fs::read_to_string(format!("{CHECKOUT}/docs/architecture.md")).unwrap();
    let table = manual.split("| module | job |").nth(1).unwrap().split("\n\n").next().unwrap();
    let order: Vec<&str> = table.lines().filter_map(|row| row.split('`').nth(1)).collect();
    let rank =
        |module: &Module| order.iter().position(|name| *name == module[0]).expect(&module[0]);
    let imports = Imports::of("src/bin/rico/main.rs");
    for module in imports.0.keys().filter(|module| !module.is_empty()) {
        for source in imports.sources(module) {
            assert!(rank(&source) <= rank(module), "{module:?} imports from {source:?}");
        }
    }
}

#[test]
fn the_algorithms_import_nothing_of_the_library_but_random() {
    let imports = Imports::of("src/lib.rs");
    let is_algo = |module: &Module| module.first().is_some_and(|top| top == "algo");
    for (module, file) in imports.0.iter().filter(|(module, _)| is_algo(module)) {
        // A glob of the prelude, which also has `io`, shows only among the sources.
        for source in file.imports.iter().chain(&imports.sources(module)) {
            assert!(is_algo(source) || source[0] == "random", "{module:?} imports from {source:?}");
        }
    }
}

/// A user may have an `algo` of their own, and must still get the rest from `rico update`.
#[test]
fn only_algo_io_imports_from_the_algorithms() {
    let imports = Imports::of("src/lib.rs");
    let is_algo = |module: &Module| module.first().is_some_and(|top| top.starts_with("algo"));
    for module in imports.0.keys().filter(|module| !is_algo(module)) {
        assert!(!imports.sources(module).iter().any(is_algo), "{module:?}");
    }
}
