//! Looking one name up in a scope, and through its globs.

use super::index::{within, Index, NodeId, LIBRARY};
use super::resolve::{Found, Site, Target};
use crate::bundle::syntax::ItemKind;
use std::collections::HashMap;

impl Index<'_> {
    /// The `wanted` bindings of a lone name: in the body, then in its module.
    pub(super) fn look_up(
        &self,
        name: &str,
        site: Site,
        wanted: impl Fn(NodeId) -> bool + Copy,
    ) -> Found {
        let mut found = Found::default();
        let module = self.module_of(site.scope);
        if module != site.scope {
            self.search(site.scope, name, site, wanted, &mut found);
        }
        self.search(module, name, site, wanted, &mut found);
        found
    }

    pub(super) fn search(
        &self,
        scope: NodeId,
        name: &str,
        site: Site,
        wanted: impl Fn(NodeId) -> bool,
        found: &mut Found,
    ) {
        let bindings = self.bindings(name);
        if !bindings.is_empty() {
            // An import does not stand for itself.
            let wanted = |id| wanted(id) && (id != site.place || self.nodes[id].import.is_none());
            Search { index: self, bindings, wanted, visited: HashMap::new(), found }
                .visit(scope, site.scope);
        }
    }

    fn is_inside(&self, mut inner: NodeId, outer: NodeId) -> bool {
        while inner != outer && inner > LIBRARY {
            inner = self.nodes[inner].scope;
        }
        inner == outer
    }
}

/// A search for one name through a scope and its globs.
struct Search<'s, 'a, F> {
    index: &'s Index<'a>,
    bindings: &'s [(NodeId, NodeId)],
    wanted: F,
    /// For scopes with globs, whether the name was there. Globs may form cycles.
    visited: HashMap<(NodeId, bool), bool>,
    found: &'s mut Found,
}

impl<F: Fn(NodeId) -> bool> Search<'_, '_, F> {
    fn visit(&mut self, scope: NodeId, viewer: NodeId) -> bool {
        let nodes = &self.index.nodes;
        let sees_private =
            || self.index.kind(scope) == ItemKind::Enum || self.index.is_inside(viewer, scope);
        let mut is_there = false;
        for id in within(self.bindings, scope)
            .filter(|&id| (nodes[id].is_public || sees_private()) && (self.wanted)(id))
        {
            is_there = true;
            self.found.trail.push(id);
            match nodes[id].import {
                Some(_) => self.found.targets.extend(&nodes[id].targets),
                None => self.found.targets.push(Target::Node(id)),
            }
        }
        if nodes[scope].globs.is_empty() {
            return is_there;
        }
        let key = (scope, sees_private());
        let mut globs =
            nodes[scope].globs.iter().filter(|&&glob| nodes[glob].is_public || key.1).peekable();
        if globs.peek().is_none() {
            return is_there;
        }
        if let Some(&was_there) = self.visited.get(&key) {
            return was_there;
        }
        self.visited.insert(key, is_there);
        for &glob in globs {
            for source in nodes[glob].targets.iter().filter_map(Target::node) {
                if self.visit(source, scope) {
                    is_there = true;
                    self.found.trail.push(glob);
                }
            }
        }
        self.visited.insert(key, is_there);
        is_there
    }
}
