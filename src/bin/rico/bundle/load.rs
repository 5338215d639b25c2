//! Reading a solution, and the library if the solution names it.

use super::expand::{expand, has_word, Gates, Part};
use super::krate::Crate;
use super::sources::Sources;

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
    let solution =
        expand(sources, krate, path, &written, Part::Solution, &mut Gates::new(Vec::new()))?;
    let mut crates =
        vec![CrateTree { name: "", krate, root: solution.root, dependencies: Vec::new() }];
    if let Some(path) = &krate.library {
        // A solution that never names the library does not suffer from a fault in it.
        if has_word(&crates[0].root.trees, &krate.library_name) {
            let text = sources.read_text(path)?;
            let mut gates = Gates::new(vec![&crates[0].root.trees]);
            let mut root = expand(sources, krate, path, &text, Part::Library, &mut gates)?.root;
            while gates.reopen_for(&root.trees) {
                root = expand(sources, krate, path, &text, Part::Library, &mut gates)?.root;
            }
            crates[0].dependencies.push((&krate.library_name, 1));
            crates.push(CrateTree {
                name: &krate.library_name,
                krate,
                root,
                dependencies: Vec::new(),
            });
        }
    }
    Ok(Loaded { crates, written, needed_cargo: solution.needed_cargo })
}
