//! The fifth stage: what the tokens of one node need.
//!
//! A macro's body is scanned where it is called, since that is where its names are looked up.

mod paths;
mod relocations;
mod tokens;

pub use relocations::Relocations;

use super::names::Names;
use super::outline::{NodeId, SOLUTION};
use super::resolver::{Resolution, UseSite};
use super::rules::Access;
use super::std_names;
use crate::base::Diagnostic;
use crate::bundle::syntax::{walk, Token, Tree, Trees};

#[derive(Clone, Copy, PartialEq)]
pub enum Precision {
    /// A path keeps what it resolves to.
    ByScope,
    /// A name also keeps everything so called, in any scope.
    ByName,
}

/// A method or associated item that is used.
pub struct Member<'a> {
    pub name: &'a str,
    /// The ways in which it may be reached, besides through a trait.
    pub ways: Vec<Access>,
    pub site: UseSite,
}

#[derive(Default)]
pub struct Mentions<'a> {
    /// The items that are named, and the imports and modules on the way to them.
    pub nodes: Vec<NodeId>,
    pub members: Vec<Member<'a>>,
    /// The words that put one of std's traits to use, such as `collect`.
    pub cues: Vec<&'a str>,
    /// The macros that may be called, and where. Their bodies are yet to be scanned.
    pub macro_calls: Vec<(NodeId, UseSite)>,
    /// Macros whose calls here are expanded, so that their bodies need no scan.
    pub expanded_macros: Vec<NodeId>,
    /// The tokens build paths or scopes in a way that only [`Precision::ByName`] can follow.
    pub needs_names: bool,
    pub relocations: Relocations<'a>,
    pub error: Option<Diagnostic>,
}

pub fn of_node<'a>(names: &Names<'a>, id: NodeId, precision: Precision) -> Mentions<'a> {
    let outline = names.outline;
    let node = &outline[id];
    let site = UseSite { scope: node.body_scope.unwrap_or(node.scope), ..UseSite::of(outline, id) };
    let mut scan = Scan { names, precision, site, found: Mentions::default() };
    if let Some(import) = &node.import {
        scan.import(&import.path);
        scan.found.cues.extend(import.path.segments.iter().map(|segment| segment.name()));
    }
    for path in node.expansion.iter().flat_map(|expansion| &expansion.macro_paths) {
        scan.expanded_call(path);
    }
    if let Some(scope) = node.body_scope {
        scan.found.nodes.extend(&outline[scope].children);
    }
    scan.cues(outline.own_trees(id));
    let mut has_local_alias = false;
    walk(outline.own_trees(id), &mut |trees, at| has_local_alias |= trees.text(at) == "type");
    scan.trees(outline.own_trees(id), Within { has_local_alias, ..Within::default() });
    scan.found
}

/// What the body of the macro `id` needs when it is called at `site`.
pub fn of_macro_call<'a>(
    names: &Names<'a>,
    id: NodeId,
    site: UseSite,
    precision: Precision,
) -> Mentions<'a> {
    let mut scan = Scan { names, precision, site, found: Mentions::default() };
    scan.cues(names.outline.macro_tokens(id));
    scan.trees(
        names.outline.macro_tokens(id),
        Within { macro_rules: true, any_call: true, ..Within::default() },
    );
    scan.found
}

/// What the tokens are inside of.
#[derive(Clone, Copy, Default)]
struct Within {
    macro_rules: bool,
    /// The arguments of a macro that is not std's, which may put a word to any use.
    own_call: bool,
    /// The arguments of any macro, where a string may be a format.
    any_call: bool,
    /// An attribute, whose words are no variables.
    attribute: bool,
    /// An item that declares an alias inside, which no scope here knows of.
    has_local_alias: bool,
}

impl Within {
    fn is_macro(self) -> bool {
        self.macro_rules || self.own_call
    }
}

struct Scan<'s, 'a> {
    names: &'s Names<'a>,
    precision: Precision,
    site: UseSite,
    found: Mentions<'a>,
}

impl<'a> Scan<'_, 'a> {
    fn is_in_library(&self) -> bool {
        self.names.outline[self.site.scope].krate != SOLUTION
    }

    fn cues(&mut self, trees: &'a [Tree<'a>]) {
        walk(trees, &mut |trees, at| {
            let word = trees.word(at).map(Token::name);
            self.found.cues.extend(word.filter(|word| std_names::is_cue(word)));
        });
    }

    fn keep(&mut self, resolution: &Resolution) {
        self.found.nodes.extend(&resolution.trail);
        self.found.nodes.extend(resolution.nodes());
    }

    fn member(&mut self, name: &'a str, ways: Vec<Access>) {
        self.found.members.push(Member { name, ways, site: self.site });
    }
}
