//! The flood of liveness, from the solution through everything that it needs.

use super::index::{Index, NodeId, LIBRARY, SOLUTION, UNSEEN};
use super::resolve::{Found, Site, Target};
use super::rules::{Fact, Rule};
use crate::bundle::syntax::{ItemKind, Path, Token, Tree};
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct Usage<'a> {
    live: HashSet<Fact<'a>>,
    /// The paths that start with the library's name, and whether each is in the solution's root.
    pub library_paths: Vec<(Path<'a, 'a>, bool)>,
    /// Each `extern crate` of the library inside a body, from its first word.
    pub inner_extern_crates: Vec<&'a [Tree<'a>]>,
    /// The macros that the solution expands, directly or not.
    pub expanded_in_solution: HashSet<NodeId>,
    pub expanded_in_library: HashSet<NodeId>,
    /// The library's calls of a std macro that the solution redefines.
    pub shadowed_std_calls: Vec<&'a Token<'a>>,
    /// A macro of the solution's would capture calls in a library that came after it.
    pub library_must_lead: bool,
}

impl Usage<'_> {
    pub fn is_live(&self, id: NodeId) -> bool {
        self.live.contains(&Fact::Live(id))
    }
}

pub fn analyse<'a>(index: &mut Index<'a>) -> Result<Usage<'a>, String> {
    let rules = index.rules();
    let first = Flood::new(index, &rules, false).run()?;
    match first {
        (_, true) => Ok(Flood::new(index, &rules, true).run()?.0),
        (usage, false) => Ok(usage),
    }
}

pub(super) struct Flood<'f, 'a> {
    pub index: &'f mut Index<'a>,
    pub usage: Usage<'a>,
    rules: &'f [Rule<'a>],
    watchers: HashMap<Fact<'a>, Vec<usize>>,
    /// For each member's name, the traits that declare it.
    traits: HashMap<&'a str, Vec<NodeId>>,
    /// The imports of each node.
    importers: HashMap<NodeId, Vec<NodeId>>,
    pending: Vec<NodeId>,
    pub pending_macros: Vec<(NodeId, Site)>,
    pub seen_macros: HashSet<(NodeId, Site)>,
    seen_members: HashSet<(NodeId, &'a str)>,
    seen_anywhere: HashSet<&'a str>,
    pub seen_scopes: HashSet<NodeId>,
    /// Whether a name keeps everything so called, in any scope.
    pub goes_by_names: bool,
    /// Live code builds paths or scopes in a way that only names can follow.
    pub needs_names: bool,
    pub error: Option<String>,
}

impl<'f, 'a> Flood<'f, 'a> {
    fn new(index: &'f mut Index<'a>, rules: &'f [Rule<'a>], goes_by_names: bool) -> Self {
        let mut watchers: HashMap<_, Vec<_>> = HashMap::new();
        for (number, rule) in rules.iter().enumerate() {
            rule.needs
                .iter()
                .flatten()
                .for_each(|&fact| watchers.entry(fact).or_default().push(number));
        }
        let (mut traits, mut importers) =
            (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for (id, node) in index.nodes.iter().enumerate() {
            if index.kind(node.parent) == ItemKind::Trait {
                traits
                    .entry(node.item.name().map_or(UNSEEN, Token::name))
                    .or_default()
                    .push(node.parent);
            } else if index.made.get(&id).is_some_and(|made| made.has_trait) {
                traits.entry(UNSEEN).or_default().push(id);
            }
            node.targets
                .iter()
                .filter_map(Target::node)
                .for_each(|target| importers.entry(target).or_default().push(id));
        }
        Flood {
            index,
            usage: Usage::default(),
            rules,
            watchers,
            traits,
            importers,
            pending: Vec::new(),
            pending_macros: Vec::new(),
            seen_macros: HashSet::new(),
            seen_members: HashSet::new(),
            seen_anywhere: HashSet::new(),
            seen_scopes: HashSet::new(),
            goes_by_names,
            needs_names: false,
            error: None,
        }
    }

    /// The usage, and whether it has to be worked out again by names.
    fn run(mut self) -> Result<(Usage<'a>, bool), String> {
        let solution: Vec<_> = (0..self.index.nodes.len())
            .filter(|&id| self.index.nodes[id].krate == SOLUTION)
            .collect();
        solution.into_iter().rev().for_each(|id| self.mark(id));
        self.drain();
        if self.usage.is_live(LIBRARY) {
            self.rules
                .iter()
                .filter(|rule| rule.needs.is_empty())
                .for_each(|rule| self.mark(rule.node));
            self.drain();
        }
        match self.error {
            Some(error) if !self.needs_names => Err(error),
            _ => Ok((self.usage, self.needs_names)),
        }
    }

    fn drain(&mut self) {
        loop {
            if let Some(id) = self.pending.pop() {
                self.visit(id);
            } else if let Some((id, site)) = self.pending_macros.pop() {
                self.scan_expansion(id, site);
            } else {
                return;
            }
        }
    }

    pub fn mark(&mut self, id: NodeId) {
        if self.usage.live.insert(Fact::Live(id)) {
            self.pending.push(id);
        }
    }

    pub fn mark_found(&mut self, found: &Found) {
        found.trail.iter().copied().chain(found.nodes()).for_each(|id| self.mark(id));
    }

    fn apply_rules(&mut self, fact: Fact<'a>) {
        for number in self.watchers.remove(&fact).unwrap_or_default() {
            let rule = &self.rules[number];
            if rule.needs.iter().all(|need| need.iter().any(|fact| self.usage.live.contains(fact)))
            {
                self.mark(rule.node);
            }
        }
    }

    fn visit(&mut self, id: NodeId) {
        self.mark(self.index.nodes[id].parent);
        self.apply_rules(Fact::Live(id));
        let node = &self.index.nodes[id];
        if let Some(import) = node.import.clone() {
            let found = self.index.resolve_import(id);
            self.note_path(&import.path, &found, self.index.site_of(id));
            self.mark_found(&found);
            // Rust 1.70 finds the library's `use name;` ambiguous below the solution's macro of that name.
            let is_contested = |name| self.index.solution_leaves_macro(name);
            self.usage.library_must_lead |= self.index.nodes[id].krate == LIBRARY
                && import.path.sole_name().is_some_and(is_contested);
            if !found.has_start {
                self.refuse_outside_crate(import.path.segments[0], id);
            }
        } else if node.item.kind == ItemKind::Module {
            if self.goes_by_names {
                let unseen = self.index.bound_in(id, UNSEEN);
                node.globs.clone().into_iter().chain(unseen).for_each(|import| self.mark(import));
            }
        } else {
            self.scan_item(id);
        }
    }

    pub fn note_path(&mut self, path: &Path<'a, 'a>, found: &Found, site: Site) {
        if found.starts_at_library {
            self.usage
                .library_paths
                .push((path.clone(), self.index.module_of(site.scope) == SOLUTION));
        }
    }

    fn establish(&mut self, fact: Fact<'a>) {
        if self.usage.live.insert(fact) {
            self.apply_rules(fact);
        }
    }

    /// Live code has a method or associated item called `name`, of a type that cannot be told.
    pub fn mention_member(&mut self, name: &'a str, site: Site) {
        self.establish(Fact::MemberOf(None, name));
        self.mention_member_of(&[], name, site);
    }

    /// The same, of one of `owners` or of a trait. A trait with such a member is needed if it is in
    /// scope there.
    pub fn mention_member_of(&mut self, owners: &[NodeId], name: &'a str, site: Site) {
        owners.iter().for_each(|&owner| self.establish(Fact::MemberOf(Some(owner), name)));
        if !self.seen_members.insert((site.scope, name)) {
            return;
        }
        self.establish(Fact::Member(name));
        for id in self.traits.get(name).cloned().unwrap_or_default() {
            let importers = self.importers.get(&id).cloned().unwrap_or_default();
            if self.goes_by_names {
                importers.iter().chain([&id]).for_each(|&id| self.mark(id));
            }
            let nodes = &self.index.nodes;
            let mut names: Vec<&str> = importers
                .iter()
                .filter_map(|&import| Some(nodes[import].import.as_ref()?.name))
                .collect();
            names.extend(nodes[id].item.name().map(Token::name));
            names.extend(self.index.made.get(&id).iter().flat_map(|made| &made.names));
            names.sort_unstable();
            names.dedup();
            let leads_there = |binding: NodeId| {
                binding == id || nodes[binding].targets.contains(&Target::Node(id))
            };
            let trail: Vec<_> = names
                .iter()
                .flat_map(|name| self.index.look_up(name, site, leads_there).trail)
                .collect();
            trail.into_iter().for_each(|id| self.mark(id));
        }
    }

    /// Keeps whatever is called `name`, in any scope, and returns it.
    pub fn mention_anywhere(&mut self, name: &'a str) -> Vec<NodeId> {
        let bound: Vec<NodeId> = self.index.bindings(name).iter().map(|&(_, id)| id).collect();
        if self.seen_anywhere.insert(name) {
            bound.iter().for_each(|&id| self.mark(id));
        }
        bound
    }
}
