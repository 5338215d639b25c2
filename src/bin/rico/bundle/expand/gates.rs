//! Library modules that are read only when they may be needed, so that a large library costs a
//! small solution no time. An unread file may hold an impl that matters, so each is a promise that
//! the library makes in a comment.
//!
//! `mod algo; // rico: only with algo` promises that the module matters to no program in which the
//! word `algo` is used nowhere.
//!
//! `// rico: read on demand` makes a file an index. Each of its modules then matters only to live
//! code that names it, a name that the index imports from it, or a word after its own `only with`.

use crate::bundle::syntax::{items, walk, Import, Item, ItemKind, Tree, Trees, UseTree};
use std::collections::HashSet;

const GATE_MARK: &str = "// rico: only with ";
const INDEX_MARK: &str = "// rico: read on demand";

/// What a module waits for.
pub struct Gate<'a> {
    pub module: &'a str,
    /// The words of its comment.
    pub words: Vec<&'a str>,
    /// What its index imports from it. Until the module is read, an empty struct stands in for each.
    pub exports: Vec<&'a str>,
    pub is_in_index: bool,
}

impl<'a> Gate<'a> {
    /// The gate of `mod module;`, given the comment after it, and the imports of its index if it has one.
    pub fn of(module: &'a str, comment: &'a str, index: Option<&Index<'a>>) -> Option<Self> {
        let listed = comment.trim().strip_prefix(GATE_MARK).unwrap_or_default();
        let words: Vec<_> = listed.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let imports = index.iter().flat_map(|index| &index.imports);
        let exports: Vec<_> =
            imports.filter(|(from, _)| *from == module).map(|&(_, name)| name).collect();
        // A glob may bring in any name, and a module that exports nothing may be there for its impls.
        if exports.contains(&"*") || (words.is_empty() && exports.is_empty()) {
            return None;
        }
        Some(Gate { module, words, exports, is_in_index: index.is_some() })
    }
}

/// The imports of a file that is marked as an index, each as its module and its name there.
pub struct Index<'a> {
    imports: Vec<(&'a str, &'a str)>,
}

impl<'a> Index<'a> {
    /// `None` unless the mark is on a line of its own between the file's items.
    pub fn of(file: &[Tree<'a>]) -> Option<Self> {
        let has_mark =
            |tree: &Tree| tree.first().before.lines().any(|line| line.trim() == INDEX_MARK);
        if !file.iter().any(has_mark) {
            return None;
        }
        let mut imports = Vec::new();
        for import in items(file).flat_map(imports_of) {
            let names = import.path.segments.iter().map(|segment| segment.name());
            let path: Vec<_> = names.skip_while(|&name| name == "self").collect();
            match path[..] {
                [module, name] if import.name != "*" => imports.push((module, name)),
                [module, ..] => imports.push((module, "*")),
                [] => {}
            }
        }
        Some(Index { imports })
    }
}

fn imports_of<'t, 'a>(item: Item<'t, 'a>) -> Vec<Import<'t, 'a>> {
    let tree = if item.kind == ItemKind::Use { UseTree::of(item.rest) } else { None };
    tree.map_or(Vec::new(), UseTree::imports)
}

/// What an earlier round found live code to need of modules that it had not read.
#[derive(Clone, Default)]
pub struct Demand {
    pub words: HashSet<String>,
    pub modules: HashSet<String>,
    /// It needs something that no gate tells of.
    pub is_for_all: bool,
}

/// What the code that is read so far asks for.
#[derive(Default)]
pub struct Keys<'a> {
    written: HashSet<&'a str>,
    /// The words of the library's users and of the modules that they have opened. Most are live.
    demanded: HashSet<&'a str>,
    /// The names that stand before a `::` in an import or in demanded code.
    entered: HashSet<&'a str>,
    opens_all: bool,
}

impl<'a> Keys<'a> {
    pub fn new(demand: &'a Demand) -> Self {
        Keys {
            written: HashSet::new(),
            demanded: demand.words.iter().map(String::as_str).collect(),
            entered: demand.modules.iter().map(String::as_str).collect(),
            opens_all: demand.is_for_all,
        }
    }

    pub fn open(&self, gate: &Gate) -> bool {
        if self.opens_all {
            return true;
        }
        if !gate.is_in_index {
            return gate.words.iter().any(|word| self.written.contains(word));
        }
        self.entered.contains(gate.module)
            || gate.words.iter().chain(&gate.exports).any(|word| self.demanded.contains(word))
    }

    /// Notes code that is likely to be live, so that its modules are read without another round.
    pub fn add_demanded(&mut self, trees: &[Tree<'a>]) {
        walk(trees, &mut |trees, at| {
            let Some(word) = used_word(trees, at) else { return };
            self.written.insert(word);
            self.demanded.insert(word);
            if trees.text(at + 1) == "::" && trees.text(at + 2) != "<" {
                self.entered.insert(word);
            }
        });
    }

    /// Notes code of which little may be live, such as a list of re-exports.
    pub fn add_written(&mut self, trees: &[Tree<'a>]) {
        walk(trees, &mut |trees, at| {
            self.written.extend(used_word(trees, at));
            let tree = if trees.text(at) == "use" { UseTree::of(&trees[at..]) } else { None };
            for import in tree.into_iter().flat_map(UseTree::imports) {
                let segments = &import.path.segments;
                let modules = &segments[..segments.len() - usize::from(import.name != "*")];
                // The stand-ins answer an index's own imports, which have one module and one name.
                let is_own = modules.iter().filter(|segment| segment.text != "self").count() == 1;
                if !is_own {
                    self.entered.extend(modules.iter().map(|segment| segment.name()));
                }
            }
        });
    }
}

/// The word at `at`, unless it is the name that `mod` or `fn` declares.
fn used_word<'a>(trees: &[Tree<'a>], at: usize) -> Option<&'a str> {
    let word = trees.word(at)?;
    (!matches!(trees.text_before(at, 1), "mod" | "fn")).then(|| word.name())
}

pub fn has_word(trees: &[Tree], name: &str) -> bool {
    let mut is_there = false;
    walk(trees, &mut |trees, at| is_there |= used_word(trees, at) == Some(name));
    is_there
}
