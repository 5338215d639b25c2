//! What a path may mean. Types, values and macros share one namespace here and nothing shadows, so
//! the true meaning is always among those found.

use super::bindings::{within, Binding, Bindings, TextualMacros};
use super::crates::Absence;
use super::outline::{NodeId, Outline, SOLUTION};
use super::std_names;
use crate::bundle::syntax::{ItemKind, Path};
use crate::bundle::tables::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Definition {
    Node(NodeId),
    Std,
}

impl Definition {
    pub fn node(&self) -> Option<NodeId> {
        match *self {
            Definition::Node(id) => Some(id),
            Definition::Std => None,
        }
    }
}

/// Where a path is written, or for a macro's body, where that is expanded.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct UseSite {
    pub scope: NodeId,
    /// The node, which decides the macros in textual scope.
    pub node: NodeId,
    /// What `$crate` means.
    pub home: NodeId,
}

impl UseSite {
    pub fn of(outline: &Outline, id: NodeId) -> Self {
        UseSite { scope: outline[id].scope, node: id, home: outline[id].krate }
    }
}

#[derive(Default)]
pub struct Resolution {
    pub definitions: Vec<Definition>,
    /// The items, imports and globs on the way.
    pub trail: Vec<NodeId>,
    /// What the path meant before each segment after the first.
    pub prefixes: Vec<Vec<Definition>>,
    /// Whether the first segment means anything.
    pub has_start: bool,
    /// The library whose name is the first segment. The paste has a module in place of that crate.
    pub start_library: Option<NodeId>,
}

impl Resolution {
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.definitions.iter().filter_map(Definition::node)
    }
}

pub struct Resolver<'a> {
    pub outline: &'a Outline<'a>,
    pub(super) bindings: Bindings<'a>,
    pub(super) macros: TextualMacros<'a>,
    /// By node: what an import stands for.
    pub(super) imported: Vec<Vec<Definition>>,
    /// Each `#[macro_use] extern crate` at a crate's root.
    pub(super) macro_uses: Vec<NodeId>,
}

impl<'a> Resolver<'a> {
    /// What an import stands for; nothing for any other node.
    pub fn imported(&self, id: NodeId) -> &[Definition] {
        &self.imported[id]
    }

    pub fn imported_nodes(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        self.imported[id].iter().filter_map(Definition::node)
    }

    /// What the scope itself binds the name to.
    pub fn bound_in(&self, scope: NodeId, name: &str) -> Vec<NodeId> {
        within(self.bindings.of(name), scope).collect()
    }

    /// Whatever any module binds the name to.
    pub fn bound_anywhere(&self, name: &str) -> Vec<NodeId> {
        let nodes = self.bindings.of(name).iter().map(|binding| binding.node);
        nodes.filter(|&id| !self.outline.is_in_body(id)).collect()
    }

    pub fn textual_macros(&self, name: &str, place: NodeId) -> Vec<NodeId> {
        self.macros.visible(self.outline, name, place)
    }

    /// Whether a `macro_rules!` of this name has a namesake, in any crate or in std.
    pub fn may_shadow_macro(&self, name: &str) -> bool {
        std_names::is_macro(name) || self.macros.count(self.outline, name) > 1
    }

    /// Whether the solution has a macro of this name that is still in scope at its end.
    pub fn solution_leaves_macro(&self, name: &str) -> bool {
        !self.textual_macros(name, self.outline[SOLUTION].end - 1).is_empty()
    }

    /// The libraries whose macros a crate takes with `#[macro_use] extern crate`.
    pub fn macro_sources(&self, krate: NodeId) -> Vec<NodeId> {
        let own = self.macro_uses.iter().filter(|&&id| self.outline[id].krate == krate);
        own.flat_map(|&id| self.imported_nodes(id)).filter(|&source| source != krate).collect()
    }

    pub fn resolve_import(&self, id: NodeId) -> Resolution {
        let node = &self.outline[id];
        let Some(import) = &node.import else { return Resolution::default() };
        if node.item.kind != ItemKind::ExternCrate {
            return self.resolve_macro(&import.path, UseSite::of(self.outline, id));
        }
        let definition = match import.path.last_name() {
            "self" => Some(Definition::Node(node.krate)),
            name => self.other_crate(name, node.krate),
        };
        Resolution {
            definitions: Vec::from_iter(definition),
            has_start: definition.is_some(),
            ..Resolution::default()
        }
    }

    /// What `krate` knows as the crate `name`.
    pub fn other_crate(&self, name: &str, krate: NodeId) -> Option<Definition> {
        if self.outline.crates[krate].absence_of(name) == Some(Absence::Provided) {
            // Like std, it is there at the judge, and its items are unseen.
            return Some(Definition::Std);
        }
        match self.outline.crates[krate].dependencies.iter().find(|(own, _)| *own == name) {
            Some(&(_, library)) => Some(Definition::Node(library)),
            None => std_names::is_crate(name).then_some(Definition::Std),
        }
    }

    /// As [`resolve`](Self::resolve), with the macros that are in scope without an import.
    pub fn resolve_macro(&self, path: &Path, site: UseSite) -> Resolution {
        let mut found = self.resolve(path, site);
        let Some(name) = path.sole_name() else { return found };
        let mut macros = self.textual_macros(name, self.outline.item_around(site.node));
        if macros.is_empty() {
            // `#[macro_use] extern crate` and `local_inner_macros` reach exported macros by name.
            let krate = self.outline[site.scope].krate;
            let mut sources = self.macro_sources(krate);
            if site.home != krate && site.home != SOLUTION && !sources.contains(&site.home) {
                sources.push(site.home);
            }
            for source in sources {
                macros.extend(
                    within(self.bindings.of(name), source)
                        .filter(|&id| self.outline.kind(id) == ItemKind::MacroRules),
                );
            }
        }
        found.has_start |= !macros.is_empty();
        found.definitions.extend(macros.iter().map(|&id| Definition::Node(id)));
        found.trail.extend(macros);
        found
    }

    pub fn resolve(&self, path: &Path, site: UseSite) -> Resolution {
        let mut found = self.resolve_start(path, site);
        found.has_start =
            !found.definitions.is_empty() || found.trail.iter().any(|&id| id != site.node);
        for segment in path.segments.iter().skip(1) {
            let prefix = std::mem::take(&mut found.definitions);
            for &definition in &prefix {
                match definition.node().map(|id| (id, self.outline.kind(id))) {
                    Some((id, ItemKind::Module)) if segment.text == "super" => {
                        found.definitions.push(Definition::Node(self.outline[id].scope))
                    }
                    Some((id, ItemKind::Module | ItemKind::Enum)) => {
                        self.search(id, segment.name(), site, &|_| true, &mut found)
                    }
                    Some((_, ItemKind::MacroCall)) | None => found.definitions.push(definition),
                    Some(_) => {}
                }
            }
            found.prefixes.push(prefix);
            found.definitions.sort();
            found.definitions.dedup();
        }
        found
    }

    fn resolve_start(&self, path: &Path, site: UseSite) -> Resolution {
        let lead = path.lead.map_or("", |lead| lead.text);
        let module = self.outline.module_of(site.scope);
        let krate = self.outline[site.scope].krate;
        let start = match path.segments[0].text {
            "crate" if lead == "$" => site.home,
            "crate" => krate,
            "self" => module,
            "super" => self.outline[module].scope,
            _ => {
                let name = path.segments[0].name();
                let mut found = if lead == "::" {
                    Resolution::default()
                } else {
                    self.look_up(name, site, &|_| true)
                };
                let hides_crate = |id| {
                    matches!(
                        self.outline.kind(id),
                        ItemKind::Module | ItemKind::Struct | ItemKind::Enum
                    )
                };
                if !found.nodes().any(hides_crate) {
                    self.add_crates(name, krate, &mut found);
                }
                return found;
            }
        };
        Resolution { definitions: vec![Definition::Node(start)], ..Resolution::default() }
    }

    /// The crates that go by `name` everywhere: by their own name, or by an `extern crate` at the root.
    fn add_crates(&self, name: &str, krate: NodeId, found: &mut Resolution) {
        let mut crates = Vec::new();
        for id in within(self.bindings.of(name), krate) {
            if self.outline.kind(id) == ItemKind::ExternCrate {
                found.trail.push(id);
                crates.extend(self.imported(id));
            }
        }
        crates.extend(self.other_crate(name, krate));
        found.start_library =
            crates.iter().filter_map(Definition::node).find(|&id| self.outline.is_library(id));
        found.definitions.extend(crates);
    }

    /// The `wanted` bindings of a lone name: in the body, then in its module.
    pub fn look_up(
        &self,
        name: &str,
        site: UseSite,
        wanted: &dyn Fn(NodeId) -> bool,
    ) -> Resolution {
        let mut found = Resolution::default();
        let module = self.outline.module_of(site.scope);
        if module != site.scope {
            self.search(site.scope, name, site, wanted, &mut found);
        }
        self.search(module, name, site, wanted, &mut found);
        found
    }

    fn search(
        &self,
        scope: NodeId,
        name: &str,
        site: UseSite,
        wanted: &dyn Fn(NodeId) -> bool,
        found: &mut Resolution,
    ) {
        let bindings = self.bindings.of(name);
        if bindings.is_empty() {
            return;
        }
        // An import does not stand for itself.
        let wanted = &|id| wanted(id) && (id != site.node || self.outline[id].import.is_none());
        GlobSearch { resolver: self, bindings, wanted, visited: HashMap::default(), found }
            .visit(scope, site.scope);
    }
}

/// A search for one name through a scope and its globs.
struct GlobSearch<'s, 'a> {
    resolver: &'s Resolver<'a>,
    bindings: &'s [Binding],
    wanted: &'s dyn Fn(NodeId) -> bool,
    /// For scopes with globs, seen from inside or not, whether the name was there. Globs may form cycles.
    visited: HashMap<(NodeId, bool), bool>,
    found: &'s mut Resolution,
}

impl GlobSearch<'_, '_> {
    fn visit(&mut self, scope: NodeId, viewer: NodeId) -> bool {
        let outline = self.resolver.outline;
        let sees_private =
            || outline.kind(scope) == ItemKind::Enum || outline.is_inside(viewer, scope);
        let mut is_there = false;
        for id in within(self.bindings, scope) {
            if !(outline[id].is_public || sees_private()) || !(self.wanted)(id) {
                continue;
            }
            is_there = true;
            self.found.trail.push(id);
            match outline[id].import {
                Some(_) => self.found.definitions.extend(self.resolver.imported(id)),
                None => self.found.definitions.push(Definition::Node(id)),
            }
        }
        if outline[scope].globs.is_empty() {
            return is_there;
        }
        let sees_private = sees_private();
        let mut globs = outline[scope]
            .globs
            .iter()
            .filter(|&&glob| outline[glob].is_public || sees_private)
            .peekable();
        if globs.peek().is_none() {
            return is_there;
        }
        if let Some(&was_there) = self.visited.get(&(scope, sees_private)) {
            return was_there;
        }
        self.visited.insert((scope, sees_private), is_there);
        for &glob in globs {
            for source in self.resolver.imported_nodes(glob) {
                if self.visit(source, scope) {
                    is_there = true;
                    self.found.trail.push(glob);
                }
            }
        }
        self.visited.insert((scope, sees_private), is_there);
        is_there
    }
}
