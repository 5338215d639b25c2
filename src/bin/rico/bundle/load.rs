//! Reading a solution, and the libraries that it names: the package's own, and its dependencies.

use super::catalogue::Catalogue;
use super::crate_names::{first_use, has_word, names_stranger};
use super::expand::{expand, Part, Stubs};
use super::krate::{Crate, Resolved, Use};
use super::proc_macros;
use super::sources::Sources;
use super::syntax::Group;
use super::usage::{Absence, CrateTree, Origin, SOLUTION};
use crate::base::Diagnostic;
use std::path::Path;

pub struct Loaded<'a> {
    /// The solution comes first.
    pub crates: Vec<CrateTree<'a>>,
    /// The solution's file, byte for byte.
    pub written: String,
    /// Whether that file, as written, would mean something else on a judge.
    pub needed_cargo: bool,
    /// The judge's own crates that are named, as the package knows them.
    pub imports: Vec<Use>,
}

/// `provided` names the crates that the judge has.
pub fn load<'a>(
    sources: &mut Sources<'a>,
    krate: &'a Crate,
    path: &Path,
    provided: &[String],
    catalogue: &mut Catalogue,
) -> Result<Loaded<'a>, Diagnostic> {
    let written = sources.read_text(path)?;
    let solution = expand(sources, krate, path, &written, Part::Solution, &Stubs::default())?;
    let crates = vec![CrateTree::new(krate, solution.root)];
    let mut loaded =
        Loaded { crates, written, needed_cargo: solution.needed_cargo, imports: Vec::new() };
    // A solution that never names the library does not suffer from a fault in it.
    if krate.library.is_some() && has_word(&loaded.crates[SOLUTION].root.trees, &krate.library_name)
    {
        let root = read_library(sources, krate, &loaded.crates, catalogue)?;
        loaded.crates[SOLUTION].dependencies.push((&krate.library_name, 1));
        loaded.crates.push(CrateTree::new(krate, root));
    }
    let declared = &krate.dependencies.declared;
    let may_name_dependency = |own: &CrateTree| {
        declared.iter().any(|key| first_use(&own.root.trees, key).is_some())
            || names_stranger(&own.root.trees, &krate.library_name)
    };
    if !declared.is_empty() && loaded.crates.iter().any(may_name_dependency) {
        match krate.resolve() {
            Some(Ok(resolved)) => {
                load_dependencies(sources, resolved, provided, catalogue, &mut loaded)?
            }
            // It matters only if live code turns out to name an unknown crate.
            Some(Err(cause)) => {
                for own in &mut loaded.crates {
                    own.unresolved = Some(cause);
                }
            }
            None => {}
        }
    }
    Ok(loaded)
}

fn load_dependencies<'a>(
    sources: &mut Sources<'a>,
    resolved: &'a Resolved,
    provided: &[String],
    catalogue: &mut Catalogue,
    loaded: &mut Loaded<'a>,
) -> Result<(), Diagnostic> {
    let Loaded { crates, imports, .. } = loaded;
    for (index, dependency) in resolved.packages.iter().enumerate() {
        let is_provided = is_provided(resolved, index, provided);
        let mut users = Vec::new();
        let mut named_at = None;
        for (user, tree) in crates.iter().enumerate() {
            let uses =
                tree.origin.as_ref().map_or(&resolved.direct, |origin| &origin.dependency.uses);
            for (name, _) in uses.iter().filter(|(_, used)| *used == index) {
                // One that does not name it may call a macro that does.
                users.push((user, name.as_str()));
                let Some(token) = first_use(&tree.root.trees, name) else { continue };
                if is_provided && *name != dependency.krate.library_name {
                    return Err(token.error(&format!(
                        "the judge knows this crate as `{}`, so a paste cannot call it `{name}`",
                        dependency.krate.library_name
                    )));
                }
                let inherited = tree.origin.as_ref().map(|origin| origin.named_at.clone());
                named_at = named_at.or(inherited.or_else(|| token.error("").place));
            }
        }
        let Some(named_at) = named_at else { continue };
        if is_provided || dependency.is_proc_macro {
            let absence =
                if is_provided { Absence::Provided } else { Absence::ProcMacro(&dependency.name) };
            for (user, name) in users {
                crates[user].absent.push((name, absence));
                if !is_provided && user != SOLUTION {
                    let macros = proc_macros::exported(sources, &dependency.krate)?;
                    proc_macros::spell_out_globs(&mut crates[user].root.trees, name, &macros);
                }
                if is_provided && !imports.iter().any(|(known, _)| known == name) {
                    imports.push((name.into(), index));
                }
            }
            continue;
        }
        let origin = Origin { dependency, named_at };
        let root =
            read_library(sources, &dependency.krate, crates, catalogue).map_err(|fault| {
                match dependency.build_script {
                    Some(_) => origin.needs_build_script(&fault),
                    None => origin.blame(fault),
                }
            })?;
        for (user, name) in users {
            let id = crates.len();
            crates[user].dependencies.push((name, id));
        }
        crates.push(CrateTree { origin: Some(origin), ..CrateTree::new(&dependency.krate, root) });
    }
    Ok(())
}

/// The judge has one version of a crate: the one that the package itself depends on, if any.
fn is_provided(resolved: &Resolved, index: usize, provided: &[String]) -> bool {
    let dependency = &resolved.packages[index];
    let direct = resolved.direct.iter().map(|&(_, at)| at);
    let versions: Vec<usize> =
        direct.filter(|&at| resolved.packages[at].name == dependency.name).collect();
    provided.iter().any(|name| dependency.is_called(name))
        && (versions.is_empty() || versions.contains(&index))
}

/// `users` are the crates that may name its items, the solution first.
fn read_library<'a>(
    sources: &mut Sources<'a>,
    krate: &'a Crate,
    users: &[CrateTree<'a>],
    catalogue: &mut Catalogue,
) -> Result<Group<'a>, Diagnostic> {
    let path = krate.library.as_deref().unwrap_or(&krate.root);
    let text = sources.read_text(path)?;
    let code: Vec<_> = users.iter().map(|user| &user.root.trees[..]).collect();
    let stubs = catalogue.stubs(users[SOLUTION].krate, path, &code);
    Ok(expand(sources, krate, path, &text, Part::Library, &stubs)?.root)
}
