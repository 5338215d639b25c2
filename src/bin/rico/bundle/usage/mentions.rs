//! The fifth stage: what the tokens of one node need.
//!
//! A macro's body is scanned where it is called, since that is where its names are looked up.

use super::names::Names;
use super::outline::{NodeId, SOLUTION};
use super::resolver::{Definition, Resolution, UseSite};
use super::rules::Access;
use super::{outside, std_names};
use crate::base::Diagnostic;
use crate::bundle::syntax::{
    literal, walk, ImplHeader, ItemKind, Path, Token, TokenKind, Tree, Trees, UseTree,
};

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

/// A path that starts with the name of a library.
pub struct LibraryPath<'a> {
    pub path: Path<'a, 'a>,
    pub library: NodeId,
    /// Whether it is written in the solution's root, where the library's module will be.
    pub is_in_root: bool,
}

/// What has to change once the libraries are modules of the solution.
#[derive(Default)]
pub struct Relocations<'a> {
    pub library_paths: Vec<LibraryPath<'a>>,
    /// Each `extern crate` of a library inside a body, from its first word.
    pub inner_extern_crates: Vec<(&'a [Tree<'a>], NodeId)>,
    /// A library's calls of a std macro that the solution redefines.
    pub shadowed_std_calls: Vec<&'a Token<'a>>,
    /// A macro of the solution's would capture calls in a library that came after it.
    pub libraries_must_lead: bool,
}

impl Relocations<'_> {
    pub fn append(&mut self, other: Self) {
        self.library_paths.extend(other.library_paths);
        self.inner_extern_crates.extend(other.inner_extern_crates);
        self.shadowed_std_calls.extend(other.shadowed_std_calls);
        self.libraries_must_lead |= other.libraries_must_lead;
    }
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

    fn import(&mut self, path: &Path<'a, 'a>) {
        let resolution = self.names.resolve_import(self.site.node);
        self.keep(&resolution);
        self.note_library(path, &resolution);
        // Rust 1.70 finds a library's `use name;` ambiguous below the solution's macro of that name.
        if self.is_in_library()
            && path.sole_name().is_some_and(|name| self.names.solution_leaves_macro(name))
        {
            self.found.relocations.libraries_must_lead = true;
        }
        if !resolution.has_start {
            self.refuse_outside_crate(path);
        }
    }

    fn expanded_call(&mut self, trees: &'a [Tree<'a>]) {
        let Some(path) = Path::starting(trees) else { return };
        let resolution = self.names.resolve_macro(&path, self.site);
        self.keep(&resolution);
        self.found.expanded_macros.extend(resolution.nodes().filter(|&id| self.names.is_macro(id)));
        self.guard_against_capture(
            &path,
            &resolution,
            Within { macro_rules: true, ..Within::default() },
        );
    }

    fn trees(&mut self, trees: &'a [Tree<'a>], within: Within) {
        let mut at = 0;
        while at < trees.len() {
            at += self.step(trees, at, within);
        }
    }

    /// Returns how many trees it took.
    fn step(&mut self, trees: &'a [Tree<'a>], at: usize, within: Within) -> usize {
        let token = trees[at].first();
        let before = trees.text_before(at, 1);
        let next = trees.text(at + 1);
        match (token.kind, token.text) {
            (TokenKind::Open, _) => {
                let macro_rules = within.macro_rules || trees.text_before(at, 3) == "macro_rules";
                let is_call_of_variable = before == "!" && trees.text_before(at, 3) == "$";
                self.trees(
                    trees.inside(at),
                    Within {
                        macro_rules,
                        own_call: within.own_call || is_call_of_variable,
                        any_call: within.any_call || macro_rules,
                        ..within
                    },
                );
            }
            (TokenKind::Text, text) if within.any_call && text.contains(['{', '\\']) => {
                self.format_string(text)
            }
            (_, "use") if next != "<" => return self.use_declaration(&trees[at..], within),
            (_, "mod") => self.found.needs_names = true,
            (_, "extern") if next == "crate" => {
                self.inner_extern_crate(&trees[at..]);
                return 2;
            }
            // In `std::$int::MAX`, whatever the variable stands for is std's.
            (_, "::") if next == "$" && matches!(before, "std" | "core") => {}
            (_, "::") if next == "$" || (before == "(" && matches!(next, "*" | "+")) => {
                self.found.needs_names = true
            }
            (_, "$") if next != "crate" && trees.word(at + 1).is_some() => return 2,
            (TokenKind::Word, _) if before == "fn" => self.function_name(token),
            (TokenKind::Word, _)
                if before == "." && trees.text_before(at, 2) != "." && !within.own_call =>
            {
                self.method(token, trees.tail(at + 1), within);
            }
            (TokenKind::Word, _) | (_, "::" | "$") => return self.path(trees, at, within),
            _ => {}
        }
        1
    }

    /// `after` is what follows the name. Without arguments in brackets, it is a field.
    fn method(&mut self, name: &Token<'a>, mut after: &[Tree], within: Within) {
        if after.text(0) == "::" && after.text(1) == "<" {
            let types = after.tail(2);
            let end = types.find_outside_angles(|at| types.text(at) == ">");
            after = end
                .filter(|end| types.text(end + 1) == "(")
                .map_or(after, |end| types.tail(end + 1));
        }
        let arguments = after.inside(0);
        // A repetition or a `cfg` may leave no argument.
        let is_countable = after.text(0) == "(" && !matches!(arguments.text(0), "$" | "#");
        if is_countable {
            self.member(name.name(), vec![Access::Method { has_arguments: !arguments.is_empty() }]);
        } else if matches!(after.text(0), "(" | "::" | "$") || within.macro_rules {
            self.member(name.name(), vec![Access::Unknown]);
        }
    }

    fn format_string(&mut self, text: &str) {
        for name in literal::format_captures(&literal::string_value(text).unwrap_or_default()) {
            self.keep(&self.names.look_up(name, self.site, &|_| true));
            if self.precision == Precision::ByName {
                self.found.nodes.extend(self.names.bound_anywhere(name));
            }
        }
    }

    fn inner_extern_crate(&mut self, trees: &'a [Tree<'a>]) {
        let krate = self.names.outline[self.site.scope].krate;
        if let Some(Definition::Node(library)) = self.names.other_crate(trees.text(2), krate) {
            self.found.relocations.inner_extern_crates.push((trees, library));
            self.found.nodes.push(library);
            self.found.needs_names = true;
        }
    }

    /// A method in an impl of a trait needs the trait's method of that name. So may a function
    /// further in, whose impl is not a node.
    fn function_name(&mut self, name: &Token<'a>) {
        let outline = self.names.outline;
        let node = &outline[self.site.node];
        let is_the_node = node.item.name().is_some_and(|own| std::ptr::eq(own, name));
        let parent = outline[node.parent].item;
        if !is_the_node
            || (parent.kind == ItemKind::Impl && !ImplHeader::of(parent.rest).of_trait.is_empty())
        {
            self.member(name.name(), Vec::new());
        }
    }

    /// A body's imports have a scope already. A macro's have none, so only plain ones are followed.
    /// Returns how many trees it took.
    fn use_declaration(&mut self, trees: &'a [Tree<'a>], within: Within) -> usize {
        let Some(tree) = UseTree::of(trees) else {
            self.found.needs_names = true;
            return 1;
        };
        if within.is_macro() {
            for import in tree.imports() {
                let resolution = self.names.resolve_macro(&import.path, self.site);
                self.keep(&resolution);
                self.note_library(&import.path, &resolution);
                self.call_macros(resolution.nodes().collect());
                let opens_module =
                    resolution.nodes().any(|id| self.names.outline.kind(id) == ItemKind::Module);
                self.found.needs_names |= opens_module || resolution.definitions.is_empty();
                if self.precision == Precision::ByName {
                    self.keep_namesakes(&import.path);
                }
            }
        }
        trees.index_of(";").unwrap_or(1)
    }

    /// Returns how many trees it took.
    fn path(&mut self, trees: &'a [Tree<'a>], at: usize, within: Within) -> usize {
        let rest = &trees[at..];
        let Some(path) = Path::starting(rest) else { return 1 };
        let before = trees.text_before(at, 1);
        let is_call = path.is_macro_call(rest);
        let may_be_macro = is_call || within.is_macro();
        let resolution = if may_be_macro {
            self.names.resolve_macro(&path, self.site)
        } else {
            self.names.resolve(&path, self.site)
        };

        // After `<T>` or `$t`, a leading `::` goes on with a path.
        let may_continue = rest.text(0) == "::";
        if may_continue || within.own_call || before == "const" {
            self.member(path.segments[0].name(), vec![Access::Unknown]);
        }
        let has_known_owners = !(within.is_macro()
            || within.has_local_alias
            || may_continue
            || self.precision == Precision::ByName);
        for (pair, prefix) in path.segments.windows(2).zip(&resolution.prefixes) {
            let owners = if has_known_owners { self.owners(pair[0].name(), prefix) } else { None };
            let ways = match owners {
                Some(owners) => owners.into_iter().map(Access::Type).collect(),
                None => vec![Access::Unknown],
            };
            self.member(pair[1].name(), ways);
        }

        let mut reached: Vec<NodeId> = resolution.nodes().collect();
        let is_unresolved = !resolution.has_start && before != ">";
        let follows_variable = may_continue && within.macro_rules && is_unresolved;
        if self.precision == Precision::ByName || follows_variable {
            reached.extend(self.keep_namesakes(&path));
        }
        let may_be_passed =
            within.is_macro() && !matches!(before, "let" | "mut") && rest.text(1) != ":";
        if may_be_passed || !self.is_variable_or_module(&path, &resolution) {
            self.keep(&resolution);
            if path.sole_name().is_none() || rest.text(1) == "::" {
                self.note_library(&path, &resolution);
            }
        }
        if is_unresolved && path.segments.len() > 1 && !within.is_macro() {
            self.refuse_outside_crate(&path);
        }

        let is_own_macro = may_be_macro && self.call_macros(reached);
        if !is_call {
            return path.length();
        }
        self.guard_against_capture(&path, &resolution, within);
        if matches!(path.last_name(), "write" | "writeln") {
            self.member("write_fmt", vec![Access::Unknown]);
        }
        let own_call = within.own_call || is_own_macro || !std_names::is_macro(path.last_name());
        self.trees(rest.inside(path.length() + 1), Within { own_call, any_call: true, ..within });
        path.length() + 2
    }

    /// A lone name that means no item but a module is a variable, since a module is no value or type.
    fn is_variable_or_module(&self, path: &Path, resolution: &Resolution) -> bool {
        let is_module = |definition: &Definition| {
            definition.node().is_some_and(|id| self.names.outline.kind(id) == ItemKind::Module)
        };
        path.sole_name().is_some() && resolution.definitions.iter().all(is_module)
    }

    /// The types that a path's prefix, which ends in `name`, may be; `None` if that cannot be told.
    fn owners(&self, name: &str, prefix: &[Definition]) -> Option<Vec<NodeId>> {
        let nodes: Vec<NodeId> = prefix.iter().filter_map(Definition::node).collect();
        let is_itself = |&id: &NodeId| {
            matches!(
                self.names.outline.kind(id),
                ItemKind::Struct | ItemKind::Enum | ItemKind::Trait | ItemKind::Module
            )
        };
        let is_known =
            nodes.iter().all(is_itself) && (!prefix.is_empty() || std_names::is_type(name));
        is_known.then_some(nodes)
    }

    fn keep(&mut self, resolution: &Resolution) {
        self.found.nodes.extend(&resolution.trail);
        self.found.nodes.extend(resolution.nodes());
    }

    /// Keeps whatever has the name of one of the path's segments, in any module, and returns it.
    fn keep_namesakes(&mut self, path: &Path) -> Vec<NodeId> {
        let namesakes: Vec<NodeId> = path
            .segments
            .iter()
            .flat_map(|segment| self.names.bound_anywhere(segment.name()))
            .collect();
        self.found.nodes.extend(&namesakes);
        namesakes
    }

    fn member(&mut self, name: &'a str, ways: Vec<Access>) {
        self.found.members.push(Member { name, ways, site: self.site });
    }

    /// Notes a call of each macro among `nodes`, and says whether there was any.
    fn call_macros(&mut self, mut nodes: Vec<NodeId>) -> bool {
        nodes.retain(|&id| self.names.is_macro(id));
        for &id in &nodes {
            self.found
                .macro_calls
                .push((id, UseSite { home: self.names.outline[id].krate, ..self.site }));
        }
        !nodes.is_empty()
    }

    fn note_library(&mut self, path: &Path<'a, 'a>, resolution: &Resolution) {
        if let Some(library) = resolution.start_library {
            let is_in_root = self.names.outline.module_of(self.site.scope) == SOLUTION;
            self.found.relocations.library_paths.push(LibraryPath {
                path: path.clone(),
                library,
                is_in_root,
            });
        }
    }

    fn refuse_outside_crate(&mut self, path: &Path) {
        if self.found.error.is_none() {
            self.found.error = outside::refuse(self.names, path.segments[0], self.site.node);
        }
    }

    /// The libraries follow the solution, so the solution's macros would be in their textual scope.
    fn guard_against_capture(
        &mut self,
        path: &Path<'a, 'a>,
        resolution: &Resolution,
        within: Within,
    ) {
        let Some(name) = path.sole_name() else { return };
        if !self.is_in_library()
            || !self.names.solution_leaves_macro(name)
            || !self.names.textual_macros(name, self.site.node).is_empty()
        {
            return;
        }
        let is_printed_here =
            !within.is_macro() && !self.names.outline[self.site.node].is_generated;
        if is_printed_here && std_names::is_macro(name) && resolution.definitions.is_empty() {
            self.found.relocations.shadowed_std_calls.push(path.segments[0]);
        } else {
            self.found.relocations.libraries_must_lead = true;
        }
    }
}
