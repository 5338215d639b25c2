//! `#[macro_export]` would put a macro in the solution's root, where its name may clash. So each
//! exported macro is instead passed up to the library's module:
//!
//! ```text
//! macro_rules! show { ... }
//! pub(crate) mod __show { pub(crate) use show; }   // a module of its own imports only the macro
//! pub(crate) use self::inner::__show;              // in each module above, which may be private
//! pub(crate) use self::__show::show;               // at the top
//! ```

use super::edits::Edits;
use crate::bundle::syntax::{text_of, walk, ItemKind, Token, Trees};
use crate::bundle::usage::{Index, Node, NodeId, Target, Usage, LIBRARY, SOLUTION};

/// Lines for the end of each crate's root.
#[derive(Default)]
pub struct Exports {
    pub in_library: String,
    pub in_solution: String,
}

pub fn reexport_macros(index: &Index, usage: &Usage, module: &str, edits: &mut Edits) -> Exports {
    let mut exports = Exports::default();
    let is_exported = |id: NodeId| {
        index.nodes[id].krate == LIBRARY
            && index.kind(id) == ItemKind::MacroRules
            && index.nodes[id].item.attribute("macro_export").is_some()
    };
    let mut names: Vec<&Token> = Vec::new();
    for (id, node) in index.nodes.iter().enumerate().filter(|&(id, _)| usage.is_live(id)) {
        if is_exported(id) {
            exports.in_library += &pass_up(index, node, module, edits);
            names.extend(node.item.name().filter(|_| usage.expanded_in_solution.contains(&id)));
        }
        // The macros are no longer `pub`, so nor can their re-exports be.
        let imports_macro = |&child: &NodeId| {
            index.nodes[child].targets.iter().filter_map(Target::node).any(is_exported)
        };
        if let ([public], ItemKind::Use) = (node.item.visibility, node.item.kind) {
            if node.children.iter().any(imports_macro) {
                edits.replace(public.first(), "pub(crate)");
            }
        }
    }
    if index.macro_use().is_some() {
        names.sort_by_key(|name| name.text);
        names.dedup_by_key(|name| name.text);
        let modules = index
            .nodes
            .iter()
            .enumerate()
            .filter(|(_, node)| node.krate == SOLUTION && node.item.kind == ItemKind::Module);
        for (id, node) in modules {
            let is_imported = |name: &str| {
                index.bound_in(id, name).iter().any(|&bound| {
                    index.nodes[bound].targets.iter().filter_map(Target::node).any(is_exported)
                })
            };
            for name in names.iter().filter(|name| !is_imported(name.name())) {
                let line = format!(
                    "#[allow(unused_imports)] use crate::{module}::__{}::{};\n",
                    name.name(),
                    name.text
                );
                match node.item.body() {
                    Some(body) => edits.at(&body.close).prefix += &line,
                    None => exports.in_solution += &line,
                }
            }
        }
    }
    exports
}

/// Writes the links on the way up, and returns the line for the top.
fn pass_up(index: &Index, definition: &Node, module: &str, edits: &mut Edits) -> String {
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
            if let Some(word) = trees
                .word(at)
                .filter(|word| is_bare_call && !index.bound_in(LIBRARY, word.name()).is_empty())
            {
                edits.at(word).prefix = format!("$crate::{module}::");
            }
        });
    }
    let (carrier, name) = (format!("__{}", defined.name()), defined.text);
    let (mut node, mut conditions) = (definition, String::new());
    let mut forwarder = None;
    let mut link = format!("pub(crate) mod {carrier} {{ pub(crate) use {name}; }}");
    // Rust 1.70 will not import a macro that shadows another, so the rules get a name of their own.
    if index.may_shadow_macro(defined.name()) {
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
        node = &index.nodes[node.parent];
        let Some(inner) = node.item.name() else {
            return format!("{conditions}pub(crate) use self::{carrier}::{name};\n");
        };
        link = format!("pub(crate) use self::{}::{carrier};", inner.text);
    }
}
