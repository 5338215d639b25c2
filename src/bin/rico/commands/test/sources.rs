//! The files and folders that a problem's verdicts depend on, for `--watch`.

use super::options::Options;
use crate::base::files;
use crate::compile::sources_of;
use crate::judge::paths_in;
use crate::plan::Plan;
use crate::problem::{Code, Located, Role};
use crate::testset::Checking;
use std::path::{Path, PathBuf};

/// Those that are the problem's alone, as far as can be told with no source read.
pub fn own(located: &Located) -> Vec<PathBuf> {
    let folders = located.case_folders();
    let mut paths = vec![located.path.clone(), folders.inputs, folders.expected];
    if let Ok(Some(suite)) = located.compete_suite() {
        // Its extra cases are usually in a folder of the same name.
        paths.extend([suite.with_extension(""), suite]);
    }
    paths.extend(located.suite().ok().flatten());
    paths
}

/// Whether a file is the problem's generator or reference by its name.
pub fn is_named_for(located: &Located, path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default();
    path.starts_with(located.package.support_folder())
        && Role::defaults(&located.id).iter().any(|(_, name)| stem == name.as_str())
}

/// The manifests and settings, which every problem of a package depends on.
pub fn settings(located: &Located) -> Vec<PathBuf> {
    let package = &located.package;
    let mut paths = vec![package.root.join("Cargo.toml"), package.home.join("Cargo.toml")];
    paths.extend(package.compete.as_ref().and_then(|compete| compete.config.clone()));
    paths.extend(package.files_behind_dependencies());
    paths
}

/// The modules, libraries, programs and data that it uses, and that others may use too.
pub fn used(located: &Located, options: &Options) -> Vec<PathBuf> {
    let mut paths =
        Vec::from_iter(options.request.data.as_deref().and_then(|it| files::real(it).ok()));
    if let Some(program) = &options.solution {
        let words = program.command.iter().flat_map(|word| files::real(word.as_ref()));
        paths.extend(words.filter(|path| path.is_file()));
    }
    let Ok(problem) = located.read(options.request.site) else { return paths };
    let package = problem.located.package.clone();
    paths.extend(sources_of(&package.krate, &located.path));
    let Ok(plan) = Plan::resolve(problem, &options.request) else { return paths };
    paths.extend(plan.data_paths.iter().cloned());
    for case in &plan.cases {
        paths.extend(case.test.path().map(PathBuf::from));
        if let Checking::Shell(line) = &case.rules.checking.value {
            let scripts = paths_in(line, package.workspace_root()).into_iter();
            paths.extend(scripts.filter(|path| !path.is_dir()));
        }
    }
    let mut names = Vec::new();
    for helper in plan.helpers().into_iter().chain(&plan.problem.header.programs) {
        let Code::Named(name) = &helper.code else { continue };
        if names.contains(&name) {
            continue;
        }
        names.push(name);
        match package.support(name) {
            Ok(path) if files::stem(&path, "rs").is_some() => {
                paths.extend(sources_of(&package.support_krate, &path))
            }
            Ok(path) => paths.extend(with_includes(path, &package.support_folder())),
            // It may come under any of its names.
            Err(_) => paths.push(package.support_folder()),
        }
    }
    // A module may be named through `..`.
    paths.into_iter().map(|path| resolved(&path).unwrap_or(path)).collect()
}

/// The file itself may be missing.
fn resolved(path: &Path) -> Option<PathBuf> {
    Some(files::real(path.parent()?).ok()?.join(path.file_name()?))
}

/// A program in C++ or Python, and the headers and modules that it mentions, or that those do.
fn with_includes(program: PathBuf, support_folder: &Path) -> Vec<PathBuf> {
    let mut others = files::all_below(support_folder);
    others.retain(|path| ["h", "hpp", "py"].iter().any(|kind| files::stem(path, kind).is_some()));
    let (mut pending, mut found) = (vec![program], Vec::new());
    while let Some(path) = pending.pop() {
        let text = std::fs::read_to_string(&path).unwrap_or_default();
        let is_mentioned = |other: &PathBuf| {
            text.contains(&*other.file_stem().unwrap_or_default().to_string_lossy())
        };
        pending.extend(others.iter().filter(|other| is_mentioned(other)).cloned());
        others.retain(|other| !is_mentioned(other));
        found.push(path);
    }
    found
}
