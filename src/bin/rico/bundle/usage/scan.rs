//! The names that a live item's tokens mention.
//!
//! A macro's body is scanned where it is called, since that is where its names are looked up.

use super::index::{NodeId, LIBRARY, SOLUTION, UNSEEN};
use super::resolve::{Found, Site, Target};
use super::{liveness::Flood, std_names};
use crate::bundle::syntax::{
    literal, walk, ItemKind, Path, Token, TokenKind, Tree, Trees, UseTree,
};

#[derive(Clone, Copy, Default)]
struct Within {
    /// The rules of a macro.
    definition: bool,
    /// The arguments of a macro that is not std's, which may put a word to any use.
    arguments: bool,
    /// The arguments of any macro, where a string may be a format.
    call: bool,
    /// An item that declares an alias inside, which no scope here knows of.
    local_alias: bool,
}

impl<'a> Flood<'_, 'a> {
    pub fn scan_item(&mut self, id: NodeId) {
        let (item, mut site) = (self.index.nodes[id].item, self.index.site_of(id));
        let trees = match (item.kind, site.home) {
            (ItemKind::Use, _) | (ItemKind::MacroRules, LIBRARY) => return,
            // The members are nodes of their own.
            (ItemKind::Impl | ItemKind::Trait, LIBRARY) => &item.trees[..item.trees.len() - 1],
            _ => item.trees,
        };
        let (mut imports, mut local_alias) = (Vec::new(), false);
        walk(trees, &mut |trees, at| {
            local_alias |= trees.text(at) == "type";
            if trees.text(at) == "use" {
                imports.extend(
                    UseTree::of(&trees[at..])
                        .into_iter()
                        .flat_map(UseTree::imports)
                        .filter(|import| import.path.lead.map_or(true, |lead| lead.text != "$")),
                );
            }
        });
        if !imports.is_empty() {
            site.scope = self.index.add_body_scope(id, imports);
            (site.scope..self.index.nodes.len()).for_each(|import| self.mark(import));
        }
        if self.seen_scopes.insert(site.scope) {
            self.index
                .look_up(UNSEEN, site, |_| true)
                .trail
                .into_iter()
                .for_each(|id| self.mark(id));
            self.mention_member(UNSEEN, site);
        }
        self.scan(trees, site, Within { local_alias, ..Within::default() });
    }

    pub fn scan_expansion(&mut self, id: NodeId, site: Site) {
        if self.index.nodes[site.scope].krate == SOLUTION {
            self.usage.expanded_in_solution.insert(id);
        }
        let item = self.index.nodes[id].item;
        let tokens = if item.kind == ItemKind::MacroRules { item.contents() } else { item.rest };
        self.scan(tokens, site, Within { definition: true, call: true, ..Within::default() });
    }

    fn scan(&mut self, trees: &'a [Tree<'a>], site: Site, within: Within) {
        let mut at = 0;
        while at < trees.len() {
            at += self.scan_at(trees, at, site, within);
        }
    }

    /// Returns how many trees it took.
    fn scan_at(&mut self, trees: &'a [Tree<'a>], at: usize, site: Site, within: Within) -> usize {
        let (token, before, next) =
            (trees[at].first(), trees.text_before(at, 1), trees.text(at + 1));
        match (token.kind, token.text) {
            (TokenKind::Open, _) => {
                let definition = within.definition || trees.text_before(at, 3) == "macro_rules";
                let is_call = before == "!" && trees.text_before(at, 3) == "$";
                self.scan(
                    trees.inside(at),
                    site,
                    Within {
                        definition,
                        arguments: within.arguments || is_call,
                        call: within.call || definition,
                        ..within
                    },
                );
            }
            (TokenKind::Text, text) if within.call && text.contains(['{', '\\']) => {
                for name in
                    literal::format_captures(&literal::string_value(text).unwrap_or_default())
                {
                    let found = self.index.look_up(name, site, |_| true);
                    self.mark_found(&found);
                    if self.goes_by_names {
                        self.index
                            .bindings(name)
                            .to_vec()
                            .into_iter()
                            .for_each(|(_, id)| self.mark(id));
                    }
                }
            }
            (_, "use") if next != "<" => return self.scan_use(&trees[at..], site, within),
            (_, "mod") => self.needs_names = true,
            (_, "extern") if next == "crate" => {
                if trees.text(at + 2) == self.index.library_name {
                    self.usage.inner_extern_crates.push(&trees[at..]);
                    self.mark(LIBRARY);
                    self.needs_names = true;
                }
                return 2;
            }
            (_, "::") if next == "$" || (before == "(" && matches!(next, "*" | "+")) => {
                self.needs_names = true
            }
            (_, "$") if next != "crate" && trees.word(at + 1).is_some() => return 2,
            (TokenKind::Word, _) if before == "fn" => {
                // In an impl that is kept whole, it needs the trait's method of that name.
                let node = &self.index.nodes[site.place];
                let is_the_item = node.item.name().is_some_and(|own| std::ptr::eq(own, token));
                if !is_the_item || self.index.implements_trait(node.parent) {
                    self.mention_member_of(&[], token.name(), site);
                }
            }
            (TokenKind::Word, _)
                if before == "." && trees.text_before(at, 2) != "." && !within.arguments =>
            {
                let may_be_method = matches!(next, "(" | "::" | "$") || within.definition;
                if may_be_method {
                    self.mention_member(token.name(), site);
                }
            }
            (TokenKind::Word, _) | (_, "::" | "$") => {
                return self.scan_path(trees, at, site, within)
            }
            _ => {}
        }
        1
    }

    /// A body's imports have a scope already. A macro's have none, so only plain ones are followed.
    fn scan_use(&mut self, trees: &'a [Tree<'a>], site: Site, within: Within) -> usize {
        let Some(tree) = UseTree::of(trees) else {
            self.needs_names = true;
            return 1;
        };
        for import in tree.imports().iter().filter(|_| within.definition || within.arguments) {
            let found = self.index.resolve_macro(&import.path, site);
            self.note_path(&import.path, &found, site);
            self.mark_found(&found);
            self.expand_macros(found.nodes().collect(), site);
            self.needs_names |= found.targets.is_empty()
                || found.nodes().any(|id| self.index.kind(id) == ItemKind::Module);
            if self.goes_by_names {
                import
                    .path
                    .segments
                    .iter()
                    .for_each(|segment| drop(self.mention_anywhere(segment.name())));
            }
        }
        trees.index_of(";").unwrap_or(1)
    }

    fn scan_path(&mut self, trees: &'a [Tree<'a>], at: usize, site: Site, within: Within) -> usize {
        let rest = &trees[at..];
        let Some(path) = Path::starting(rest) else { return 1 };
        let (is_call, in_macro) = (path.is_macro_call(rest), within.definition || within.arguments);
        // After `<T>` or `$t`, a leading `::` goes on with a path.
        let may_continue = rest.text(0) == "::";
        let starts_with_member =
            may_continue || within.arguments || trees.text_before(at, 1) == "const";
        if starts_with_member {
            self.mention_member(path.segments[0].name(), site);
        }
        let found = if is_call || in_macro {
            self.index.resolve_macro(&path, site)
        } else {
            self.index.resolve(&path, site)
        };
        let is_plain = !(in_macro || within.local_alias || may_continue || self.goes_by_names);
        for (pair, prefix) in path.segments.windows(2).zip(&found.prefixes) {
            match self.owners(pair[0].name(), prefix).filter(|_| is_plain) {
                Some(owners) => self.mention_member_of(&owners, pair[1].name(), site),
                None => self.mention_member(pair[1].name(), site),
            }
        }
        let mut reached: Vec<NodeId> = found.nodes().collect();
        let follows_variable = may_continue
            && within.definition
            && !found.has_start
            && trees.text_before(at, 1) != ">";
        if self.goes_by_names || follows_variable {
            reached.extend(
                path.segments.iter().flat_map(|segment| self.mention_anywhere(segment.name())),
            );
        }
        // A variable may share a module's name.
        let is_only_module = path.sole_name().is_some()
            && found.targets.iter().all(|target| {
                target.node().is_some_and(|id| self.index.kind(id) == ItemKind::Module)
            });
        if !is_only_module
            || (in_macro
                && !matches!(trees.text_before(at, 1), "let" | "mut")
                && rest.text(1) != ":")
        {
            self.mark_found(&found);
            if path.sole_name().is_none() || rest.text(1) == "::" {
                self.note_path(&path, &found, site);
            }
        }
        if !found.has_start
            && path.segments.len() > 1
            && !in_macro
            && trees.text_before(at, 1) != ">"
        {
            self.refuse_outside_crate(path.segments[0], site.place);
        }
        let is_own_macro = (is_call || in_macro) && self.expand_macros(reached, site);
        if !is_call {
            return path.length();
        }
        self.guard_against_capture(&path, &found, site, within);
        if matches!(path.last_name(), "write" | "writeln") {
            self.mention_member("write_fmt", site);
        }
        let arguments = within.arguments || is_own_macro || !std_names::is_macro(path.last_name());
        self.scan(rest.inside(path.length() + 1), site, Within { arguments, call: true, ..within });
        path.length() + 2
    }

    /// The types that a path's prefix, which ends in `name`, may be; `None` if that cannot be told.
    fn owners(&self, name: &str, prefix: &[Target]) -> Option<Vec<NodeId>> {
        let nodes: Vec<NodeId> = prefix.iter().filter_map(Target::node).collect();
        let is_itself = |&id: &NodeId| {
            matches!(
                self.index.kind(id),
                ItemKind::Struct | ItemKind::Enum | ItemKind::Trait | ItemKind::Module
            )
        };
        (nodes.iter().all(is_itself) && (!prefix.is_empty() || std_names::is_type(name)))
            .then_some(nodes)
    }

    /// Queues the macros among `nodes` for a scan at `site`, and says whether there were any.
    fn expand_macros(&mut self, mut nodes: Vec<NodeId>, site: Site) -> bool {
        let index = &self.index;
        nodes.retain(|id| {
            index.kind(*id) == ItemKind::MacroRules
                || index.made.get(id).is_some_and(|made| made.has_macro)
        });
        for &id in &nodes {
            let site = Site { home: self.index.nodes[id].krate, ..site };
            if self.seen_macros.insert((id, site)) {
                self.pending_macros.push((id, site));
            }
        }
        !nodes.is_empty()
    }

    /// The library follows the solution, so the solution's macros would be in its textual scope.
    fn guard_against_capture(
        &mut self,
        path: &Path<'a, 'a>,
        found: &Found,
        site: Site,
        within: Within,
    ) {
        let Some(name) = path.sole_name().filter(|_| self.index.nodes[site.scope].krate == LIBRARY)
        else {
            return;
        };
        if self.index.solution_leaves_macro(name)
            && self.index.textual_macros(name, site.place).is_empty()
        {
            if std_names::is_macro(name)
                && !within.definition
                && !within.arguments
                && found.targets.is_empty()
            {
                self.usage.shadowed_std_calls.push(path.segments[0]);
            } else {
                self.usage.library_must_lead = true;
            }
        }
    }

    /// `name` starts a path in the node `place` and means nothing there. It is an outside crate,
    /// unless the body declares it or it may come from somewhere unseen.
    pub fn refuse_outside_crate(&mut self, name: &Token, place: NodeId) {
        let (index, text) = (&self.index, name.name());
        let (node, site) = (&index.nodes[place], index.site_of(place));
        let is_extern = node.item.kind == ItemKind::ExternCrate;
        if self.error.is_some()
            || node.may_be_off
            || !text.starts_with(|first: char| first.is_ascii_lowercase())
            || std_names::is_primitive(text)
            || std_names::is_tool(text)
        {
            return;
        }
        let owner = if index.kind(node.scope) == ItemKind::Module {
            place
        } else {
            index.nodes[node.scope].parent
        };
        let mut is_explained = false;
        walk(index.nodes[owner].item.trees, &mut |trees, at| {
            let is_declared = trees.text(at) == text
                && trees.text(at + 1) != "::"
                && !matches!(trees.text_before(at, 1), "::" | "." | "use");
            is_explained |= is_declared || trees.text(at) == "cfg";
        });
        let hides_names = |id: NodeId| {
            index.nodes[id]
                .import
                .as_ref()
                .map_or(true, |import| import.name == "*" && !index.nodes[id].targets.is_empty())
        };
        is_explained |= !index.look_up(UNSEEN, site, hides_names).trail.is_empty();
        if is_extern || !is_explained {
            self.error = Some(name.error(&format!("`{text}` is an outside crate or a missing module; a paste can use only std and this package's library")));
        }
    }
}
