//! The shape that `docs/architecture.md` describes: imports point one way.

use crate::sandbox::CHECKOUT;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A module's path from its crate's root.
type Module = Vec<String>;

/// Each module's `use` lines, as paths from the root, and whether each is a re-export.
struct Imports(BTreeMap<Module, Vec<(Module, bool)>>);

impl Imports {
    fn of(root: &str) -> Self {
        let root = Path::new(CHECKOUT).join(root);
        let mut imports = Imports(BTreeMap::new());
        imports.read(&root, root.parent().unwrap(), Vec::new());
        imports
    }

    fn read(&mut self, file: &Path, folder: &Path, module: Module) {
        let mut paths = Vec::new();
        let text = std::fs::read_to_string(file).unwrap();
        let mut lines = text.lines();
        while let Some(line) = lines.next() {
            let bare = line.trim_start_matches("pub(crate) ").trim_start_matches("pub ");
            if let Some(child) =
                bare.strip_prefix("mod ").and_then(|rest| Some(rest.split_once(';')?.0))
            {
                let flat = folder.join(format!("{child}.rs"));
                let file = if flat.exists() { flat } else { folder.join(child).join("mod.rs") };
                self.read(&file, &folder.join(child), [&module[..], &[child.into()]].concat());
            } else if let Some(start) = bare.strip_prefix("use ") {
                let mut declaration = start.to_owned();
                while !declaration.ends_with(';') {
                    declaration += lines.next().unwrap();
                }
                paths.extend(
                    leaves(&declaration, &module).into_iter().map(|path| (path, bare != line)),
                );
            }
        }
        self.0.insert(module, paths);
    }

    /// The module that defines what the path names.
    fn home(&self, path: &[String]) -> Module {
        let length =
            (0..=path.len()).rev().find(|&length| self.0.contains_key(&path[..length])).unwrap();
        let reexport = self.0[&path[..length]]
            .iter()
            .find(|(source, is_public)| *is_public && source.last() == path.get(length));
        reexport.map_or(path[..length].to_vec(), |(source, _)| self.home(source))
    }

    /// The other modules that a module imports from, other than to re-export. `std::..` falls to the
    /// module itself.
    fn sources(&self, module: &Module) -> BTreeSet<Module> {
        self.0[module]
            .iter()
            .filter(|(_, is_public)| !is_public)
            .map(|(path, _)| self.home(path))
            .filter(|home| home != module)
            .collect()
    }

    fn assert_no_ring(&self) {
        let mut left: Vec<&Module> = self.0.keys().collect();
        while let Some(free) = left
            .iter()
            .position(|module| self.sources(module).iter().all(|source| !left.contains(&source)))
        {
            left.remove(free);
        }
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
