//! `#[macro_export]` would put a macro in the solution's root, where its name may clash. So each
//! exported macro is instead passed up to the library's module:
//!
//! ```text
//! macro_rules! show { ... }
//! pub(crate) mod __show { pub(crate) use show; }   // a module of its own imports only the macro
//! pub(crate) use self::inner::__show;              // in each module above, which may be private
//! pub(crate) use self::__show::show;               // at the top
//! ```

use super::{edits::Edits, relocate::Module};
use crate::bundle::syntax::{text_of, walk, ItemKind, Token, Trees};
use crate::bundle::usage::{Names, Node, NodeId, Outline, Usage, SOLUTION};

/// Returns the imports for the end of the solution's root.
pub fn reexport_macros(
    names: &Names,
    usage: &Usage,
    modules: &mut [Module],
    edits: &mut Edits,
) -> String {
    let outline = names.outline;
    let mut exported = Vec::new();
    for id in outline.ids().filter(|&id| usage.is_live(id)) {
        let node = &outline[id];
        if is_exported(outline, id) {
            exported.push(id);
        }
        // The macros are no longer `pub`, so nor can their re-exports be.
        if let ([public], ItemKind::Use) = (node.item.visibility, node.item.kind) {
            if node.children.iter().any(|&child| imports_macro(names, child)) {
                edits.replace(public.first(), "pub(crate)");
            }
        }
    }
    for module in modules.iter_mut() {
        for &id in exported.iter().filter(|&&id| outline[id].krate == module.krate) {
            module.last_lines += &pass_up(names, &outline[id], &module.name, edits);
        }
    }
    let mut in_solution = String::new();
    for user in (0..outline.crates.len()).filter(|&krate| usage.is_live(krate)) {
        let expanded =
            if user == SOLUTION { &usage.expanded_in_solution } else { &usage.expanded_in_library };
        let mut lines = String::new();
        for module in
            modules.iter().filter(|module| names.macro_sources(user).contains(&module.krate))
        {
            let used = exported
                .iter()
                .filter(|&id| outline[*id].krate == module.krate && expanded.contains(id));
            let macros = used.filter_map(|&id| outline[id].item.name()).collect();
            lines += &import_everywhere(names, user, &module.name, macros, edits);
        }
        match modules.iter_mut().find(|module| module.krate == user) {
            Some(module) => module.last_lines += &lines,
            None => in_solution = lines,
        }
    }
    in_solution
}

fn is_exported(outline: &Outline, id: NodeId) -> bool {
    let node = &outline[id];
    node.krate != SOLUTION
        && node.item.kind == ItemKind::MacroRules
        && node.item.attribute("macro_export").is_some()
}

fn imports_macro(names: &Names, import: NodeId) -> bool {
    names.imported_nodes(import).any(|id| is_exported(names.outline, id))
}

/// Does the work of `#[macro_use] extern crate`: each module of the crate `user` imports the macros
/// of the library `module`. Returns the lines for the crate's root.
fn import_everywhere(
    names: &Names,
    user: NodeId,
    module: &str,
    mut macros: Vec<&Token>,
    edits: &mut Edits,
) -> String {
    let outline = names.outline;
    macros.sort_by_key(|name| name.text);
    macros.dedup_by_key(|name| name.text);
    let mut in_root = String::new();
    for id in outline
        .ids()
        .filter(|&id| outline[id].krate == user && outline.kind(id) == ItemKind::Module)
    {
        for name in &macros {
            if names.bound_in(id, name.name()).into_iter().any(|bound| imports_macro(names, bound))
            {
                continue;
            }
            let line = format!(
                "#[allow(unused_imports)] use crate::{module}::__{}::{};\n",
                name.name(),
                name.text
            );
            match outline[id].item.body() {
                Some(body) => edits.at(&body.close).prefix += &line,
                None => in_root += &line,
            }
        }
    }
    in_root
}

/// Writes the links on the way up, and returns the line for the top.
fn pass_up(names: &Names, definition: &Node, module: &str, edits: &mut Edits) -> String {
    let (Some(defined), Some(export)) =
        (definition.item.name(), definition.item.attribute("macro_export"))
    else {
        return String::new();
    };
    edits.erase(export.trees);
    if export.arguments().text(0) == "local_inner_macros" {
        walk(definition.item.contents(), &mut |trees, at| {
            let is_bare_call =
                trees.text(at + 1) == "!" && !matches!(trees.text_before(at, 1), "$" | "::");
            let Some(word) = trees.word(at) else { return };
            if is_bare_call && !names.bound_in(definition.krate, word.name()).is_empty() {
                edits.at(word).prefix = format!("$crate::{module}::");
            }
        });
    }
    let carrier = format!("__{}", defined.name());
    let name = defined.text;
    let mut node = definition;
    let mut conditions = String::new();
    let mut forwarder = None;
    let mut link = format!("pub(crate) mod {carrier} {{ pub(crate) use {name}; }}");
    // Rust 1.70 will not import a macro that shadows another, so the rules get a name of their own.
    if names.may_shadow_macro(defined.name()) {
        let rules = format!("{carrier}_rules");
        edits.replace(defined, &rules);
        link = format!("pub(crate) mod {carrier} {{ pub(crate) use {rules} as {name}; }}");
        forwarder =
            Some(format!("macro_rules! {name} {{ ($($t:tt)*) => {{ {rules}! {{ $($t)* }} }} }}"));
    }
    loop {
        for condition in node.item.conditions() {
            conditions += &format!("#[{}] ", text_of(condition.body));
        }
        let after = &mut edits.at(node.item.trees[node.item.trees.len() - 1].last()).suffix;
        for line in forwarder.take().iter().chain([&link]) {
            *after += &format!("\n{conditions}{line}");
        }
        node = &names.outline[node.parent];
        let Some(inner) = node.item.name() else {
            return format!("{conditions}pub(crate) use self::{carrier}::{name};\n");
        };
        link = format!("pub(crate) use self::{}::{carrier};", inner.text);
    }
}
