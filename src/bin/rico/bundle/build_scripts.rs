//! A dependency's build script cannot run at a judge. Often nothing that is pasted depends on it; what
//! does has a `cfg` or an `env!` whose name only the script provides.

use super::syntax::{walk, Token, Tree, Trees};
use super::usage::{Names, Usage};
use crate::base::Diagnostic;

/// The `cfg` names that rustc or the bundler settles, besides `target_…`.
const SETTLED: &str = "all any not feature unix windows debug_assertions panic test doc";

pub fn refuse_if_needed(names: &Names, usage: &Usage) -> Result<(), Diagnostic> {
    let outline = names.outline;
    for krate in usage.live_libraries(outline) {
        let Some(origin) = &outline.crates[krate].origin else { continue };
        let Some(path) = &origin.dependency.build_script else { continue };
        let script = std::fs::read_to_string(path).unwrap_or_default();
        for id in outline.ids().filter(|&id| outline[id].krate == krate && usage.is_live(id)) {
            let attributes = outline[id].item.attributes().map(|attribute| attribute.trees);
            let mut parts = attributes.chain([outline.own_trees(id)]);
            if let Some(token) = parts.find_map(|trees| provided_by(&script, trees)) {
                return Err(
                    origin.needs_build_script(&token.error(&format!("it asks for {}", token.text)))
                );
            }
        }
    }
    Ok(())
}

fn provided_by<'a>(script: &str, trees: &[Tree<'a>]) -> Option<Token<'a>> {
    let mut found = None;
    walk(trees, &mut |trees, at| {
        let arguments = trees.inside(at + 1 + usize::from(trees.text(at + 1) == "!"));
        let is_provided = |token: &Token| match trees.text(at) {
            "env" | "option_env" => {
                token.text == "\"OUT_DIR\""
                    || script.contains(&format!("={}=", token.text.trim_matches('"')))
            }
            "cfg" => {
                let is_name =
                    token.text.starts_with(|first: char| first.is_alphabetic() || first == '_');
                let is_settled = token.text.starts_with("target_")
                    || SETTLED.split(' ').any(|name| name == token.text);
                is_name && !is_settled && script.contains(token.text)
            }
            _ => false,
        };
        if matches!(trees.text(at), "env" | "option_env" | "cfg") {
            walk(arguments, &mut |list, at| {
                if found.is_none() && is_provided(list[at].first()) {
                    found = Some(list[at].first().clone());
                }
            });
        }
    });
    found
}
