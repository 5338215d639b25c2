//! The last stage: from the solution, through everything that it needs.

use super::bindings::UNSEEN;
use super::mentions::{self, Member, Mentions, Precision, Relocations};
use super::names::Names;
use super::outline::{NodeId, Outline, SOLUTION};
use super::outside::imports_proc_macro;
use super::resolver::UseSite;
use super::rules::{Fact, Rule};
use super::traits::Traits;
use crate::base::Diagnostic;
use crate::bundle::syntax::ItemKind;
use crate::bundle::tables::{HashMap, HashSet};
use std::collections::VecDeque;

/// Why a node is kept. Each but the first has the live node that is the cause.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// All of the solution is kept.
    Solution,
    Named(NodeId),
    /// That node uses a member with this one's name.
    Member(NodeId),
    /// By a rule, as an impl is once its type is kept.
    Rule(NodeId),
    /// This one is the module, impl or macro call around that node.
    Around(NodeId),
    /// That node is the macro call that makes this one.
    MadeBy(NodeId),
}

#[derive(Default)]
pub struct Usage<'a> {
    /// By node; `None` for one that is not live.
    pub(super) causes: Vec<Option<Cause>>,
    /// The macros that the solution expands, directly or not.
    pub expanded_in_solution: HashSet<NodeId>,
    pub expanded_in_library: HashSet<NodeId>,
    /// Whether an import of the solution's own is left out.
    pub drops_import: bool,
    pub relocations: Relocations<'a>,
}

impl Usage<'_> {
    pub fn is_live(&self, id: NodeId) -> bool {
        self.causes[id].is_some()
    }

    pub fn live_libraries(&self, outline: &Outline) -> Vec<NodeId> {
        (0..outline.crates.len()).filter(|&id| id != SOLUTION && self.is_live(id)).collect()
    }
}

pub fn usage<'a>(names: &Names<'a>, rules: &[Rule<'a>]) -> Result<Usage<'a>, Diagnostic> {
    let mut worklist = Worklist::run(names, rules, Precision::ByScope);
    if worklist.needs_names {
        return Ok(Worklist::run(names, rules, Precision::ByName).usage);
    }
    // The solution's own fault comes first.
    worklist.errors.sort_by_key(|&(id, _)| id);
    match worklist.errors.into_iter().next() {
        Some((_, error)) => Err(error),
        None => Ok(worklist.usage),
    }
}

enum Task {
    Node(NodeId),
    MacroCall(NodeId, UseSite),
}

struct Worklist<'w, 'a> {
    names: &'w Names<'a>,
    traits: Traits<'w, 'a>,
    precision: Precision,
    /// The rules that wait for each fact.
    waiting: HashMap<Fact<'a>, Vec<&'w Rule<'a>>>,
    /// First in, first out, so that each cause is on a short chain.
    tasks: VecDeque<Task>,
    usage: Usage<'a>,
    /// Each fact about members that holds, and the node that made it so.
    member_facts: HashMap<Fact<'a>, NodeId>,
    seen_calls: HashSet<(NodeId, UseSite)>,
    /// The names of members that each scope has used.
    seen_members: HashSet<(NodeId, &'a str)>,
    needs_names: bool,
    errors: Vec<(NodeId, Diagnostic)>,
}

impl<'w, 'a> Worklist<'w, 'a> {
    fn run(names: &'w Names<'a>, rules: &'w [Rule<'a>], precision: Precision) -> Self {
        let outline = names.outline;
        let mut waiting: HashMap<_, Vec<_>> = HashMap::default();
        for rule in rules {
            for &fact in rule.needs.iter().flatten() {
                waiting.entry(fact).or_default().push(rule);
            }
        }
        let mut worklist = Worklist {
            names,
            traits: Traits::new(names),
            precision,
            waiting,
            tasks: VecDeque::new(),
            usage: Usage { causes: vec![None; outline.nodes.len()], ..Usage::default() },
            member_facts: HashMap::default(),
            seen_calls: HashSet::default(),
            seen_members: HashSet::default(),
            needs_names: false,
            errors: Vec::new(),
        };
        // `main` goes first, so that chains start there if they can.
        let solution =
            outline.ids().filter(|&id| outline[id].krate == SOLUTION && !outline.is_in_body(id));
        // Such an import stays only if it is used, which is then an error.
        let (idle, solution): (Vec<_>, Vec<_>) =
            solution.partition(|&id| imports_proc_macro(names, id));
        worklist.usage.drops_import = !idle.is_empty();
        for id in names.bound_in(SOLUTION, "main").into_iter().chain(solution) {
            worklist.keep(id, Cause::Solution);
            while let Some(task) = worklist.tasks.pop_front() {
                match task {
                    Task::Node(id) => worklist.visit(id),
                    Task::MacroCall(id, site) => worklist.visit_call(id, site),
                }
            }
        }
        worklist
    }

    fn keep(&mut self, id: NodeId, cause: Cause) {
        if !self.usage.is_live(id) {
            self.usage.causes[id] = Some(cause);
            self.tasks.push_back(Task::Node(id));
        }
    }

    fn keep_all(&mut self, ids: impl IntoIterator<Item = NodeId>, cause: Cause) {
        for id in ids {
            self.keep(id, cause);
        }
    }

    fn visit(&mut self, id: NodeId) {
        let outline = self.names.outline;
        let node = &outline[id];
        self.keep(node.parent, Cause::Around(id));
        self.apply_rules(Fact::Live(id), id);
        if node.expansion.is_some() {
            self.keep_all(id + 1..node.end, Cause::MadeBy(id));
        }
        if node.item.kind == ItemKind::Module && self.precision == Precision::ByName {
            self.keep_all(self.names.bound_in(id, UNSEEN), Cause::Named(id));
            self.keep_all(node.globs.iter().copied(), Cause::Named(id));
        }
        if !outline.own_trees(id).is_empty() {
            // Any code may lean on what its scope brings in unseen.
            let site = UseSite {
                scope: node.body_scope.unwrap_or(node.scope),
                ..UseSite::of(outline, id)
            };
            if !self.seen_members.contains(&(site.scope, UNSEEN)) {
                self.keep_all(self.names.look_up(UNSEEN, site, &|_| true).trail, Cause::Named(id));
                self.use_member(Member { name: UNSEEN, ways: Vec::new(), site }, id);
            }
        }
        self.take(mentions::of_node(self.names, id, self.precision), id);
    }

    fn visit_call(&mut self, id: NodeId, site: UseSite) {
        if self.names.outline[site.scope].krate == SOLUTION {
            self.usage.expanded_in_solution.insert(id);
        } else {
            self.usage.expanded_in_library.insert(id);
        }
        self.take(mentions::of_macro_call(self.names, id, site, self.precision), id);
    }

    /// Follows up what the node `by` mentions.
    fn take(&mut self, mentions: Mentions<'a>, by: NodeId) {
        self.keep_all(mentions.nodes, Cause::Named(by));
        for member in mentions.members {
            self.use_member(member, by);
        }
        for cue in mentions.cues {
            self.establish(Fact::Cue(cue), by);
        }
        for (id, site) in mentions.macro_calls {
            if self.seen_calls.insert((id, site)) {
                self.tasks.push_back(Task::MacroCall(id, site));
            }
        }
        self.usage.expanded_in_library.extend(mentions.expanded_macros);
        self.usage.relocations.append(mentions.relocations);
        self.needs_names |= mentions.needs_names;
        self.errors.extend(mentions.error.map(|error| (by, error)));
    }

    fn use_member(&mut self, Member { name, ways, site }: Member<'a>, by: NodeId) {
        for way in ways {
            self.establish(Fact::MemberVia(way, name), by);
        }
        if self.seen_members.insert((site.scope, name)) {
            self.establish(Fact::Member(name), by);
            self.keep_all(self.traits.needed_for(name, site, self.precision), Cause::Named(by));
        }
    }

    fn establish(&mut self, fact: Fact<'a>, by: NodeId) {
        if !self.holds(&fact) {
            self.member_facts.insert(fact, by);
            self.apply_rules(fact, by);
        }
    }

    fn holds(&self, fact: &Fact<'a>) -> bool {
        match *fact {
            Fact::Live(id) => self.usage.is_live(id),
            _ => self.member_facts.contains_key(fact),
        }
    }

    /// Tries the rules that wait for a fact which the node `by` has just made true.
    fn apply_rules(&mut self, fact: Fact<'a>, by: NodeId) {
        for rule in self.waiting.remove(&fact).unwrap_or_default() {
            if rule.needs.iter().all(|need| need.iter().any(|fact| self.holds(fact))) {
                // The use of a member's name says more than that its type is kept.
                let user = rule
                    .needs
                    .iter()
                    .flatten()
                    .filter(|fact| matches!(fact, Fact::Member(_) | Fact::MemberVia(..)))
                    .find_map(|fact| self.member_facts.get(fact));
                self.keep(rule.node, user.map_or(Cause::Rule(by), |&user| Cause::Member(user)));
            }
        }
    }
}
