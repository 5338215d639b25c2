//! A solution's paste for its judge, and the files that a program is made from.

use crate::bundle::{bundle, files_of, Bundle, Crate, Layout};
use crate::problem::{sites::SITES, Problem};
use std::path::{Path, PathBuf};

pub fn paste_of(problem: &Problem, layout: Layout) -> Result<Bundle, String> {
    bundle(&problem.package().krate, &problem.located.path, layout, &problem.provided()).map_err(
        |fault| format!("{fault}{}", other_judge_hint(problem, &fault.cause).unwrap_or_default()),
    )
}

/// The user's files that a program is made from, or would be if they were there. Published crates
/// are not read: they never change, and a large one takes seconds.
pub fn sources_of(krate: &Crate, path: &Path) -> Vec<PathBuf> {
    let packages = krate.resolve().into_iter().flatten().flat_map(|resolved| &resolved.packages);
    let published: Vec<_> =
        packages.filter(|it| it.is_published).map(|it| it.name.clone()).collect();
    files_of(krate, path, &published)
}

/// A line more, if an error is about a crate that another judge has.
fn other_judge_hint(problem: &Problem, cause: &str) -> Option<String> {
    let cause = cause.replace('-', "_");
    let is_named = |name: &String| {
        let name = name.replace('-', "_");
        [&name, name.trim_end_matches("_rs")].iter().any(|it| cause.contains(&format!("`{it}`")))
    };
    if problem.provided().iter().any(is_named) {
        return None;
    }
    let (other, name) = SITES
        .iter()
        .find_map(|site| Some((site, problem.provided_on(site).into_iter().find(is_named)?)))?;
    let why = if problem.is_site_assumed { ", since nothing names its judge" } else { "" };
    Some(format!(
        "\nnote: {} has `{name}`, but this is bundled for {}{why}; \
         `--judge {key}`, or `- judge: {key}` in the header, changes that",
        other.name,
        problem.site.name,
        key = other.key
    ))
}
