//! What has to change because the library is no longer a crate, but a module of the solution.

use super::edits::Edits;
use crate::base::Diagnostic;
use crate::bundle::syntax::{
    attributes, split_commas, text_of, walk, Group, ItemKind, Tree, Trees,
};
use crate::bundle::usage::{Definition, Names, NodeId, Outline, Usage, SOLUTION};

/// A library, as a module in the paste's root.
pub struct Module {
    pub krate: NodeId,
    pub name: String,
    /// What the bundler adds at its end.
    pub last_lines: String,
}

/// What goes before the libraries' modules.
#[derive(Default)]
pub struct Preamble {
    pub crate_attributes: String,
    pub extern_crates: String,
    pub allowed_lints: Vec<String>,
}

/// A module for each live library. It has the library's name, unless a type or module is so called.
pub fn modules(names: &Names, usage: &Usage) -> Vec<Module> {
    let outline = names.outline;
    let is_no_type = |id: NodeId| {
        matches!(outline.kind(id), ItemKind::Function | ItemKind::Value | ItemKind::MacroRules)
    };
    let mut modules: Vec<Module> = Vec::new();
    for krate in usage.live_libraries(outline) {
        let takes_name = |id: NodeId| match names.imported(id) {
            [] => !is_no_type(id) && outline.kind(id) != ItemKind::MacroCall,
            imported if imported.contains(&Definition::Node(krate)) => false,
            imported => {
                !imported.iter().all(|definition| definition.node().is_some_and(is_no_type))
            }
        };
        let mut name = outline.crates[krate].name.to_owned();
        while names.bound_in(SOLUTION, &name).into_iter().any(takes_name)
            || modules.iter().any(|other| other.name == name)
            || outline.crates.iter().any(|krate| krate.absence_of(&name).is_some())
        {
            name.push('_');
        }
        modules.push(Module { krate, name, last_lines: String::new() });
    }
    modules
}

/// The name of the module of a live library.
pub fn name_of(modules: &[Module], krate: NodeId) -> &str {
    modules.iter().find(|module| module.krate == krate).map_or("", |module| &module.name)
}

pub fn relocate(names: &Names, usage: &Usage, modules: &[Module], edits: &mut Edits) -> Preamble {
    let outline = names.outline;
    for written in &usage.relocations.library_paths {
        let module = name_of(modules, written.library);
        let first = written.path.segments[0];
        if let Some(lead) = written.path.lead {
            edits.replace(lead, "");
        }
        if !written.is_in_root || written.path.lead.is_some() || module != first.text {
            edits.replace(first, format!("crate::{module}"));
        }
    }
    for name in &usage.relocations.shadowed_std_calls {
        edits.at(name).prefix = "::std::".into();
    }
    for &(trees, library) in &usage.relocations.inner_extern_crates {
        import_instead(trees, name_of(modules, library), edits);
    }

    let mut preamble = Preamble { allowed_lints: vec!["unused".into()], ..Preamble::default() };
    for id in outline.ids().filter(|&id| usage.is_live(id)) {
        let node = &outline[id];
        if node.item.kind == ItemKind::ExternCrate {
            relocate_extern_crate(names, id, modules, &mut preamble, edits);
        } else if node.krate != SOLUTION {
            let mut own = node.item.trees;
            if matches!(node.item.kind, ItemKind::Module | ItemKind::Impl | ItemKind::Trait) {
                own = &own[..own.len().saturating_sub(1)];
            }
            reroot(
                own,
                name_of(modules, node.krate),
                usage.expanded_in_solution.contains(&id),
                edits,
            );
        }
    }
    let solution = &outline.crates[SOLUTION].root;
    relax_lints(solution, &mut preamble, edits);
    for module in modules {
        lift_crate_attributes(solution, &outline.crates[module.krate].root, &mut preamble, edits);
    }
    preamble
}

fn relocate_extern_crate(
    names: &Names,
    id: NodeId,
    modules: &[Module],
    preamble: &mut Preamble,
    edits: &mut Edits,
) {
    let outline = names.outline;
    let node = &outline[id];
    let library = names.imported_nodes(id).find(|&source| outline.is_library(source));
    if let Some(library) = library {
        import_instead(node.item.rest, name_of(modules, library), edits);
    }
    if library.is_some() || node.krate != SOLUTION {
        if let Some(attribute) = node.item.attribute("macro_use") {
            edits.erase(attribute.trees);
        }
    }
    // Only the real root can give a crate's name to every module.
    let name = node.import.as_ref().map_or("", |import| import.name);
    let is_known_there =
        matches!(name, "std" | "core") || !names.bound_in(SOLUTION, name).is_empty();
    if library.is_none() && outline.is_library(node.scope) && !is_known_there {
        let mut line = String::new();
        for condition in node.item.conditions() {
            line += &format!("{} ", text_of(condition.trees));
        }
        line += &format!("{}\n", text_of(node.item.rest));
        if !preamble.extern_crates.contains(&line) {
            preamble.extern_crates += &line;
        }
    }
}

/// A plain `crate` in a macro means whichever crate calls it, and a paste can keep only one meaning.
pub fn refuse_two_meanings(outline: &Outline, usage: &Usage) -> Result<(), Diagnostic> {
    let mut errors = Vec::new();
    for &id in usage.expanded_in_solution.intersection(&usage.expanded_in_library) {
        walk(outline[id].item.contents(), &mut |trees, at| {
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
fn import_instead(trees: &[Tree], module: &str, edits: &mut Edits) {
    if let [keyword, _, name, ..] = trees {
        edits.replace(keyword.first(), "use");
        edits.erase(&trees[1..2]);
        let keeps_name = trees.text(3) == "as" || name.text() == module;
        let alias = if keeps_name { String::new() } else { format!(" as {}", name.text()) };
        edits.replace(name.first(), format!("crate::{module}{alias}"));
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

/// The solution's stricter lints did not reach the libraries, and must not now.
fn relax_lints(solution: &Group, preamble: &mut Preamble, edits: &mut Edits) {
    for attribute in attributes(&solution.trees).filter(|attribute| attribute.is_inner) {
        if !matches!(attribute.name(), "warn" | "deny" | "forbid") {
            continue;
        }
        // A module may be let off a denied lint, but not a forbidden one.
        if attribute.name() == "forbid" {
            edits.replace(attribute.body[0].first(), "deny");
        }
        let lints = split_commas(attribute.arguments()).filter(|lint| lint.text(0) != "reason");
        preamble.allowed_lints.extend(lints.map(text_of));
    }
}

/// A library's attributes that only a crate can have move to the top, or go.
fn lift_crate_attributes(
    solution: &Group,
    library: &Group,
    preamble: &mut Preamble,
    edits: &mut Edits,
) {
    for attribute in attributes(&library.trees).filter(|attribute| attribute.is_inner) {
        let name = attribute.name();
        let is_set = attributes(&solution.trees)
            .any(|other| other.is_inner && other.name() == name)
            || preamble.crate_attributes.contains(name);
        match name {
            "allow" | "cfg" | "no_implicit_prelude" => continue,
            "recursion_limit" | "type_length_limit" if is_set => {}
            "recursion_limit" | "type_length_limit" | "feature" => {
                preamble.crate_attributes += &format!("{}\n", text_of(attribute.trees))
            }
            _ => {}
        }
        edits.erase(attribute.trees);
    }
}
