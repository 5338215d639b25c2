//! What a macro call may declare, judged from its tokens and those of the macros that it reaches.
//! This is for calls that are not expanded, so any name among the arguments may be the one in
//! `struct $name`.

use super::bindings::UNSEEN;
use super::outline::NodeId;
use super::resolver::{Definition, Resolver, UseSite};
use super::std_names;
use crate::bundle::syntax::{walk, ImplHeader, ItemKind, Path, Tree, Trees};
use crate::bundle::tables::HashSet;

#[derive(Default)]
pub struct Summary<'a> {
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

/// Summarises a macro call with all that it reaches, or any other item by itself.
pub fn summarise<'a>(resolver: &Resolver<'a>, id: NodeId) -> Summary<'a> {
    let outline = resolver.outline;
    let reached = (outline.kind(id) == ItemKind::MacroCall).then(HashSet::default);
    let mut survey = Survey { resolver, summary: Summary::default(), reached };
    survey.source(outline[id].item.rest, UseSite::of(outline, id), false);
    survey.summary.complete_names();
    survey.summary
}

impl Summary<'_> {
    fn complete_names(&mut self) {
        // Nobody declares a type called `u32`, but many pass one.
        let skips_primitives =
            !self.named_by_arguments.iter().any(|keyword| matches!(*keyword, "fn" | "mod"));
        if self.leaks_imports || !self.named_by_arguments.is_empty() {
            for (arguments, _) in &self.arguments {
                walk(arguments, &mut |trees, at| {
                    let Some(word) = trees.word(at) else { return };
                    if !(skips_primitives && std_names::is_primitive(word.name())) {
                        self.names.push(word.name());
                    }
                });
            }
        }
        if self.leaks_imports || self.is_unknown || (self.names.is_empty() && self.impls.is_empty())
        {
            self.names.push(UNSEEN);
        }
        self.names.sort_unstable();
        self.names.dedup();
    }
}

struct Survey<'s, 'a> {
    resolver: &'s Resolver<'a>,
    summary: Summary<'a>,
    /// The macros surveyed so far, each in a body or not. `None` if calls are not to be followed.
    reached: Option<HashSet<(NodeId, bool)>>,
}

impl<'a> Survey<'_, 'a> {
    /// One macro's rules, or one item.
    fn source(&mut self, trees: &'a [Tree<'a>], site: UseSite, in_body: bool) {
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
        site: UseSite,
        in_body: bool,
        own_types: &[(bool, &str)],
    ) {
        let mut opens_body = false;
        let mut at = 0;
        while at < trees.len() {
            let text = trees.text(at);
            let before = trees.text_before(at, 1);
            let path = if before == "$" { None } else { Path::starting(&trees[at..]) };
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
                    self.summary.impls.push((header, site.home));
                }
            } else if let Some(path) = path {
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
            self.summary.has_own_scope |= matches!(text, "use" | "mod");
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
        self.summary.has_trait |= keyword == "trait";
        self.summary.has_type |= matches!(keyword, "struct" | "enum" | "union");
        self.summary.has_alias |= keyword == "type";
        self.summary.has_macro |= keyword == "macro_rules";
        match (keyword, trees.text(name)) {
            ("use", _) => {
                self.summary.leaks_imports = true;
                let declaration = &trees[at..];
                self.summary.arguments.push((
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
                Some(word) => self.summary.names.push(word.name()),
                None => self.summary.named_by_arguments.push(keyword),
            },
            _ => {}
        }
    }

    fn call(&mut self, path: &Path, arguments: &'a [Tree<'a>], site: UseSite, in_body: bool) {
        let Some(reached) = &mut self.reached else { return };
        let outline = self.resolver.outline;
        let found = self.resolver.resolve_macro(path, site);
        let is_macro = |&id: &NodeId| {
            id != site.node
                && matches!(outline.kind(id), ItemKind::MacroRules | ItemKind::MacroCall)
        };
        let mut macros: Vec<NodeId> = found.nodes().filter(is_macro).collect();
        let is_std =
            std_names::is_macro(path.last_name()) || found.definitions.contains(&Definition::Std);
        let is_declared_here =
            self.summary.has_macro && self.summary.names.contains(&path.last_name());
        self.summary.is_unknown |= macros.is_empty() && !is_std && !in_body && !is_declared_here;
        if !in_body {
            self.summary.arguments.push((arguments, site.home));
        }
        // A macro's name may be passed for another to call.
        walk(arguments, &mut |trees, at| {
            if let Some(word) = trees.word(at) {
                macros.extend(self.resolver.textual_macros(word.name(), site.node));
            }
        });
        macros.retain(|&id| id != site.node && reached.insert((id, in_body)));
        for id in macros {
            self.source(
                outline.macro_tokens(id),
                UseSite { home: outline[id].krate, ..site },
                in_body,
            );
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
