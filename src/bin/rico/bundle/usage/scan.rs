//! The names that a live item's tokens mention.
//!
//! A macro's body is scanned where it is called, since that is where its names are looked up.

use super::index::{NodeId, LIBRARY, SOLUTION, UNSEEN};
use super::liveness::Flood;
use super::resolve::Site;
use crate::bundle::syntax::{literal, walk, ItemKind, TokenKind, Tree, Trees, UseTree};

#[derive(Clone, Copy, Default)]
pub struct Within {
    /// The rules of a macro.
    pub definition: bool,
    /// The arguments of a macro that is not std's, which may put a word to any use.
    pub arguments: bool,
    /// The arguments of any macro, where a string may be a format.
    pub call: bool,
    /// An item that declares an alias inside, which no scope here knows of.
    pub local_alias: bool,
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
        match self.index.nodes[site.scope].krate {
            SOLUTION => self.usage.expanded_in_solution.insert(id),
            _ => self.usage.expanded_in_library.insert(id),
        };
        let item = self.index.nodes[id].item;
        let tokens = if item.kind == ItemKind::MacroRules { item.contents() } else { item.rest };
        self.scan(tokens, site, Within { definition: true, call: true, ..Within::default() });
    }

    pub fn scan(&mut self, trees: &'a [Tree<'a>], site: Site, within: Within) {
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
}
