//! The first stage: the crates as one table of nodes.

use super::crates::CrateTree;
use crate::bundle::syntax::{items, walk, Import, Item, ItemKind, Path, Tree, Trees, UseTree};
use crate::bundle::tables::HashMap;
use std::ops::{Index, Range};

/// The crates' roots come first, then the items in the order of the source, then the bodies' imports.
pub type NodeId = usize;
pub const SOLUTION: NodeId = 0;

/// The items that a macro call makes.
#[derive(Default)]
pub struct Expansion<'a> {
    pub trees: Vec<Tree<'a>>,
    /// The path of each macro that was called on the way.
    pub macro_paths: Vec<Vec<Tree<'a>>>,
}

/// By the address of the call's first token.
pub type Expansions<'a> = HashMap<usize, Expansion<'a>>;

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
    /// Made by a macro call, so its tokens are not those that the paste will have.
    pub is_generated: bool,
    pub children: Vec<NodeId>,
    /// For a module or an expanded call, the place after the last node within it.
    pub end: NodeId,
    pub globs: Vec<NodeId>,
    pub import: Option<Import<'a, 'a>>,
    /// For an item whose body has imports, the scope of them all, whichever block they are in.
    pub body_scope: Option<NodeId>,
    pub expansion: Option<&'a Expansion<'a>>,
}

pub struct Outline<'a> {
    pub crates: &'a [CrateTree<'a>],
    pub nodes: Vec<Node<'a>>,
    /// Where the scopes of bodies and their imports start.
    first_body: NodeId,
}

impl<'a> Index<NodeId> for Outline<'a> {
    type Output = Node<'a>;

    fn index(&self, id: NodeId) -> &Node<'a> {
        &self.nodes[id]
    }
}

impl<'a> Outline<'a> {
    pub fn new(crates: &'a [CrateTree<'a>], expansions: &'a Expansions<'a>) -> Self {
        let mut outline = Outline { crates, nodes: Vec::new(), first_body: 0 };
        for krate in 0..crates.len() {
            let item = Item { kind: ItemKind::Module, ..Item::default() };
            outline.nodes.push(Node {
                item,
                parent: krate,
                scope: krate,
                krate,
                is_public: true,
                ..Node::default()
            });
        }
        for (krate, tree) in crates.iter().enumerate() {
            outline.add_items(&tree.root.trees, krate, krate, expansions);
        }
        outline.first_body = outline.nodes.len();
        for id in outline.ids() {
            outline.add_body_scope(id);
        }
        outline
    }

    pub fn ids(&self) -> Range<NodeId> {
        0..self.nodes.len()
    }

    pub fn kind(&self, id: NodeId) -> ItemKind {
        self[id].item.kind
    }

    pub fn is_root(&self, id: NodeId) -> bool {
        id < self.crates.len()
    }

    pub fn is_library(&self, id: NodeId) -> bool {
        self.is_root(id) && id != SOLUTION
    }

    pub fn is_in_body(&self, id: NodeId) -> bool {
        id >= self.first_body
    }

    pub fn is_member(&self, id: NodeId) -> bool {
        matches!(self.kind(self[id].parent), ItemKind::Impl | ItemKind::Trait)
    }

    pub fn module_of(&self, scope: NodeId) -> NodeId {
        if self.kind(scope) == ItemKind::Module {
            scope
        } else {
            self[scope].scope
        }
    }

    /// The node itself, or for an import in a body, the item that has that body.
    pub fn item_around(&self, id: NodeId) -> NodeId {
        let scope = self[id].scope;
        if self.kind(scope) == ItemKind::Module {
            id
        } else {
            self[scope].parent
        }
    }

    pub fn is_inside(&self, mut inner: NodeId, outer: NodeId) -> bool {
        while inner != outer && !self.is_root(inner) {
            inner = self[inner].scope;
        }
        inner == outer
    }

    /// The trees that the node itself needs names for. Those of a module, and of a library's trait or
    /// impl, leave out the children. A library's macro needs nothing until it is called.
    pub fn own_trees(&self, id: NodeId) -> &'a [Tree<'a>] {
        let Node { item, krate, expansion, .. } = &self[id];
        match item.kind {
            ItemKind::Module | ItemKind::Use | ItemKind::ExternCrate => &[],
            ItemKind::MacroRules if *krate != SOLUTION => &[],
            ItemKind::MacroCall if expansion.is_some() => &[],
            ItemKind::Impl | ItemKind::Trait if *krate != SOLUTION => {
                &item.trees[..item.trees.len() - 1]
            }
            _ => item.trees,
        }
    }

    /// The rules of a macro, or all of a call that may make one.
    pub fn macro_tokens(&self, id: NodeId) -> &'a [Tree<'a>] {
        let item = self[id].item;
        if item.kind == ItemKind::MacroRules {
            item.contents()
        } else {
            item.rest
        }
    }

    fn add(&mut self, item: Item<'a, 'a>, parent: NodeId, scope: NodeId) -> NodeId {
        let id = self.nodes.len();
        let above = &self[parent];
        let needs_no_pub =
            matches!(item.kind, ItemKind::MacroRules | ItemKind::MacroCall | ItemKind::ExternBlock);
        self.nodes.push(Node {
            item,
            parent,
            scope,
            krate: above.krate,
            is_public: needs_no_pub || !item.visibility.is_empty(),
            may_be_off: above.may_be_off || item.attribute("cfg").is_some(),
            is_generated: above.is_generated || above.expansion.is_some(),
            ..Node::default()
        });
        self.nodes[parent].children.push(id);
        id
    }

    /// `parent` is the module, or a macro call in it.
    fn add_items(
        &mut self,
        trees: &'a [Tree<'a>],
        parent: NodeId,
        module: NodeId,
        expansions: &'a Expansions<'a>,
    ) {
        for item in items(trees) {
            let id = self.add(item, parent, module);
            match item.kind {
                ItemKind::Use => match UseTree::of(item.rest) {
                    Some(tree) => self.add_imports(tree.imports(), id, module),
                    None => self.nodes[id].item.kind = ItemKind::Unknown,
                },
                ItemKind::ExternCrate => {
                    if let Some(name) = item.name() {
                        let path = Path { lead: None, segments: vec![name] };
                        self.nodes[id].import =
                            Some(Import { path, name: item.rest.word(4).unwrap_or(name).name() });
                    }
                }
                ItemKind::Module => self.add_items(item.contents(), id, id, expansions),
                ItemKind::Impl | ItemKind::Trait if self[id].krate != SOLUTION => {
                    for member in items(item.contents()) {
                        self.add(member, id, module);
                    }
                }
                ItemKind::MacroCall => {
                    if let Some(expansion) = expansions.get(&item.rest[0].first().address()) {
                        self.nodes[id].expansion = Some(expansion);
                        self.add_items(&expansion.trees, id, module, expansions);
                    }
                }
                _ => {}
            }
        }
        self.nodes[parent].end = self.nodes.len();
    }

    fn add_imports(&mut self, imports: Vec<Import<'a, 'a>>, parent: NodeId, scope: NodeId) {
        for import in imports {
            let id = self.add(Item { kind: ItemKind::Use, ..Item::default() }, parent, scope);
            self.nodes[id].is_public = self[parent].is_public;
            if import.name == "*" {
                self.nodes[scope].globs.push(id);
            }
            self.nodes[id].import = Some(import);
        }
    }

    fn add_body_scope(&mut self, owner: NodeId) {
        let mut imports = Vec::new();
        walk(self.own_trees(owner), &mut |trees, at| {
            if trees.text(at) == "use" {
                if let Some(tree) = UseTree::of(&trees[at..]) {
                    imports.extend(tree.imports());
                }
            }
        });
        let Node { scope, krate, may_be_off, is_generated, .. } = self[owner];
        // In a macro's rules, `$crate` is resolved where the macro is called.
        imports.retain(|import| {
            is_generated || import.path.lead.map_or(true, |lead| lead.text != "$")
        });
        if imports.is_empty() {
            return;
        }
        let id = self.nodes.len();
        self.nodes.push(Node {
            parent: owner,
            scope,
            krate,
            may_be_off,
            is_generated,
            ..Node::default()
        });
        self.nodes[owner].body_scope = Some(id);
        self.add_imports(imports, id, id);
    }
}
