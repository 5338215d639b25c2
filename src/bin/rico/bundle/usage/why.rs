//! The chain of causes from the solution to a kept item, in words.

use super::liveness::{Cause, Usage};
use super::names::Names;
use super::outline::{NodeId, Outline};
use super::std_names::is_primitive;
use crate::base::Place;
use crate::bundle::syntax::{outermost_path, text_of, ImplHeader, ItemKind, Token, Trees};
use std::fmt::{self, Display, Formatter};

/// One item of a chain, and what the item before it has to do with it.
pub struct Link {
    cause: Cause,
    item: String,
    place: Place,
}

impl Display for Link {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let relation = match self.cause {
            Cause::Solution => "",
            Cause::Named(_) => "  names ",
            Cause::Member(_) => "  may use ",
            Cause::Rule(_) => "  brings along ",
            Cause::Around(_) => "  is part of ",
            Cause::MadeBy(_) => "  also makes ",
        };
        write!(formatter, "{relation}{} ({})", self.item, self.place)
    }
}

/// A chain for each kept item called `name`. A member may also be asked for as `Type::name`.
pub fn chains(names: &Names, usage: &Usage, name: &str) -> Vec<Vec<Link>> {
    let outline = names.outline;
    let name = without_modules(name.trim_end_matches('!'));
    let is_called = |id: NodeId| match (outline[id].item.name(), names.summary(id)) {
        (Some(own), _) => own.name() == name || qualified_name(outline, id) == name,
        (None, Some(summary)) => summary.names.contains(&name),
        (None, None) => false,
    };
    outline
        .ids()
        .filter(|&id| usage.is_live(id) && is_called(id))
        .map(|id| chain(outline, usage, id))
        .collect()
}

/// The `gcd` of `algo::gcd`, and the `Dsu::new` of `algo::Dsu::new`.
fn without_modules(mut path: &str) -> &str {
    while let Some((first, rest)) = path.split_once("::") {
        if !first.starts_with(char::is_lowercase) || (is_primitive(first) && !rest.contains("::")) {
            break;
        }
        path = rest;
    }
    path
}

fn chain(outline: &Outline, usage: &Usage, mut id: NodeId) -> Vec<Link> {
    let mut links = Vec::new();
    while let Some(cause) = usage.causes[id] {
        if let Some((item, token)) = describe(outline, id) {
            links.push(Link { cause, item, place: Place { column: None, ..token.place() } });
        }
        id = match cause {
            Cause::Solution => break,
            Cause::Named(by)
            | Cause::Member(by)
            | Cause::Rule(by)
            | Cause::Around(by)
            | Cause::MadeBy(by) => by,
        };
    }
    links.reverse();
    links
}

/// The node in a few words, and a token of it. The scope of a body's imports has none.
fn describe<'a>(outline: &Outline<'a>, id: NodeId) -> Option<(String, &'a Token<'a>)> {
    let node = &outline[id];
    if outline.is_root(id) {
        let krate = &outline.crates[id];
        return Some((format!("crate {}", krate.name), &krate.root.open));
    }
    if let Some(import) = &node.import {
        let mut segments: Vec<&str> =
            import.path.segments.iter().map(|segment| segment.text).collect();
        if import.name == "*" {
            segments.push("*");
        }
        return Some((format!("use {}", segments.join("::")), import.path.segments.last()?));
    }
    let trees = node.item.rest;
    let text = match node.item.kind {
        ItemKind::MacroRules => format!("macro {}", qualified_name(outline, id)),
        ItemKind::MacroCall => format!("a call of {}!", text_of(&trees[..trees.index_of("!")?])),
        ItemKind::Impl | ItemKind::Use | ItemKind::ExternBlock | ItemKind::Unknown => {
            text_of(&trees[..trees.index_of("where").unwrap_or(trees.len().checked_sub(1)?)])
        }
        _ => format!("{} {}", trees.text(0), qualified_name(outline, id)),
    };
    Some((text, trees.first()?.first()))
}

/// The name, after that of the type or trait if it is a member.
fn qualified_name(outline: &Outline, id: NodeId) -> String {
    let name = outline[id].item.name().map_or("", Token::name);
    let parent = outline[outline[id].parent].item;
    let owner = match parent.kind {
        ItemKind::Trait => parent.name().map_or("", Token::name).into(),
        ItemKind::Impl => {
            let self_type = ImplHeader::of(parent.rest).self_type;
            outermost_path(self_type)
                .map_or_else(|| format!("<{}>", text_of(self_type)), |path| path.last_name().into())
        }
        _ => return name.into(),
    };
    format!("{owner}::{name}")
}
