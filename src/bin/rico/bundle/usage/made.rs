//! What a macro call may declare, judged from its tokens and those of the macros that it reaches.
//! Macros are not expanded, so any name among the arguments may be the one in `struct $name`.

use super::index::{Index, NodeId, UNSEEN};
use super::{resolve::Site, std_names};
use crate::bundle::syntax::{walk, ImplHeader, ItemKind, Path, Tree, Trees};
use std::collections::HashSet;

#[derive(Default)]
pub struct Made<'a> {
    pub names: Vec<&'a str>,
    /// Each `impl` that is not for a type declared beside it, with what `$crate` means there.
    pub impls: Vec<(ImplHeader<'a, 'a>, NodeId)>,
    /// The arguments of the call and of the calls that it makes.
    pub arguments: Vec<(&'a [Tree<'a>], NodeId)>,
    pub has_trait: bool,
    pub has_type: bool,
    pub has_alias: bool,
    pub has_macro: bool,
    /// It has a `use` or a `mod`, so its names may mean what they do not mean outside.
    pub has_own_scope: bool,
    /// It reaches a macro that is not known.
    pub is_unknown: bool,
    leaks_imports: bool,
    /// The keywords that are followed by a macro variable.
    named_by_arguments: Vec<&'a str>,
}

struct Survey<'s, 'a> {
    index: &'s Index<'a>,
    made: Made<'a>,
    /// `None` if macro calls are not to be followed.
    reached: Option<HashSet<(NodeId, bool)>>,
}

impl<'a> Index<'a> {
    /// Surveys a macro call with all that it reaches, or any other item by itself.
    pub(super) fn survey(&self, id: NodeId) -> Made<'a> {
        let reached = (self.kind(id) == ItemKind::MacroCall).then(HashSet::new);
        let mut survey = Survey { index: self, made: Made::default(), reached };
        survey.source(self.nodes[id].item.rest, self.site_of(id), false);
        survey.made
    }

    pub(super) fn bind_what_is_made(&mut self, id: NodeId) {
        let module = self.nodes[id].parent;
        if !matches!(self.kind(id), ItemKind::MacroCall | ItemKind::ExternBlock)
            || self.kind(module) != ItemKind::Module
        {
            return;
        }
        let mut made = self.survey(id);
        // Nobody declares a type called `u32`, but many pass one.
        let skips_primitives =
            !made.named_by_arguments.iter().any(|keyword| matches!(*keyword, "fn" | "mod"));
        if made.leaks_imports || !made.named_by_arguments.is_empty() {
            for (arguments, _) in &made.arguments {
                let mut add = |name: &'a str| {
                    made.names.extend(
                        Some(name)
                            .filter(|name| !(skips_primitives && std_names::is_primitive(name))),
                    )
                };
                walk(arguments, &mut |trees, at| {
                    trees.word(at).into_iter().for_each(|word| add(word.name()))
                });
            }
        }
        if made.leaks_imports || made.is_unknown || (made.names.is_empty() && made.impls.is_empty())
        {
            made.names.push(UNSEEN);
        }
        made.names.sort_unstable();
        made.names.dedup();
        for name in &made.names {
            self.bind(name, module, id);
            if made.has_macro {
                self.define_macro(name, id);
            }
        }
        self.made.insert(id, made);
    }
}

impl<'a> Survey<'_, 'a> {
    /// One macro's rules, or one item.
    fn source(&mut self, trees: &'a [Tree<'a>], site: Site, in_body: bool) {
        let mut own_types = Vec::new();
        walk(trees, &mut |trees, at| {
            if matches!(trees.text(at), "struct" | "enum" | "union" | "trait") {
                own_types.extend(declared(trees, at + 1));
            }
        });
        self.trees(trees, site, in_body, &own_types);
    }

    fn trees(
        &mut self,
        trees: &'a [Tree<'a>],
        site: Site,
        in_body: bool,
        own_types: &[(bool, &str)],
    ) {
        let (mut opens_body, mut at) = (false, 0);
        while at < trees.len() {
            let (text, before) = (trees.text(at), trees.text_before(at, 1));
            if let Some(group) = trees.group(at) {
                self.trees(&group.trees, site, in_body || (opens_body && text == "{"), own_types);
            } else if text == "impl"
                && !matches!(before, "->" | ":" | "&" | "<" | "=" | "mut")
                && !before.starts_with('\'')
            {
                let header = ImplHeader::of(&trees[at..]);
                let is_own = |part: &[Tree]| {
                    declared(part, part.iter().take_while(|tree| is_reference(tree)).count())
                        .is_some_and(|name| own_types.contains(&name))
                };
                if !is_own(header.self_type) && !is_own(header.of_trait) {
                    self.made.impls.push((header, site.home));
                }
            } else if let Some(path) = Path::starting(&trees[at..]).filter(|_| before != "$") {
                if path.is_macro_call(&trees[at..]) {
                    self.call(&path, trees.inside(at + path.length() + 1), site, in_body);
                }
                if !in_body && matches!(text, "macro_rules" | "union") {
                    self.declaration(trees, at, site.home);
                }
                at += path.length() - 1;
            } else if !in_body {
                self.declaration(trees, at, site.home);
            }
            self.made.has_own_scope |= matches!(text, "use" | "mod");
            match text {
                "impl" | "trait" | "fn" | "mod" | "const" | "static" => opens_body = true,
                "{" | ";" => opens_body = false,
                _ => {}
            }
            at += 1;
        }
    }

    fn declaration(&mut self, trees: &'a [Tree<'a>], at: usize, home: NodeId) {
        let keyword = trees.text(at);
        let name = at + 1 + usize::from(matches!(trees.text(at + 1), "mut" | "!"));
        self.made.has_trait |= keyword == "trait";
        self.made.has_type |= matches!(keyword, "struct" | "enum" | "union");
        self.made.has_alias |= keyword == "type";
        self.made.has_macro |= keyword == "macro_rules";
        match (keyword, trees.text(name)) {
            ("use", _) => {
                self.made.leaks_imports = true;
                let declaration = &trees[at..];
                self.made.arguments.push((
                    &declaration[..declaration.index_of(";").unwrap_or(declaration.len())],
                    home,
                ));
            }
            ("fn", "(") | ("const", "fn" | "{" | "unsafe") => {}
            ("const", _)
                if matches!(trees.text_before(at, 1), "*" | "<" | ",")
                    && trees.text_before(at, 2) != "(" => {}
            (
                "struct" | "enum" | "union" | "trait" | "type" | "fn" | "const" | "static" | "mod"
                | "macro_rules",
                _,
            ) => match trees.word(name) {
                Some(word) => self.made.names.push(word.name()),
                None => self.made.named_by_arguments.push(keyword),
            },
            _ => {}
        }
    }

    fn call(&mut self, path: &Path, arguments: &'a [Tree<'a>], site: Site, in_body: bool) {
        let Some(reached) = &mut self.reached else { return };
        let found = self.index.resolve_macro(path, site);
        let is_macro = |&id: &NodeId| {
            id != site.place
                && matches!(self.index.kind(id), ItemKind::MacroRules | ItemKind::MacroCall)
        };
        let mut macros: Vec<NodeId> = found.nodes().filter(is_macro).collect();
        let is_std = std_names::is_macro(path.last_name())
            || found.targets.iter().any(|target| target.node().is_none());
        let is_declared_here = self.made.has_macro && self.made.names.contains(&path.last_name());
        self.made.is_unknown |= macros.is_empty() && !is_std && !in_body && !is_declared_here;
        if !in_body {
            self.made.arguments.push((arguments, site.home));
        }
        // A macro's name may be passed for another to call.
        walk(arguments, &mut |trees, at| {
            macros.extend(
                trees
                    .word(at)
                    .iter()
                    .flat_map(|word| self.index.textual_macros(word.name(), site.place)),
            )
        });
        macros.retain(|&id| id != site.place && reached.insert((id, in_body)));
        for id in macros {
            let node = &self.index.nodes[id];
            let tokens = if node.item.kind == ItemKind::MacroRules {
                node.item.contents()
            } else {
                node.item.rest
            };
            self.source(tokens, Site { home: node.krate, ..site }, in_body);
        }
    }
}

/// The name at `at`, and whether it is a macro variable.
fn declared<'a>(trees: &[Tree<'a>], at: usize) -> Option<(bool, &'a str)> {
    let is_variable = trees.text(at) == "$";
    Some((is_variable, trees.word(at + usize::from(is_variable))?.name()))
}

fn is_reference(tree: &Tree) -> bool {
    matches!(tree.text(), "&" | "mut") || tree.text().starts_with('\'')
}
