//! Telling an outside crate, which a paste cannot have, from a name that is merely unseen.

use super::bindings::UNSEEN;
use super::crates::Absence;
use super::outline::NodeId;
use super::resolver::{Resolver, UseSite};
use super::std_names;
use crate::base::Diagnostic;
use crate::bundle::syntax::{walk, ItemKind, Token, Trees};

/// Whether a path that starts so would, by its form, lead to a crate other than std.
pub fn may_be_crate(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_lowercase())
        && !matches!(name, "crate" | "self" | "super")
        && !std_names::is_crate(name)
        && !std_names::is_primitive(name)
        && !std_names::is_tool(name)
}

/// `name` starts a path in the node `id` and means nothing there. That is an error, unless the body
/// declares it or it may come from somewhere unseen.
pub fn refuse(resolver: &Resolver, name: &Token, id: NodeId) -> Option<Diagnostic> {
    let (node, text) = (&resolver.outline[id], name.name());
    let krate = &resolver.outline.crates[node.krate];
    if node.may_be_off || !may_be_crate(text) {
        return None;
    }
    let is_lost_dependency = krate.unresolved.is_some()
        && krate.krate.dependencies.declared.iter().any(|key| key == text);
    let cause = if let Some(Absence::ProcMacro(package)) = krate.absence_of(text) {
        format!(
            "`{package}` is a procedural macro, which a paste cannot hold; \
             if the judge has it, list it under [package.metadata.rico.provided]"
        )
    } else if !is_lost_dependency && is_explained(resolver, text, id) {
        return None;
    } else if let Some(cause) = krate.unresolved {
        format!("`{text}` may be a dependency, but {cause}")
    } else {
        format!(
            "`{text}` is an outside crate or a missing module; \
             a paste can use only std, this package's library and its dependencies"
        )
    };
    let fault = name.error(&cause);
    Some(match &krate.origin {
        Some(origin) => origin.blame(fault),
        None => fault,
    })
}

/// Whether the node imports a procedural macro by name, and nothing else: from its crate, or through others.
pub fn imports_proc_macro(resolver: &Resolver, id: NodeId) -> bool {
    let outline = resolver.outline;
    let is_from_such_crate = |id: NodeId| {
        let Some(import) = outline[id].import.as_ref().filter(|import| import.name != "*") else {
            return false;
        };
        let start = import.path.segments.first().map_or("", |first| first.name());
        matches!(outline.crates[outline[id].krate].absence_of(start), Some(Absence::ProcMacro(_)))
    };
    outline[id].import.is_some()
        && resolver.imported(id).is_empty()
        && resolver.resolve_import(id).trail.into_iter().chain([id]).any(is_from_such_crate)
}

fn is_explained(resolver: &Resolver, text: &str, id: NodeId) -> bool {
    let outline = resolver.outline;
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
    is_explained && outline.kind(id) != ItemKind::ExternCrate
}
