//! What a path may mean. Types, values and macros share one namespace here and nothing shadows, so
//! the true meaning is always among those found.

use super::index::{within, Index, NodeId, LIBRARY, SOLUTION};
use super::std_names;
use crate::bundle::syntax::{ItemKind, Path};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Node(NodeId),
    Std,
}

impl Target {
    pub fn node(&self) -> Option<NodeId> {
        match *self {
            Target::Node(id) => Some(id),
            Target::Std => None,
        }
    }
}

/// Where a path is written, or for a macro's body, where that is expanded.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Site {
    pub scope: NodeId,
    /// The node, which decides the macros in textual scope.
    pub place: NodeId,
    /// What `$crate` means.
    pub home: NodeId,
}

#[derive(Default)]
pub struct Found {
    pub targets: Vec<Target>,
    /// The items, imports and globs on the way.
    pub trail: Vec<NodeId>,
    /// What the path meant before each segment after the first.
    pub prefixes: Vec<Vec<Target>>,
    /// Whether the first segment means anything.
    pub has_start: bool,
    /// Whether the first segment is the library's name as a crate, which the paste does not have.
    pub starts_at_library: bool,
}

impl Found {
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.targets.iter().filter_map(Target::node)
    }
}

impl Index<'_> {
    pub(super) fn site_of(&self, id: NodeId) -> Site {
        Site { scope: self.nodes[id].scope, place: id, home: self.nodes[id].krate }
    }

    /// Repeats until no import learns anything, since they may lean on each other in any order.
    pub(super) fn resolve_imports(&mut self, ids: Range<NodeId>) {
        let mut imports: Vec<NodeId> = ids.filter(|&id| self.nodes[id].import.is_some()).collect();
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &id in &imports {
                for target in self.resolve_import(id).targets {
                    if !self.nodes[id].targets.contains(&target) {
                        self.nodes[id].targets.push(target);
                        has_changed = true;
                    }
                }
            }
            // A chain of imports then settles in two rounds, whichever way it runs.
            imports.reverse();
        }
    }

    pub(super) fn resolve_import(&self, id: NodeId) -> Found {
        let node = &self.nodes[id];
        let Some(import) = &node.import else { return Found::default() };
        if node.item.kind != ItemKind::ExternCrate {
            return self.resolve_macro(&import.path, self.site_of(id));
        }
        let target = match import.path.last_name() {
            "self" => Some(Target::Node(node.krate)),
            name => self.outside_crate(name, node.krate),
        };
        Found { targets: Vec::from_iter(target), has_start: target.is_some(), ..Found::default() }
    }

    fn outside_crate(&self, name: &str, krate: NodeId) -> Option<Target> {
        let is_library = krate == SOLUTION && name == self.library_name;
        is_library
            .then_some(Target::Node(LIBRARY))
            .or(std_names::is_crate(name).then_some(Target::Std))
    }

    /// As [`resolve`](Self::resolve), with the macros that are in scope without an import.
    pub(super) fn resolve_macro(&self, path: &Path, site: Site) -> Found {
        let mut found = self.resolve(path, site);
        if let Some(name) = path.sole_name() {
            let mut macros = self.textual_macros(name, self.item_around(site.place));
            // `#[macro_use] extern crate` and `local_inner_macros` reach exported macros by name.
            let is_implied = || {
                site.home != self.nodes[site.scope].krate
                    || (site.home == SOLUTION && self.macro_use().is_some())
            };
            if macros.is_empty() {
                macros.extend(
                    within(self.bindings(name), LIBRARY)
                        .filter(|&id| self.kind(id) == ItemKind::MacroRules && is_implied()),
                );
            }
            found.has_start |= !macros.is_empty();
            found.targets.extend(macros.iter().map(|&id| Target::Node(id)));
            found.trail.extend(macros);
        }
        found
    }

    /// The solution's `#[macro_use] extern crate` of the library.
    pub fn macro_use(&self) -> Option<NodeId> {
        self.nodes[SOLUTION].children.iter().copied().find(|&id| {
            let node = &self.nodes[id];
            node.item.kind == ItemKind::ExternCrate
                && node.targets.contains(&Target::Node(LIBRARY))
                && node.item.attribute("macro_use").is_some()
        })
    }

    /// The node itself, unless it is an import in a body: those are numbered out of order.
    fn item_around(&self, id: NodeId) -> NodeId {
        let scope = self.nodes[id].scope;
        if self.kind(scope) == ItemKind::Module {
            id
        } else {
            self.nodes[scope].parent
        }
    }

    pub(super) fn resolve(&self, path: &Path, site: Site) -> Found {
        let mut found = self.resolve_start(path, site);
        found.has_start =
            !found.targets.is_empty() || found.trail.iter().any(|&id| id != site.place);
        for segment in path.segments.iter().skip(1) {
            found.prefixes.push(found.targets.clone());
            for target in std::mem::take(&mut found.targets) {
                match target.node().map(|id| (id, self.kind(id))) {
                    Some((id, ItemKind::Module)) if segment.text == "super" => {
                        found.targets.push(Target::Node(self.nodes[id].scope))
                    }
                    Some((id, ItemKind::Module | ItemKind::Enum)) => {
                        self.search(id, segment.name(), site, |_| true, &mut found)
                    }
                    Some((_, ItemKind::MacroCall)) | None => found.targets.push(target),
                    Some(_) => {}
                }
            }
            found.targets.sort();
            found.targets.dedup();
        }
        found
    }

    fn resolve_start(&self, path: &Path, site: Site) -> Found {
        let (first, lead) = (path.segments[0], path.lead.map_or("", |lead| lead.text));
        let (module, krate) = (self.module_of(site.scope), self.nodes[site.scope].krate);
        let root = match first.text {
            "crate" if lead == "$" => site.home,
            "crate" => krate,
            "self" => module,
            "super" => self.nodes[module].scope,
            _ => {
                let mut found = if lead == "::" {
                    Found::default()
                } else {
                    self.look_up(first.name(), site, |_| true)
                };
                if !found.nodes().any(|id| {
                    matches!(self.kind(id), ItemKind::Module | ItemKind::Struct | ItemKind::Enum)
                }) {
                    self.add_crates(first.name(), krate, &mut found);
                }
                return found;
            }
        };
        Found { targets: vec![Target::Node(root)], ..Found::default() }
    }

    /// The crates that go by `name` everywhere: by their own name, or by an `extern crate` at the root.
    fn add_crates(&self, name: &str, krate: NodeId, found: &mut Found) {
        let start = found.targets.len();
        for id in
            within(self.bindings(name), krate).filter(|&id| self.kind(id) == ItemKind::ExternCrate)
        {
            found.trail.push(id);
            found.targets.extend(&self.nodes[id].targets);
        }
        found.targets.extend(self.outside_crate(name, krate));
        found.starts_at_library = found.targets[start..].contains(&Target::Node(LIBRARY));
    }

    pub(super) fn module_of(&self, scope: NodeId) -> NodeId {
        if self.kind(scope) == ItemKind::Module {
            scope
        } else {
            self.nodes[scope].scope
        }
    }
}
