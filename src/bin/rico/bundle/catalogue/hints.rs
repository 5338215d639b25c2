//! Which words make each item of a file live, roughly, and which words it uses in turn.
//!
//! A word is spelled `name` as an item, `.name` as a member, and `name/` as the start of a path. The cue
//! `?Name` is a type or trait that may be std's. So a method may have the hint `?Tree .walk:Walk .push`.

use super::scope::Scope;
use super::stub;
use crate::bundle::syntax::{
    is_keyword, items, outermost_path, walk, ImplHeader, Item, ItemKind, Tree, Trees, UseTree,
};
use crate::bundle::tables::HashSet;
use std::collections::BTreeSet;

/// The hints of one file, one on each line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hints {
    /// For the items that code in other files can make live.
    pub outer: String,
    /// For those that count only once the file is read.
    pub inner: String,
}

/// Once all the cues are in use, the item is likely to be live.
#[derive(Clone)]
pub struct Hint<'h> {
    pub cues: &'h str,
    pub uses: &'h str,
}

pub fn parse(lines: &str) -> Vec<Hint<'_>> {
    let halves = lines.lines().filter_map(|line| line.split_once(':'));
    halves.map(|(cues, uses)| Hint { cues, uses }).collect()
}

impl Hints {
    pub fn of(file: &[Tree]) -> Self {
        let mut names = HashSet::default();
        walk(file, &mut |trees, at| match trees.text(at) {
            "fn" | "macro_rules" => names.extend([trees.text(at + 1), trees.text(at + 2)]),
            "use" => {
                names.extend(UseTree::imports_of(&trees[at..]).iter().map(|import| import.name))
            }
            _ => {}
        });
        let mut writer = HintWriter { hints: Hints::default(), names };
        writer.add_module(file);
        writer.hints
    }
}

struct HintWriter<'a> {
    hints: Hints,
    /// The functions and macros that the file declares, and all that it imports.
    names: HashSet<&'a str>,
}

impl HintWriter<'_> {
    fn add_module(&mut self, module: &[Tree]) {
        let mut scope = Scope::of(module);
        for item in items(module).filter(|&item| !stub::is_for_tests(item)) {
            scope.pass(item);
            if item.kind != ItemKind::MacroCall {
                self.add_item(item, &scope);
                continue;
            }
            match scope.expand(item) {
                Some(made) => items(&made).for_each(|item| self.add_item(item, &scope)),
                None => self.add(false, "", item.rest),
            }
        }
    }

    fn add_item(&mut self, item: Item, scope: &Scope) {
        let is_public = stub::is_public(item);
        let name = item.name().map_or("", |name| name.name());
        match item.kind {
            ItemKind::Module => self.add_module(item.contents()),
            ItemKind::Use => self.add_imports(item, is_public),
            ItemKind::Impl => self.add_impl(item, !scope.owns(item)),
            ItemKind::Trait => {
                self.add(is_public, name, &item.rest[..item.rest.len() - 1]);
                for member in items(item.contents()) {
                    let cue = format!(".{}", member.name().map_or("", |name| name.name()));
                    self.add(false, &format!("{name} {cue}"), member.rest);
                    // A method may be called on one of std's types, with no word of its trait.
                    self.add_line(is_public, &cue, name);
                }
            }
            _ if name.is_empty() => {}
            _ => self.add(is_public, name, item.rest),
        }
    }

    fn add_imports(&mut self, item: Item, is_public: bool) {
        for import in UseTree::imports_of(item.rest) {
            let Some((last, modules)) = import.path.segments.split_last() else { continue };
            let modules: String =
                modules.iter().map(|module| format!(" {}/", module.name())).collect();
            self.add_line(is_public, import.name, &format!("{}{modules}", last.name()));
        }
    }

    fn add_impl(&mut self, item: Item, is_outer: bool) {
        let header = ImplHeader::of(item.rest);
        let parts = [header.self_type, header.of_trait].into_iter().chain(header.trait_arguments());
        let names = parts.filter_map(|part| Some(outermost_path(part)?.last_name()));
        let cues: String = names.map(|name| format!("?{name} ")).collect();
        if !header.of_trait.is_empty() {
            return self.add(is_outer, &cues, item.rest);
        }
        let header = self.words(&item.rest[..item.rest.len() - 1]);
        for member in items(item.contents()) {
            let cue = member.name().map_or(String::new(), |name| format!(".{}", name.name()));
            let uses = format!("{header} {}", self.words(member.rest));
            self.add_line(is_outer, &format!("{cues}{cue}"), &uses);
        }
    }

    fn add(&mut self, is_outer: bool, cues: &str, code: &[Tree]) {
        self.add_line(is_outer, cues, &self.words(code));
    }

    fn words(&self, code: &[Tree]) -> String {
        let has_glob = self.names.contains("*");
        words(code, &|name| has_glob || self.names.contains(name))
    }

    fn add_line(&mut self, is_outer: bool, cues: &str, uses: &str) {
        let hints = if is_outer { &mut self.hints.outer } else { &mut self.hints.inner };
        *hints += &format!("{cues}:{uses}\n");
    }
}

/// The words that the code uses, spelled by their roles. A lone word in lower case is a variable,
/// unless it `is_in_scope` as an item.
pub fn words(code: &[Tree], is_in_scope: &dyn Fn(&str) -> bool) -> String {
    let mut found = BTreeSet::new();
    walk(code, &mut |trees, at| {
        let Some(name) = trees.word(at).map(|word| word.name()) else { return };
        let (before, after) = (trees.text_before(at, 1), trees.text(at + 1));
        // A trait's impl keeps the trait's own method of each name.
        if before == "fn" {
            found.insert((".", name, ""));
        }
        if is_keyword(name) || matches!(before, "fn" | "mod" | "let") || after == ":" {
            return;
        }
        let is_member = before == "." && trees.text_before(at, 2) != ".";
        if (is_member && matches!(after, "(" | "::")) || before == "::" {
            found.insert((".", name, ""));
        }
        if !is_member
            && (before == "::" || !name.starts_with(char::is_lowercase) || is_in_scope(name))
        {
            found.insert(("", name, ""));
        }
        if !is_member && after == "::" {
            found.insert(("", name, "/"));
        }
    });
    let spelled: Vec<String> = found.iter().map(|word| [word.0, word.1, word.2].concat()).collect();
    spelled.join(" ")
}
