//! The fourth stage: when something is needed though no path names it. That is so for impls, their
//! members, and the calls that make them.

use super::bindings::UNSEEN;
use super::names::Names;
use super::outline::{NodeId, SOLUTION};
use super::resolver::UseSite;
use super::std_names;
use super::summary::{summarise, Summary};
use crate::bundle::syntax::{
    outermost_path, split_commas, walk, ImplHeader, Item, ItemKind, Path, Tree, Trees,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact<'a> {
    Live(NodeId),
    /// Live code has a method or associated item of this name.
    Member(&'a str),
    /// And it is reached in this way.
    MemberVia(Access, &'a str),
    /// Live code has this word, which is a cue for one of std's traits.
    Cue(&'a str),
}

/// How live code reaches a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Access {
    /// Through this type, as in `Grid::new`.
    Type(NodeId),
    /// As a method of a value whose type cannot be told, as in `grid.get(..)`.
    Method {
        has_arguments: bool,
    },
    Unknown,
}

/// Holds when any one of its facts does.
type Need<'a> = Vec<Fact<'a>>;

/// The node is live once all the needs hold.
pub struct Rule<'a> {
    pub needs: Vec<Need<'a>>,
    pub node: NodeId,
}

/// How many aliases in a row are followed.
const MAX_ALIASES: usize = 8;

/// Whether an attribute puts the item to use by itself.
pub fn is_used_by_attribute(item: Item) -> bool {
    const ROOTS: [&str; 6] =
        ["no_mangle", "export_name", "global_allocator", "used", "link_section", "panic_handler"];
    item.attributes().any(|attribute| ROOTS.contains(&attribute.name()))
}

pub fn rules<'a>(names: &Names<'a>) -> Vec<Rule<'a>> {
    let outline = names.outline;
    let mut book = RuleBook { names, rules: Vec::new() };
    for id in outline.ids().filter(|&id| outline[id].krate != SOLUTION && !outline.is_in_body(id)) {
        let item = outline[id].item;
        if is_used_by_attribute(item) || (item.kind == ItemKind::Unknown && !outline.is_member(id))
        {
            book.add(id, Vec::new());
        }
        match (item.kind, names.summary(id)) {
            (ItemKind::Trait, _) => {
                book.add_members(id, &[vec![Fact::Live(id)]], &MemberUse::ByName)
            }
            (ItemKind::Impl, _) => book.add_impl(id),
            (ItemKind::MacroCall, Some(summary)) => book.add_hidden_impls(id, summary),
            // An impl in a body counts everywhere.
            (ItemKind::Function | ItemKind::Value, _) if has_impl(item.contents()) => {
                book.add_hidden_impls(id, &summarise(names, id))
            }
            _ => {}
        }
    }
    book.rules
}

/// What it takes for a function or constant in a trait or impl to be needed.
enum MemberUse {
    /// Nothing more: the compiler calls the methods of std's traits unasked.
    Always,
    ByName,
    /// Its name, through one of these types or in a way that may mean it.
    Through(Vec<NodeId>),
}

struct RuleBook<'r, 'a> {
    names: &'r Names<'a>,
    rules: Vec<Rule<'a>>,
}

impl<'a> RuleBook<'_, 'a> {
    /// With no needs, the node is live as soon as its crate is.
    fn add(&mut self, node: NodeId, mut needs: Vec<Need<'a>>) {
        if needs.is_empty() {
            needs.push(vec![Fact::Live(self.names.outline[node].krate)]);
        }
        self.rules.push(Rule { needs, node });
    }

    fn add_impl(&mut self, id: NodeId) {
        let outline = self.names.outline;
        let header = ImplHeader::of(outline[id].item.rest);
        let site = UseSite::of(outline, id);
        let needs = self.header_needs(&header, site);
        let member_use = if header.of_trait.is_empty() {
            self.types(header.self_type, &header, site, 0)
                .map_or(MemberUse::ByName, MemberUse::Through)
        } else {
            let mut traits = self.types(header.of_trait, &header, site, 0).unwrap_or_default();
            if !traits.iter().all(|&id| outline.kind(id) == ItemKind::Trait) {
                traits.clear();
            }
            self.add(id, needs.clone());
            if traits.is_empty() {
                MemberUse::Always
            } else {
                MemberUse::ByName
            }
        };
        self.add_members(id, &needs, &member_use);
    }

    fn add_members(&mut self, id: NodeId, needs: &[Need<'a>], member_use: &MemberUse) {
        let outline = self.names.outline;
        for &member in &outline[id].children {
            let mut needs = needs.to_vec();
            let item = outline[member].item;
            if let (ItemKind::Function | ItemKind::Value, Some(name)) = (item.kind, item.name()) {
                match member_use {
                    MemberUse::Always => {}
                    MemberUse::ByName => needs.push(vec![Fact::Member(name.name())]),
                    MemberUse::Through(types) => {
                        let mut ways: Vec<Access> = types
                            .iter()
                            .copied()
                            .map(Access::Type)
                            .chain([Access::Unknown])
                            .collect();
                        ways.extend(method_access(item));
                        needs.push(
                            ways.into_iter().map(|way| Fact::MemberVia(way, name.name())).collect(),
                        );
                    }
                }
            }
            self.add(member, needs);
        }
    }

    /// The rules for a call or a body, from the impls that it may hold.
    fn add_hidden_impls(&mut self, id: NodeId, summary: &Summary<'a>) {
        let site = UseSite::of(self.names.outline, id);
        if summary.is_unknown {
            self.add(id, Vec::new());
        }
        if summary.impls.is_empty() {
            return;
        }
        let mut passed = Vec::new();
        if !summary.has_own_scope {
            for &(arguments, home) in &summary.arguments {
                walk(arguments, &mut |trees, at| {
                    let Some(path) = Path::starting(&trees[at..]) else { return };
                    passed.extend(
                        self.types_at(&path, UseSite { home, ..site }, 0).unwrap_or_default(),
                    );
                });
            }
        }
        let is_library_type = |part: &[Tree<'a>]| {
            Path::starting(part).is_some_and(|path| {
                path.length() == part.len() && self.types_at(&path, site, 0).is_some()
            })
        };
        let passes_only_library_types = summary.arguments.len() == 1
            && split_commas(summary.arguments[0].0).all(is_library_type);
        for (header, home) in &summary.impls {
            let mut needs = self.header_needs(header, UseSite { home: *home, ..site });
            let is_for_argument =
                header.self_type.text(0) == "$" && header.self_type.text(1) != "crate";
            if !passed.is_empty()
                && (needs.is_empty() || (is_for_argument && passes_only_library_types))
            {
                needs.push(any_live(passed.clone()));
            }
            self.add(id, needs);
        }
    }

    /// An impl can apply only if its trait and its type exist. Only the outermost type counts: the
    /// compiler may infer an inner one, unnamed, from this very impl.
    fn header_needs(&self, header: &ImplHeader<'a, 'a>, site: UseSite) -> Vec<Need<'a>> {
        let need = |trees| self.types(trees, header, site, 0).map(any_live);
        let mut needs = Vec::from_iter(need(header.of_trait));
        let is_std_trait = needs.is_empty();
        needs.extend(need(header.self_type));
        if is_std_trait
            && outermost_path(header.of_trait)
                .is_some_and(|path| !std_names::infers_argument(path.last_name()))
        {
            needs.extend(header.trait_arguments().into_iter().filter_map(need));
        }
        if let (true, Some(path)) = (is_std_trait, outermost_path(header.of_trait)) {
            let is_in_fmt = path.segments.iter().any(|segment| segment.text == "fmt");
            let cues = std_names::cues(path.last_name(), is_in_fmt);
            // A longer path leaves no doubt that the trait is std's.
            if !cues.is_empty() && std_names::is_crate(path.segments[0].text) {
                needs.push(cues.iter().map(|&word| Fact::Cue(word)).collect());
            }
        }
        needs
    }

    /// The libraries' items that a type may be, or `None` if it may be anything else.
    fn types(
        &self,
        trees: &[Tree<'a>],
        header: &ImplHeader,
        site: UseSite,
        aliases: usize,
    ) -> Option<Vec<NodeId>> {
        let path = outermost_path(trees)?;
        if header.parameters.contains(&path.segments[0].name()) {
            return None;
        }
        self.types_at(&path, site, aliases)
    }

    fn types_at(&self, path: &Path, site: UseSite, aliases: usize) -> Option<Vec<NodeId>> {
        let outline = self.names.outline;
        let mut types = Vec::new();
        for definition in self.names.resolve(path, site).definitions {
            let id = definition.node()?;
            match outline.kind(id) {
                ItemKind::Struct | ItemKind::Enum | ItemKind::Trait => types.push(id),
                ItemKind::Alias if aliases < MAX_ALIASES => {
                    let alias = ImplHeader::of_alias(outline[id].item.rest);
                    types.extend(self.types(
                        alias.self_type,
                        &alias,
                        UseSite::of(outline, id),
                        aliases + 1,
                    )?);
                }
                ItemKind::MacroCall if self.surely_makes_type(id, path, site) => types.push(id),
                ItemKind::Alias | ItemKind::MacroCall => return None,
                _ => {}
            }
        }
        (!types.is_empty()).then_some(types)
    }

    /// The name may instead be std's and merely passed to the macro, or an alias that it made.
    fn surely_makes_type(&self, call: NodeId, path: &Path, site: UseSite) -> bool {
        let is_glob = |id: NodeId| {
            self.names.outline[id].import.as_ref().is_some_and(|import| import.name == "*")
        };
        let may_be_std = std_names::is_type(path.last_name())
            || !self.names.look_up(UNSEEN, site, &is_glob).trail.is_empty();
        !may_be_std
            && self.names.summary(call).is_some_and(|summary| {
                summary.has_type && !summary.has_alias && !summary.has_own_scope
            })
    }
}

/// The method calls that can mean this member: none without a `self`.
pub fn method_access(member: Item) -> Vec<Access> {
    let rest = member.rest;
    let Some(at) = rest.find_outside_angles(|at| rest.text(at) == "(") else { return Vec::new() };
    let parameters = rest.inside(at);
    let receiver_end =
        parameters.find_outside_angles(|at| parameters.text(at) == ",").unwrap_or(parameters.len());
    if member.kind != ItemKind::Function || parameters[..receiver_end].index_of("self").is_none() {
        return Vec::new();
    }
    let others = parameters.tail(receiver_end + 1);
    let mut ways = vec![Access::Method { has_arguments: !others.is_empty() }];
    // A `cfg` may take parameters away.
    if others.text(0) == "#" {
        ways.push(Access::Method { has_arguments: false });
    }
    ways
}

fn any_live<'a>(nodes: Vec<NodeId>) -> Need<'a> {
    nodes.into_iter().map(Fact::Live).collect()
}

fn has_impl(trees: &[Tree]) -> bool {
    (0..trees.len()).any(|at| trees.text(at) == "impl" || has_impl(trees.inside(at)))
}
