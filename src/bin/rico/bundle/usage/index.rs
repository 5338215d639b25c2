//! Both crates as a table of nodes, with the names that each scope binds.

use super::{made::Made, resolve::Target, std_names};
use crate::bundle::syntax::{
    items, split_commas, Import, Item, ItemKind, Path, Tree, Trees, UseTree,
};
use std::collections::HashMap;

/// Nodes are numbered in the order of the source.
pub type NodeId = usize;
pub const SOLUTION: NodeId = 0;
pub const LIBRARY: NodeId = 1;

/// Bound to whatever may bring in names or methods unseen: `use std::io::*`, `use std::io::Write`.
pub const UNSEEN: &str = "*";

/// An item, a member of a trait or impl, one import of a `use`, or the scope of a body's imports.
#[derive(Default)]
pub struct Node<'a> {
    pub item: Item<'a, 'a>,
    pub parent: NodeId,
    /// The module or body in which its names are looked up.
    pub scope: NodeId,
    pub krate: NodeId,
    pub is_public: bool,
    /// Under a `cfg` that is left to the judge.
    pub may_be_off: bool,
    pub children: Vec<NodeId>,
    pub globs: Vec<NodeId>,
    pub import: Option<Import<'a, 'a>>,
    /// What an import stands for.
    pub targets: Vec<Target>,
}

/// A `macro_rules!`, which is in scope for the nodes after it, up to `end`.
struct TextualMacro {
    node: NodeId,
    end: NodeId,
}

#[derive(Default)]
pub struct Index<'a> {
    pub nodes: Vec<Node<'a>>,
    pub library_name: &'a str,
    /// For each name, the scopes that bind it and what to, sorted.
    bindings: HashMap<&'a str, Vec<(NodeId, NodeId)>>,
    macros: HashMap<&'a str, Vec<TextualMacro>>,
    /// The last node within each module.
    module_ends: HashMap<NodeId, NodeId>,
    /// What macro calls and `extern` blocks declare.
    pub(super) made: HashMap<NodeId, Made<'a>>,
}

impl<'a> Index<'a> {
    pub fn new(solution: &'a [Tree<'a>], library: &'a [Tree<'a>], library_name: &'a str) -> Self {
        let mut index = Index { library_name, ..Index::default() };
        for krate in [SOLUTION, LIBRARY] {
            let item = Item { kind: ItemKind::Module, ..Item::default() };
            index.nodes.push(Node {
                item,
                parent: krate,
                scope: krate,
                krate,
                is_public: true,
                ..Node::default()
            });
        }
        index.add_items(solution, SOLUTION);
        index.add_items(library, LIBRARY);
        let all = 0..index.nodes.len();
        for id in all.clone() {
            if let (ItemKind::MacroRules, Some(name)) =
                (index.kind(id), index.nodes[id].item.name())
            {
                index.define_macro(name.name(), id);
            }
        }
        // Imports may lead to macros, and macros may make what is imported.
        index.resolve_imports(all.clone());
        all.clone().for_each(|id| index.bind_what_is_made(id));
        index.resolve_imports(all.clone());
        all.for_each(|id| index.note_if_unseen(id));
        index
    }

    pub fn kind(&self, id: NodeId) -> ItemKind {
        self.nodes[id].item.kind
    }

    fn add(&mut self, item: Item<'a, 'a>, parent: NodeId, scope: NodeId) -> NodeId {
        let (id, above) = (self.nodes.len(), &self.nodes[parent]);
        let may_be_off = above.may_be_off || item.attribute("cfg").is_some();
        let is_public = !item.visibility.is_empty()
            || matches!(
                item.kind,
                ItemKind::MacroRules | ItemKind::MacroCall | ItemKind::ExternBlock
            );
        self.nodes.push(Node {
            item,
            parent,
            scope,
            krate: above.krate,
            is_public,
            may_be_off,
            ..Node::default()
        });
        self.nodes[parent].children.push(id);
        id
    }

    fn add_items(&mut self, trees: &'a [Tree<'a>], module: NodeId) {
        for item in items(trees) {
            let id = self.add(item, module, module);
            match (item.kind, item.name()) {
                (ItemKind::Use, _) => match UseTree::of(item.rest) {
                    Some(tree) => self.add_imports(tree.imports(), id, module),
                    None => self.nodes[id].item.kind = ItemKind::Unknown,
                },
                (ItemKind::ExternCrate, Some(name)) => {
                    let path = Path { lead: None, segments: vec![name] };
                    let name = item.rest.word(4).unwrap_or(name).name();
                    self.nodes[id].import = Some(Import { path, name });
                    self.bind(name, module, id);
                }
                (ItemKind::MacroRules, Some(name)) if item.attribute("macro_export").is_some() => {
                    self.bind(name.name(), self.nodes[id].krate, id)
                }
                (ItemKind::MacroRules, _) | (_, None) => {}
                (_, Some(name)) => self.bind(name.name(), module, id),
            }
            match item.kind {
                ItemKind::Module => self.add_items(item.contents(), id),
                ItemKind::Enum => {
                    let variants = split_commas(item.contents())
                        .filter_map(|variant| (0..variant.len()).find_map(|at| variant.word(at)));
                    variants.for_each(|variant| self.bind(variant.name(), id, id));
                }
                ItemKind::Impl | ItemKind::Trait if self.nodes[id].krate == LIBRARY => {
                    for member in items(item.contents()) {
                        self.add(member, id, module);
                    }
                }
                _ => {}
            }
        }
        self.module_ends.insert(module, self.nodes.len());
    }

    fn add_imports(&mut self, imports: Vec<Import<'a, 'a>>, parent: NodeId, scope: NodeId) {
        for import in imports {
            let id = self.add(Item { kind: ItemKind::Use, ..Item::default() }, parent, scope);
            self.nodes[id].is_public = self.nodes[parent].is_public;
            match import.name {
                "*" => self.nodes[scope].globs.push(id),
                name => self.bind(name, scope, id),
            }
            self.nodes[id].import = Some(import);
        }
    }

    /// One scope for all the imports in an item's body, whichever of its blocks they are in.
    pub(super) fn add_body_scope(&mut self, owner: NodeId, imports: Vec<Import<'a, 'a>>) -> NodeId {
        let Node { scope, krate, may_be_off, .. } = self.nodes[owner];
        let id = self.nodes.len();
        self.nodes.push(Node { parent: owner, scope, krate, may_be_off, ..Node::default() });
        self.add_imports(imports, id, id);
        self.resolve_imports(id..self.nodes.len());
        (id..self.nodes.len()).for_each(|import| self.note_if_unseen(import));
        id
    }

    pub(super) fn bind(&mut self, name: &'a str, scope: NodeId, node: NodeId) {
        let bindings = self.bindings.entry(name).or_default();
        if let Err(place) = bindings.binary_search(&(scope, node)) {
            bindings.insert(place, (scope, node));
        }
    }

    /// Every scope that binds the name and what to, sorted.
    pub(super) fn bindings(&self, name: &str) -> &[(NodeId, NodeId)] {
        self.bindings.get(name).map_or(&[], Vec::as_slice)
    }

    /// What the scope itself binds the name to.
    pub fn bound_in(&self, scope: NodeId, name: &str) -> Vec<NodeId> {
        within(self.bindings(name), scope).collect()
    }

    fn note_if_unseen(&mut self, id: NodeId) {
        let Node { import: Some(import), targets, scope, .. } = &self.nodes[id] else { return };
        let is_opaque = |target: &Target| {
            target
                .node()
                .map_or(true, |node| self.kind(node) == ItemKind::MacroCall && import.name == "*")
        };
        let may_hide_more = import.name == "*" || std_names::may_be_trait(import.path.last_name());
        if may_hide_more && (targets.is_empty() || targets.iter().any(is_opaque)) {
            self.bind(UNSEEN, *scope, id);
        }
    }

    pub(super) fn define_macro(&mut self, name: &'a str, node: NodeId) {
        let mut module = self.nodes[node].scope;
        while module > LIBRARY && self.nodes[module].item.attribute("macro_use").is_some() {
            module = self.nodes[module].scope;
        }
        let (end, macros) = (self.module_ends[&module], self.macros.entry(name).or_default());
        macros.insert(
            macros.partition_point(|earlier| earlier.node < node),
            TextualMacro { node, end },
        );
    }

    /// The definitions that `name!` may mean by textual scope, in the node `place`.
    pub fn textual_macros(&self, name: &str, place: NodeId) -> Vec<NodeId> {
        let macros = self.macros.get(name).map_or(&[][..], Vec::as_slice);
        let earlier = macros[..macros.partition_point(|found| found.node <= place)].iter().rev();
        let mut visible = Vec::new();
        for found in earlier.filter(|found| place < found.end) {
            visible.push(found.node);
            if self.kind(found.node) == ItemKind::MacroRules && !self.nodes[found.node].may_be_off {
                break;
            }
        }
        visible
    }

    /// Whether a `macro_rules!` of this name has a namesake, in either crate or in std.
    pub fn may_shadow_macro(&self, name: &str) -> bool {
        let is_rules = |found: &&TextualMacro| self.kind(found.node) == ItemKind::MacroRules;
        std_names::is_macro(name)
            || self.macros.get(name).is_some_and(|all| all.iter().filter(is_rules).count() > 1)
    }

    /// Whether the solution has a macro of this name that is still in scope at its end.
    pub fn solution_leaves_macro(&self, name: &str) -> bool {
        !self.textual_macros(name, self.module_ends[&SOLUTION] - 1).is_empty()
    }
}

/// The nodes that `scope` binds, from a sorted list of bindings.
pub(super) fn within(
    bindings: &[(NodeId, NodeId)],
    scope: NodeId,
) -> impl Iterator<Item = NodeId> + '_ {
    let start = bindings.partition_point(|&(owner, _)| owner < scope);
    bindings[start..].iter().take_while(move |&&(owner, _)| owner == scope).map(|&(_, node)| node)
}
