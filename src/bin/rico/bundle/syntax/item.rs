//! Where items start and end, and what they are called.

use super::{attributes, is_keyword, Attribute, Group, Path, Token, Tree, Trees};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ItemKind {
    Function,
    /// A constant or a static.
    Value,
    /// A struct or a union.
    Struct,
    Enum,
    Alias,
    Trait,
    Impl,
    Module,
    Use,
    ExternCrate,
    ExternBlock,
    MacroRules,
    MacroCall,
    #[default]
    Unknown,
}

#[derive(Clone, Copy, Default)]
pub struct Item<'t, 'a> {
    pub kind: ItemKind,
    /// All of it, from its first attribute.
    pub trees: &'t [Tree<'a>],
    pub visibility: &'t [Tree<'a>],
    /// From the keyword that tells its kind.
    pub rest: &'t [Tree<'a>],
}

impl<'t, 'a> Item<'t, 'a> {
    /// The item that `trees` starts with. Of the kind `Unknown`, the end is a guess.
    pub fn starting(trees: &'t [Tree<'a>]) -> Self {
        let visibility: usize = attributes(trees).map(|attribute| attribute.trees.len()).sum();
        let is_public = trees.text(visibility) == "pub";
        let qualifiers = visibility
            + usize::from(is_public)
            + usize::from(is_public && trees.text(visibility + 1) == "(");
        let (kind, keyword) = kind_at(trees, qualifiers);
        let rest = trees.tail(keyword);
        let last = match kind {
            ItemKind::Value | ItemKind::Alias | ItemKind::Use | ItemKind::ExternCrate => {
                rest.index_of(";")
            }
            ItemKind::MacroRules | ItemKind::MacroCall => {
                let body = (0..rest.len()).find(|&at| rest.group(at).is_some());
                body.map(|at| at + usize::from(rest.text(at + 1) == ";"))
            }
            _ => rest.find_outside_angles(|at| matches!(rest.text(at), ";" | "{")),
        };
        let end = last.map_or(trees.len(), |last| keyword + last + 1);
        Item {
            kind,
            trees: &trees[..end],
            visibility: &trees[visibility..qualifiers],
            rest: trees[..end].tail(keyword),
        }
    }

    pub fn name(&self) -> Option<&'t Token<'a>> {
        match self.kind {
            ItemKind::Impl
            | ItemKind::Use
            | ItemKind::ExternBlock
            | ItemKind::MacroCall
            | ItemKind::Unknown => None,
            ItemKind::MacroRules | ItemKind::ExternCrate => self.rest.word(2),
            _ => self.rest.word(1 + usize::from(self.rest.text(1) == "mut")),
        }
    }

    /// The last group: a body in braces, or a macro's tokens.
    pub fn body(&self) -> Option<&'t Group<'a>> {
        (0..self.rest.len()).rev().find_map(|at| self.rest.group(at))
    }

    pub fn contents(&self) -> &'t [Tree<'a>] {
        self.body().map_or(&[], |body| &body.trees)
    }

    /// The outer attributes, and a module's inner ones.
    pub fn attributes(&self) -> impl Iterator<Item = Attribute<'t, 'a>> {
        let contents = if self.kind == ItemKind::Module { self.contents() } else { &[] };
        attributes(self.trees)
            .chain(attributes(contents).take_while(|attribute| attribute.is_inner))
    }

    pub fn attribute(&self, name: &str) -> Option<Attribute<'t, 'a>> {
        self.attributes().find(|attribute| attribute.name() == name)
    }

    /// Its `cfg` attributes.
    pub fn conditions(&self) -> impl Iterator<Item = Attribute<'t, 'a>> {
        self.attributes().filter(|attribute| attribute.name() == "cfg")
    }
}

/// The kind of item at `at`, and the place of its keyword, past any qualifiers.
fn kind_at(trees: &[Tree], mut at: usize) -> (ItemKind, usize) {
    loop {
        let has_word = trees.word(at + 1).is_some();
        let abi = usize::from(trees.text(at + 1).ends_with(['"', '#']));
        let kind = match (trees.text(at), trees.text(at + 1)) {
            ("extern", "crate") => ItemKind::ExternCrate,
            ("extern", _) if trees.text(at + 1 + abi) == "{" => ItemKind::ExternBlock,
            ("extern", _) => {
                at += 1 + abi;
                continue;
            }
            ("const", "fn" | "unsafe" | "async" | "extern")
            | ("unsafe" | "async" | "default" | "safe" | "auto", _)
                if has_word =>
            {
                at += 1;
                continue;
            }
            ("fn", _) if has_word => ItemKind::Function,
            ("const" | "static", _) if has_word => ItemKind::Value,
            ("struct" | "union", name) if has_word && !is_keyword(name) => ItemKind::Struct,
            ("enum", _) => ItemKind::Enum,
            ("type", _) => ItemKind::Alias,
            ("trait", _) => ItemKind::Trait,
            ("impl", _) => ItemKind::Impl,
            ("mod", _) => ItemKind::Module,
            ("use", _) => ItemKind::Use,
            ("macro_rules", "!") if trees.word(at + 2).is_some() => ItemKind::MacroRules,
            _ => match Path::starting(trees.tail(at)) {
                Some(path) if path.is_macro_call(trees.tail(at)) => ItemKind::MacroCall,
                _ => ItemKind::Unknown,
            },
        };
        return (kind, at);
    }
}

/// The items of a module, trait or impl, past its inner attributes.
pub fn items<'t, 'a>(trees: &'t [Tree<'a>]) -> impl Iterator<Item = Item<'t, 'a>> {
    let inner = attributes(trees).take_while(|attribute| attribute.is_inner);
    let mut rest = trees.tail(inner.map(|attribute| attribute.trees.len()).sum());
    std::iter::from_fn(move || {
        let item = (!rest.is_empty()).then(|| Item::starting(rest))?;
        rest = &rest[item.trees.len()..];
        Some(item)
    })
}
