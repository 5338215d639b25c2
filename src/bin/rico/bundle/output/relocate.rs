//! What has to change because the library is no longer a crate, but a module of the solution.

use super::edits::Edits;
use crate::bundle::syntax::{
    attributes, split_commas, text_of, walk, Group, ItemKind, Tree, Trees,
};
use crate::bundle::usage::{Index, NodeId, Target, Usage, LIBRARY, SOLUTION};

/// What goes around the library's module.
#[derive(Default)]
pub struct Frame {
    pub crate_attributes: String,
    pub extern_crates: String,
    pub allowed_lints: Vec<String>,
}

/// The library's own name, unless the solution has a type or module so called.
pub fn module_name(index: &Index) -> String {
    let is_no_type = |id: NodeId| {
        matches!(index.kind(id), ItemKind::Function | ItemKind::Value | ItemKind::MacroRules)
    };
    let takes_name = |id: NodeId| match &index.nodes[id].targets[..] {
        [] => !is_no_type(id) && index.kind(id) != ItemKind::MacroCall,
        targets if targets.contains(&Target::Node(LIBRARY)) => false,
        targets => !targets.iter().all(|target| target.node().is_some_and(is_no_type)),
    };
    let is_taken = |name: &str| index.bound_in(SOLUTION, name).into_iter().any(takes_name);
    let mut name = index.library_name.to_owned();
    while is_taken(&name) {
        name.push('_');
    }
    name
}

pub fn relocate(
    solution: &Group,
    library: &Group,
    index: &Index,
    usage: &Usage,
    module: &str,
    edits: &mut Edits,
) -> Frame {
    let path = format!("crate::{module}");
    for (written, is_in_root) in &usage.library_paths {
        if let Some(lead) = written.lead {
            edits.replace(lead, "");
        }
        if !is_in_root || written.lead.is_some() || module != index.library_name {
            edits.replace(written.segments[0], &path);
        }
    }
    usage.shadowed_std_calls.iter().for_each(|name| edits.at(name).prefix = "::std::".into());
    usage.inner_extern_crates.iter().for_each(|trees| import_instead(trees, &path, edits));

    let mut frame = Frame { allowed_lints: vec!["unused".into()], ..Frame::default() };
    for (id, node) in index.nodes.iter().enumerate().filter(|&(id, _)| usage.is_live(id)) {
        let item = node.item;
        if item.kind == ItemKind::ExternCrate {
            let is_library = node.targets.contains(&Target::Node(LIBRARY));
            if is_library {
                import_instead(item.rest, &path, edits);
            }
            if let Some(attribute) =
                item.attribute("macro_use").filter(|_| is_library || node.krate == LIBRARY)
            {
                edits.erase(attribute.trees);
            }
            // Only the real root can give a crate's name to every module.
            let name = node.import.as_ref().map_or("", |import| import.name);
            if !is_library
                && node.scope == LIBRARY
                && !matches!(name, "std" | "core")
                && index.bound_in(SOLUTION, name).is_empty()
            {
                for condition in item.conditions() {
                    frame.extern_crates += &format!("{} ", text_of(condition.trees));
                }
                frame.extern_crates += &format!("{}\n", text_of(item.rest));
            }
        } else if node.krate == LIBRARY {
            let head = match item.kind {
                ItemKind::Module | ItemKind::Impl | ItemKind::Trait => {
                    &item.trees[..item.trees.len().saturating_sub(1)]
                }
                _ => item.trees,
            };
            reroot(head, module, usage.expanded_in_solution.contains(&id), edits);
        }
    }
    settle_crate_attributes(solution, library, &mut frame, edits);
    frame
}

/// A plain `crate` in a macro means whichever crate calls it, and a paste can keep only one meaning.
pub fn refuse_two_meanings(index: &Index, usage: &Usage) -> Result<(), String> {
    let mut errors = Vec::new();
    for &id in usage.expanded_in_solution.intersection(&usage.expanded_in_library) {
        walk(index.nodes[id].item.contents(), &mut |trees, at| {
            if (trees.text(at), trees.text(at + 1)) == ("crate", "::")
                && trees.text_before(at, 1) != "$"
            {
                errors.push(trees[at].first().error(
                    "both the solution and the library call this macro, so \
                     `crate` has two meanings; write `$crate`",
                ));
            }
        });
    }
    errors.into_iter().min().map_or(Ok(()), Err)
}

/// Turns an `extern crate` of the library into a `use` of its module.
fn import_instead(trees: &[Tree], path: &str, edits: &mut Edits) {
    if let [keyword, _, name, ..] = trees {
        edits.replace(keyword.first(), "use");
        edits.erase(&trees[1..2]);
        edits.replace(name.first(), path);
    }
}

/// In a macro that the solution expands, a plain `crate` means the solution, and still does.
fn reroot(trees: &[Tree], module: &str, is_expanded_in_solution: bool, edits: &mut Edits) {
    walk(trees, &mut |trees, at| {
        let before = trees.text_before(at, 1);
        if before == "pub"
            && trees.inside(at).len() == 1
            && trees.inside(at).text(0) == "crate"
            && !is_expanded_in_solution
        {
            edits.at(trees.inside(at)[0].first()).prefix = "in ".into();
        } else if trees.text(at) == "crate"
            && before != "extern"
            && (before == "$" || !is_expanded_in_solution)
        {
            edits.replace(trees[at].first(), format!("crate::{module}"));
        }
    });
}

/// Each crate's own attributes must reach as far as they did, and no farther.
fn settle_crate_attributes(
    solution: &Group,
    library: &Group,
    frame: &mut Frame,
    edits: &mut Edits,
) {
    let of_solution: Vec<_> =
        attributes(&solution.trees).filter(|attribute| attribute.is_inner).collect();
    for attribute in of_solution
        .iter()
        .filter(|attribute| matches!(attribute.name(), "warn" | "deny" | "forbid"))
    {
        // A module may be let off a denied lint, but not a forbidden one.
        if attribute.name() == "forbid" {
            edits.replace(attribute.body[0].first(), "deny");
        }
        frame.allowed_lints.extend(
            split_commas(attribute.arguments())
                .filter(|lint| lint.text(0) != "reason")
                .map(text_of),
        );
    }
    for attribute in attributes(&library.trees).filter(|attribute| attribute.is_inner) {
        let is_new = of_solution.iter().all(|other| other.name() != attribute.name());
        match attribute.name() {
            "allow" | "cfg" | "no_implicit_prelude" => continue,
            "recursion_limit" | "type_length_limit" if !is_new => {}
            "recursion_limit" | "type_length_limit" | "feature" => {
                frame.crate_attributes += &format!("{}\n", text_of(attribute.trees))
            }
            _ => {}
        }
        edits.erase(attribute.trees);
    }
}
