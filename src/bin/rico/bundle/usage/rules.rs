//! When something is needed though no path names it: impls, their members, and calls that make them.

use super::index::{Index, NodeId, LIBRARY, UNSEEN};
use super::{made::Made, resolve::Site, std_names};
use crate::bundle::syntax::{
    outermost_path, split_commas, walk, ImplHeader, ItemKind, Path, Tree, Trees,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fact<'a> {
    Live(NodeId),
    /// Live code has a method or associated item of this name.
    Member(&'a str),
    /// And it is reached through this type, as in `Grid::new`; or with `None`, through a type that
    /// cannot be told, as in `grid.get(..)`.
    MemberOf(Option<NodeId>, &'a str),
}

impl Fact<'_> {
    fn node(&self) -> Option<NodeId> {
        match *self {
            Fact::Live(id) => Some(id),
            _ => None,
        }
    }
}

/// Holds when any one of its facts does.
type Need<'a> = Vec<Fact<'a>>;

/// The node is live once all the needs hold.
pub struct Rule<'a> {
    pub needs: Vec<Need<'a>>,
    pub node: NodeId,
}

/// Attributes that put an item to use by themselves.
const ROOTS: [&str; 6] =
    ["no_mangle", "export_name", "global_allocator", "used", "link_section", "panic_handler"];

impl<'a> Index<'a> {
    pub(super) fn rules(&self) -> Vec<Rule<'a>> {
        let mut rules = Vec::new();
        for (id, node) in self.nodes.iter().enumerate().filter(|(_, node)| node.krate == LIBRARY) {
            let mut add = |node, needs| rules.push(Rule { needs, node });
            let in_module = self.kind(node.parent) == ItemKind::Module;
            let is_root = ROOTS.iter().any(|name| node.item.attribute(name).is_some());
            if is_root || (in_module && node.item.kind == ItemKind::Unknown) {
                add(id, Vec::new());
            }
            match node.item.kind {
                ItemKind::Impl | ItemKind::Trait => self.member_rules(id, &mut add),
                ItemKind::MacroCall if in_module => self.impl_rules(&self.made[&id], id, &mut add),
                // An impl in a body counts everywhere.
                ItemKind::Function | ItemKind::Value if has_impl(node.item.contents()) => {
                    self.impl_rules(&self.survey(id), id, &mut add)
                }
                _ => {}
            }
        }
        rules
    }

    pub(super) fn implements_trait(&self, id: NodeId) -> bool {
        self.kind(id) == ItemKind::Impl
            && !ImplHeader::of(self.nodes[id].item.rest).of_trait.is_empty()
    }

    fn member_rules(&self, id: NodeId, add: &mut impl FnMut(NodeId, Vec<Need<'a>>)) {
        let (mut needs, mut goes_by_name) = (vec![vec![Fact::Live(id)]], true);
        let mut owners = None;
        if self.kind(id) == ItemKind::Impl {
            let (header, site) = (ImplHeader::of(self.nodes[id].item.rest), self.site_of(id));
            needs = self.header_needs(&header, site);
            if header.of_trait.is_empty() {
                owners = self.type_need(header.self_type, &header, site, 0);
            } else {
                // The compiler calls the methods of std's traits unasked.
                let of_trait =
                    self.type_need(header.of_trait, &header, site, 0).unwrap_or_default();
                goes_by_name = !of_trait.is_empty()
                    && of_trait
                        .iter()
                        .filter_map(Fact::node)
                        .all(|id| self.kind(id) == ItemKind::Trait);
                add(id, needs.clone());
            }
        }
        for &member in &self.nodes[id].children {
            let mut needs = needs.clone();
            let item = self.nodes[member].item;
            if let (true, ItemKind::Function | ItemKind::Value, Some(name)) =
                (goes_by_name, item.kind, item.name())
            {
                let through = |owner: &Fact| Fact::MemberOf(owner.node(), name.name());
                needs.push(match &owners {
                    Some(owners) => owners
                        .iter()
                        .map(through)
                        .chain([Fact::MemberOf(None, name.name())])
                        .collect(),
                    None => vec![Fact::Member(name.name())],
                });
            }
            add(member, needs);
        }
    }

    fn impl_rules(&self, made: &Made<'a>, id: NodeId, add: &mut impl FnMut(NodeId, Vec<Need<'a>>)) {
        let site = self.site_of(id);
        if made.is_unknown {
            add(id, Vec::new());
        }
        let mut passed = Need::new();
        for &(arguments, home) in
            made.arguments.iter().filter(|_| !made.impls.is_empty() && !made.has_own_scope)
        {
            walk(arguments, &mut |trees, at| {
                passed.extend(
                    Path::starting(&trees[at..])
                        .and_then(|path| self.path_need(&path, Site { home, ..site }, 0))
                        .into_iter()
                        .flatten(),
                )
            });
        }
        let is_library_type = |part: &[Tree<'a>]| {
            Path::starting(part).is_some_and(|path| {
                path.length() == part.len() && self.path_need(&path, site, 0).is_some()
            })
        };
        let passes_only_library_types =
            made.arguments.len() == 1 && split_commas(made.arguments[0].0).all(is_library_type);
        for (header, home) in &made.impls {
            let mut needs = self.header_needs(header, Site { home: *home, ..site });
            let is_for_argument =
                header.self_type.text(0) == "$" && header.self_type.text(1) != "crate";
            if !passed.is_empty()
                && (needs.is_empty() || (is_for_argument && passes_only_library_types))
            {
                needs.push(passed.clone());
            }
            add(id, needs);
        }
    }

    /// An impl can apply only if its trait and its type exist. Only the outermost type counts: the
    /// compiler may infer an inner one, unnamed, from this very impl. A kept trait thus keeps its
    /// impls for all of std's types, and literals infer as they did.
    fn header_needs(&self, header: &ImplHeader<'a, 'a>, site: Site) -> Vec<Need<'a>> {
        let need = |trees| self.type_need(trees, header, site, 0);
        let of_trait = need(header.of_trait);
        let takes_inputs = of_trait.is_none()
            && outermost_path(header.of_trait)
                .is_some_and(|path| !std_names::infers_argument(path.last_name()));
        let arguments =
            header.trait_arguments().into_iter().filter(|_| takes_inputs).filter_map(need);
        of_trait.into_iter().chain(need(header.self_type)).chain(arguments).collect()
    }

    /// The library's items that a type may be, or `None` if it may be anything else.
    fn type_need(
        &self,
        trees: &[Tree<'a>],
        header: &ImplHeader,
        site: Site,
        depth: usize,
    ) -> Option<Need<'a>> {
        let path = outermost_path(trees)
            .filter(|path| !header.parameters.contains(&path.segments[0].name()))?;
        self.path_need(&path, site, depth)
    }

    fn path_need(&self, path: &Path, site: Site, depth: usize) -> Option<Need<'a>> {
        let mut need = Need::new();
        for target in self.resolve(path, site).targets {
            let id = target.node()?;
            match self.kind(id) {
                ItemKind::Struct | ItemKind::Enum | ItemKind::Trait => need.push(Fact::Live(id)),
                ItemKind::Alias => {
                    let alias =
                        (depth < 8).then(|| ImplHeader::of_alias(self.nodes[id].item.rest))?;
                    need.extend(self.type_need(
                        alias.self_type,
                        &alias,
                        self.site_of(id),
                        depth + 1,
                    )?);
                }
                ItemKind::MacroCall => {
                    // The name may be std's and merely passed to the macro, or an alias that it made.
                    let is_glob = |id: NodeId| {
                        self.nodes[id].import.as_ref().is_some_and(|import| import.name == "*")
                    };
                    let may_be_std = std_names::is_type(path.last_name())
                        || !self.look_up(UNSEEN, site, is_glob).trail.is_empty();
                    let is_plain = self.made.get(&id).is_some_and(|made| {
                        made.has_type && !made.has_alias && !made.has_own_scope
                    });
                    need.push((is_plain && !may_be_std).then_some(Fact::Live(id))?);
                }
                _ => {}
            }
        }
        (!need.is_empty()).then_some(need)
    }
}

fn has_impl(trees: &[Tree]) -> bool {
    (0..trees.len()).any(|at| trees.text(at) == "impl" || has_impl(trees.inside(at)))
}
