//! What the rest of a crate can see of a file: its names, its re-exports, and the headers of its impls
//! for other files' types. Something in the stub is live whenever something in the file would be.
//!
//! ```text
//! use super::Tree;                                    use super::Tree;
//! pub struct Walk(Vec<u32>);                          pub struct Walk;
//! impl Walk { pub fn len(&self) -> usize { .. } }
//! impl Tree { pub fn walk(&self) -> Walk { .. } }     impl Tree { fn walk(self); }
//! ```
//!
//! A stub is only ever read by the bundler, so it need not compile.

use super::scope::Scope;
use crate::bundle::syntax::{
    attributes, items, split_commas, walk, Attribute, ImplHeader, Item, ItemKind, TokenKind, Tree,
    Trees, UseTree,
};
use crate::bundle::tables::HashSet;
use crate::bundle::usage::{is_used_by_attribute, method_access, Access};

/// `None` if the file must be read whole, or is no more than its stub would be.
pub fn of(file: &[Tree]) -> Option<String> {
    let is_index = items(file).all(|item| {
        item.kind == ItemKind::Use || (item.kind == ItemKind::Module && item.rest.text(2) == ";")
    });
    if is_index {
        return None;
    }
    of_module(file)
}

pub fn is_for_tests(item: Item) -> bool {
    item.conditions().any(|cfg| matches!(cfg.arguments(), [only] if only.text() == "test"))
}

/// Whether the item is a `mod name;` whose file has its usual place.
pub fn is_plain_module(item: Item) -> bool {
    item.kind == ItemKind::Module
        && item.rest.text(2) == ";"
        && item.attribute("path").or(item.attribute("cfg_attr")).is_none()
}

fn of_module(module: &[Tree]) -> Option<String> {
    let mut stub = conditions(attributes(module).take_while(|attribute| attribute.is_inner));
    if stub.contains("macro_use") {
        return None;
    }
    let mut scope = Scope::of(module);
    let mut outline = Vec::new();
    for item in items(module).filter(|&item| !is_for_tests(item)) {
        scope.pass(item);
        if acts_unnamed(item) {
            return None;
        }
        if !scope.owns(item) && !makes_only_own_impls(&mut scope, item) {
            outline.push(item);
        }
    }
    for item in in_sight(&outline) {
        stub += &format!("{}{}\n", conditions(attributes(item.trees)), of_item(item)?);
    }
    Some(stub)
}

/// The items that other modules can see, and the private ones that those lean on.
fn in_sight<'t, 'a>(items: &[Item<'t, 'a>]) -> Vec<Item<'t, 'a>> {
    // A module sees all that is private to its parent, and a macro from elsewhere may name anything.
    if items.iter().any(|item| matches!(item.kind, ItemKind::Module | ItemKind::MacroCall)) {
        return items.to_vec();
    }
    let mut is_seen = vec![false; items.len()];
    let mut words = HashSet::default();
    while let Some(at) = (0..items.len()).find(|&at| !is_seen[at] && can_be_seen(items[at], &words))
    {
        is_seen[at] = true;
        let rest = items[at].rest;
        let paths = match items[at].kind {
            ItemKind::Impl => &rest[..rest.len() - 1],
            ItemKind::Use => rest,
            _ => &[],
        };
        walk(paths, &mut |trees, at| words.extend(trees.word(at).map(|word| word.name())));
    }
    (0..items.len()).filter(|&at| is_seen[at]).map(|at| items[at]).collect()
}

fn can_be_seen(item: Item, words: &HashSet<&str>) -> bool {
    let is_named = |name: &str| words.contains(name) || (name == "*" && !words.is_empty());
    match item.kind {
        _ if is_public(item) => true,
        ItemKind::Impl => true,
        ItemKind::Use => UseTree::of(item.rest)
            .map_or(true, |tree| tree.imports().iter().any(|import| is_named(import.name))),
        _ => item.name().is_some_and(|name| is_named(name.name())),
    }
}

pub fn is_public(item: Item) -> bool {
    !item.visibility.is_empty() || item.attribute("macro_export").is_some()
}

fn makes_only_own_impls<'a>(scope: &mut Scope<'_, 'a>, item: Item<'_, 'a>) -> bool {
    let made = if item.kind == ItemKind::MacroCall { scope.expand(item) } else { None };
    made.is_some_and(|made| items(&made).all(|item| scope.owns(item) && !acts_unnamed(item)))
}

/// Whether the item may matter to a program that names nothing in its header.
pub fn acts_unnamed(item: Item) -> bool {
    match item.kind {
        ItemKind::Impl | ItemKind::Trait => items(item.contents()).any(acts_unnamed),
        ItemKind::Function | ItemKind::Value => {
            is_used_by_attribute(item) || declares_impl(item.rest.tail(1))
        }
        ItemKind::Unknown | ItemKind::ExternBlock | ItemKind::ExternCrate => true,
        _ => false,
    }
}

fn declares_impl(trees: &[Tree]) -> bool {
    (0..trees.len()).any(|at| {
        // An `impl` outside braces is a type, as in a list of parameters.
        let block = if trees.text(at) == "{" { trees.inside(at) } else { &[] };
        let starts_impl = |at: usize| {
            block.text(at) == "impl" && !matches!(block.text_before(at, 1), "->" | "&" | "<")
        };
        (0..block.len()).any(starts_impl) || declares_impl(trees.inside(at))
    })
}

fn of_item(item: Item) -> Option<String> {
    let stub = match item.kind {
        ItemKind::Module if item.rest.text(2) == "{" => {
            if item.attribute("macro_use").is_some() {
                return None;
            }
            format!("mod {} {{{}}}", item.name()?.text, of_module(item.contents())?)
        }
        ItemKind::Enum => {
            let variants = split_commas(item.contents())
                .filter_map(|variant| (0..variant.len()).find_map(|at| variant.word(at)));
            let variants: Vec<_> = variants.map(|name| name.text).collect();
            format!("enum {} {{{}}}", item.name()?.text, variants.join(","))
        }
        ItemKind::Trait => format!("trait {} {{{}}}", item.name()?.text, of_members(item)?),
        ItemKind::Impl => {
            // An impl of a trait is needed or not by its header alone.
            let is_inherent = ImplHeader::of(item.rest).of_trait.is_empty();
            let members = if is_inherent { of_members(item)? } else { String::new() };
            format!("{}{{{members}}}", tokens(&item.rest[..item.rest.len() - 1]))
        }
        ItemKind::Function => {
            // A method is told from its namesakes by whether it takes `self`, and more.
            let takes =
                |has_arguments| method_access(item).contains(&Access::Method { has_arguments });
            let parameters = match (takes(false), takes(true)) {
                (false, false) => "",
                (true, false) => "self",
                (false, true) => "self, _",
                (true, true) => "self, #[cfg(unsure)] _",
            };
            format!("fn {}({parameters});", item.name()?.text)
        }
        ItemKind::Value | ItemKind::Struct | ItemKind::Alias => {
            format!("{} {};", item.rest.text(0), item.name()?.text)
        }
        _ => tokens(item.rest),
    };
    Some(tokens(item.visibility) + &stub)
}

fn of_members(item: Item) -> Option<String> {
    items(item.contents()).map(of_item).collect()
}

/// The attributes that decide whether an item is there, and where it can be seen.
fn conditions<'t, 'a: 't>(attributes: impl Iterator<Item = Attribute<'t, 'a>>) -> String {
    const KEPT: [&str; 7] =
        ["cfg", "cfg_attr", "test", "bench", "path", "macro_use", "macro_export"];
    let kept = attributes.filter(|attribute| KEPT.contains(&attribute.name()));
    kept.map(|attribute| tokens(attribute.trees)).collect()
}

/// The trees as text, with a space wherever they had one or a comment.
fn tokens(trees: &[Tree]) -> String {
    let mut text = String::new();
    for (at, tree) in trees.iter().enumerate() {
        if at > 0 && !tree.first().before.is_empty() {
            text.push(' ');
        }
        text += tree.text();
        match tree {
            Tree::Group(group) => text += &(tokens(&group.trees) + group.close.text),
            Tree::Leaf(token) if token.kind == TokenKind::Doc => text.push('\n'),
            Tree::Leaf(_) => {}
        }
    }
    if !text.is_empty() {
        text.push(' ');
    }
    text
}
