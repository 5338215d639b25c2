//! The second stage: binding every name in an outline, and following every import.

use super::bindings::UNSEEN;
use super::outline::{NodeId, Outline};
use super::resolver::{Definition, Resolver};
use super::std_names;
use super::summary::{summarise, Summary};
use crate::bundle::syntax::{split_commas, Import, ItemKind, Trees};
use crate::bundle::tables::{HashMap, HashSet};
use std::ops::Deref;

/// A [`Resolver`] whose tables are complete.
pub struct Names<'a> {
    resolver: Resolver<'a>,
    /// For each `extern` block, and each macro call in a module that is not expanded.
    summaries: HashMap<NodeId, Summary<'a>>,
}

impl<'a> Deref for Names<'a> {
    type Target = Resolver<'a>;

    fn deref(&self) -> &Resolver<'a> {
        &self.resolver
    }
}

impl<'a> Names<'a> {
    pub fn new(outline: &'a Outline<'a>) -> Self {
        Names::following(outline, |_, _| true)
    }

    /// As [`Names::new`], but it follows only the imports that may lead to a macro.
    pub fn of_macros(outline: &'a Outline<'a>) -> Self {
        Names::following(outline, |resolver, import| {
            let name = import.path.last_name();
            let leads_on = |id: NodeId| match &outline[id].import {
                Some(other) => other.path.last_name() != name,
                None => matches!(outline.kind(id), ItemKind::Module | ItemKind::MacroRules),
            };
            // A name that nothing declares is std's, or made by a macro.
            let bindings = resolver.bindings.of(name);
            import.name != name
                || resolver.macros.count(outline, name) > 0
                || bindings.iter().any(|binding| leads_on(binding.node))
                || bindings.iter().all(|binding| outline[binding.node].import.is_some())
        })
    }

    fn following(outline: &'a Outline<'a>, is_wanted: impl Fn(&Resolver, &Import) -> bool) -> Self {
        let resolver = Resolver {
            outline,
            bindings: Default::default(),
            macros: Default::default(),
            imported: vec![Vec::new(); outline.nodes.len()],
            macro_uses: Vec::new(),
        };
        let mut names = Names { resolver, summaries: HashMap::default() };
        for id in outline.ids() {
            names.bind_declared(id);
        }
        // Imports may lead to macros, and macros may make what is imported.
        let is_followed = |id| outline[id].import.as_ref().is_some_and(|it| is_wanted(&names, it));
        let mut imports: Vec<NodeId> = outline.ids().filter(|&id| is_followed(id)).collect();
        names.resolve_imports(&mut imports);
        for id in outline.ids() {
            names.bind_summarised(id);
        }
        let made: HashSet<&str> =
            names.summaries.values().flat_map(|summary| summary.names.clone()).collect();
        let mut paths = imports.iter().flat_map(|&id| &outline[id].import).map(|it| &it.path);
        if paths.any(|path| path.segments.iter().any(|segment| made.contains(segment.name()))) {
            names.resolve_imports(&mut imports);
        }
        for id in outline.ids() {
            names.bind_if_unseen(id);
        }
        names
    }

    pub(super) fn summary(&self, id: NodeId) -> Option<&Summary<'a>> {
        self.summaries.get(&id)
    }

    /// Whether the node is a macro, or a call that may make one.
    pub(super) fn is_macro(&self, id: NodeId) -> bool {
        self.outline.kind(id) == ItemKind::MacroRules
            || self.summary(id).is_some_and(|summary| summary.has_macro)
    }

    fn bind_declared(&mut self, id: NodeId) {
        let Resolver { outline, bindings, macros, macro_uses, .. } = &mut self.resolver;
        let node = &outline[id];
        if let Some(import) = &node.import {
            if import.name != "*" {
                bindings.bind(import.name, node.scope, id);
            }
            if outline.is_root(node.scope) && node.item.attribute("macro_use").is_some() {
                macro_uses.push(id);
            }
            return;
        }
        let Some(name) = node.item.name() else { return };
        if node.item.kind == ItemKind::MacroRules {
            macros.define(outline, name.name(), id);
            if node.item.attribute("macro_export").is_some() {
                bindings.bind(name.name(), node.krate, id);
            }
        } else if !outline.is_member(id) {
            bindings.bind(name.name(), node.scope, id);
        }
        if node.item.kind == ItemKind::Enum {
            for variant in split_commas(node.item.contents()) {
                if let Some(name) = (0..variant.len()).find_map(|at| variant.word(at)) {
                    bindings.bind(name.name(), id, id);
                }
            }
        }
    }

    /// Repeats until no import learns anything, since they may lean on each other in any order.
    fn resolve_imports(&mut self, imports: &mut [NodeId]) {
        loop {
            let mut has_changed = false;
            for &id in imports.iter() {
                for definition in self.resolve_import(id).definitions {
                    if !self.imported(id).contains(&definition) {
                        self.resolver.imported[id].push(definition);
                        has_changed = true;
                    }
                }
            }
            if !has_changed {
                return;
            }
            // A chain of imports then settles in two rounds, whichever way it runs.
            imports.reverse();
        }
    }

    fn bind_summarised(&mut self, id: NodeId) {
        let outline = self.outline;
        let node = &outline[id];
        let hides_items = matches!(node.item.kind, ItemKind::MacroCall | ItemKind::ExternBlock);
        if !hides_items || outline.is_member(id) || node.expansion.is_some() {
            return;
        }
        let summary = summarise(&self.resolver, id);
        for &name in &summary.names {
            self.resolver.bindings.bind(name, node.scope, id);
            if summary.has_macro {
                self.resolver.macros.define(outline, name, id);
            }
        }
        self.summaries.insert(id, summary);
    }

    fn bind_if_unseen(&mut self, id: NodeId) {
        let node = &self.outline[id];
        let Some(import) = &node.import else { return };
        let is_glob = import.name == "*";
        let is_opaque = |definition: &Definition| match *definition {
            Definition::Std => true,
            Definition::Node(source) => is_glob && self.outline.kind(source) == ItemKind::MacroCall,
        };
        let is_unknown = self.imported(id).is_empty() || self.imported(id).iter().any(is_opaque);
        if is_unknown && (is_glob || std_names::may_be_trait(import.path.last_name())) {
            self.resolver.bindings.bind(UNSEEN, node.scope, id);
        }
    }
}
