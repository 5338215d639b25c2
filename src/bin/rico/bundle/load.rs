//! Reading a solution, and the library if the solution names it.

use super::expand::{expand, Part};
use super::krate::Crate;
use super::sources::Sources;
use super::syntax::{walk, Tree, Trees};
use super::usage::CrateTree;
use crate::base::Diagnostic;
use std::path::Path;

pub struct Loaded<'a> {
    /// The solution comes first.
    pub crates: Vec<CrateTree<'a>>,
    /// The solution's file, byte for byte.
    pub written: String,
    /// Whether that file, as written, would mean something else on a judge.
    pub needed_cargo: bool,
}

pub fn load<'a>(
    sources: &mut Sources<'a>,
    krate: &'a Crate,
    path: &Path,
) -> Result<Loaded<'a>, Diagnostic> {
    let written = sources.read_text(path)?;
    let solution = expand(sources, krate, path, &written, Part::Solution)?;
    let mut crates = vec![CrateTree { name: "", root: solution.root, dependencies: Vec::new() }];
    if let Some(path) = &krate.library {
        // A solution that never names the library does not suffer from a fault in it.
        if has_word(&crates[0].root.trees, &krate.library_name) {
            let text = sources.read_text(path)?;
            let root = expand(sources, krate, path, &text, Part::Library)?.root;
            crates[0].dependencies.push((&krate.library_name, 1));
            crates.push(CrateTree { name: &krate.library_name, root, dependencies: Vec::new() });
        }
    }
    Ok(Loaded { crates, written, needed_cargo: solution.needed_cargo })
}

fn has_word(trees: &[Tree], name: &str) -> bool {
    let mut is_there = false;
    walk(trees, &mut |trees, at| {
        is_there |= trees.word(at).is_some_and(|word| word.name() == name)
    });
    is_there
}
