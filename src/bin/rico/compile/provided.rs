//! The crates that a judge has. A paste leaves them as imports, so cargo builds them here.

use super::side_package::{entry, SidePackage};
use super::toolchain::Toolchain;
use crate::base::{digest, files, json::Json};
use crate::bundle::{Crate, Dependency, Use};
use crate::package::Package;
use crate::problem::Problem;
use std::collections::BTreeSet;
use std::path::Path;

/// The flags that let rustc find `imports`, which are among the dependencies of `krate`.
pub fn flags(
    package: &Package,
    krate: &Crate,
    imports: &[Use],
    toolchain: &Toolchain,
) -> Result<Vec<String>, String> {
    let mut flags = Vec::new();
    if imports.is_empty() {
        return Ok(flags);
    }
    let Some(Ok(resolved)) = krate.resolve() else { return Ok(flags) };
    let wanted: Vec<_> = imports.iter().map(|(name, at)| (name, &resolved.packages[*at])).collect();
    let messages = build(package, wanted.iter().map(|(_, dependency)| *dependency), toolchain)?;
    let files_in = |message: &'_ Json| -> Vec<String> {
        message.get("filenames").items().iter().filter_map(Json::text).map(String::from).collect()
    };
    let mut dates = Vec::new();
    for (name, dependency) in wanted {
        let own = messages.iter().filter(|message| {
            let source = message.get("target").get("src_path").text().map(Path::new);
            source == dependency.krate.library.as_deref()
        });
        let extension =
            if dependency.is_proc_macro { std::env::consts::DLL_SUFFIX } else { ".rlib" };
        // A build for a procedural macro's sake is in the host's folder.
        let is_wanted = |file: &String| {
            file.ends_with(extension)
                && (dependency.is_proc_macro || file.contains(toolchain.host()))
        };
        let library = own.flat_map(files_in).find(is_wanted);
        let library = library.ok_or(format!("cargo built no library for `{}`", dependency.name))?;
        dates.push(files::modified(Path::new(&library)));
        flags.extend(["--extern".into(), format!("{name}={library}")]);
    }
    let built = messages.iter().flat_map(files_in);
    let folders: BTreeSet<_> = built.map(|file| Path::new(&file).with_file_name("")).collect();
    for folder in folders {
        flags.extend(["-L".into(), format!("dependency={}", folder.display())]);
    }
    // A rebuilt crate keeps its file's name, and must not leave an old program in the cache.
    flags.extend(["-C".into(), format!("metadata={:x}", digest(format!("{dates:?}")))]);
    Ok(flags)
}

/// Returns cargo's messages.
fn build<'d>(
    package: &Package,
    dependencies: impl Iterator<Item = &'d Dependency>,
    toolchain: &Toolchain,
) -> Result<Vec<Json>, String> {
    let mut tables = String::from("[lib]\npath = \"empty.rs\"\n[dependencies]\n");
    let entries: BTreeSet<String> = dependencies.map(entry).collect();
    for (number, entry) in entries.iter().enumerate() {
        tables += &format!("provided{number} = {entry}\n");
    }
    SidePackage { edition: "2021", tables, ..SidePackage::default() }.build(package, toolchain)
}

/// A warning for each of the `imports` that is not tested in the version that the judge has.
pub fn other_versions(problem: &Problem, imports: &[Use]) -> Vec<String> {
    let mut warnings = Vec::new();
    if imports.is_empty() {
        return warnings;
    }
    let Some(Ok(resolved)) = problem.package().krate.resolve() else { return warnings };
    let offers = problem.site.crates();
    for (_, at) in imports {
        let Dependency { name, version, is_published, .. } = &resolved.packages[*at];
        let offer = offers.iter().find(|offer| resolved.packages[*at].is_called(offer.name));
        let Some(theirs) = offer.filter(|it| !it.admits(version)).and_then(|it| it.version) else {
            continue;
        };
        let remedy = if *is_published {
            format!("ask for \"={theirs}\" in Cargo.toml")
        } else {
            "rico's setting `inline` pastes yours".into()
        };
        let judge = problem.site.name;
        warnings.push(format!("tested with {name} {version}, but {judge} has {theirs}; {remedy}"));
    }
    warnings
}

/// A line for each of the `imports` that is the user's own copy of a crate that the judge has.
pub fn forks(problem: &Problem, imports: &[Use]) -> Vec<String> {
    let package = problem.package();
    let resolved = package.krate.dependencies.resolved.get();
    let Some(Ok(resolved)) = resolved else { return Vec::new() };
    let vouched_for = package.settings.provided.get(problem.site.key);
    let mut lines = Vec::new();
    for dependency in imports.iter().map(|(_, at)| &resolved.packages[*at]) {
        let is_listed = vouched_for.into_iter().flatten().any(|name| dependency.is_called(name));
        if !dependency.is_published && !is_listed {
            let (name, judge) = (&dependency.name, problem.site.name);
            lines.push(format!(
                "the paste imports {name}, but yours is not from crates.io, so it may differ from \
                 {judge}'s\nunder [package.metadata.rico], `inline = [\"{name}\"]` pastes yours, and \
                 `provided.{} = [\"{name}\"]` says that it is the same",
                problem.site.key
            ));
        }
    }
    lines
}
