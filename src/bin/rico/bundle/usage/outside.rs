//! Telling an outside crate, which a paste cannot have, from a name that is merely unseen.

use super::bindings::UNSEEN;
use super::outline::NodeId;
use super::resolver::{Resolver, UseSite};
use super::std_names;
use crate::base::Diagnostic;
use crate::bundle::syntax::{walk, ItemKind, Token, Trees};

/// `name` starts a path in the node `id` and means nothing there. That is an error, unless the body
/// declares it or it may come from somewhere unseen.
pub fn refuse(resolver: &Resolver, name: &Token, id: NodeId) -> Option<Diagnostic> {
    let outline = resolver.outline;
    let text = name.name();
    let may_be_crate = text.starts_with(|first: char| first.is_ascii_lowercase())
        && !std_names::is_primitive(text)
        && !std_names::is_tool(text);
    if outline[id].may_be_off || !may_be_crate {
        return None;
    }
    let mut is_explained = false;
    walk(outline[outline.item_around(id)].item.trees, &mut |trees, at| {
        let is_declared = trees.text(at) == text
            && trees.text(at + 1) != "::"
            && !matches!(trees.text_before(at, 1), "::" | "." | "use");
        is_explained |= is_declared || trees.text(at) == "cfg";
    });
    let hides_names = |binding: NodeId| match &outline[binding].import {
        Some(import) => import.name == "*" && !resolver.imported(binding).is_empty(),
        None => true,
    };
    is_explained |=
        !resolver.look_up(UNSEEN, UseSite::of(outline, id), &hides_names).trail.is_empty();
    if is_explained && outline.kind(id) != ItemKind::ExternCrate {
        return None;
    }
    Some(name.error(&format!(
        "`{text}` is an outside crate or a missing module; a paste can use only std and this \
         package's library"
    )))
}
