//! A package's dependencies, from what cargo says.

use super::{answers::Answers, features};
use crate::base::json::Json;
use crate::bundle::{Crate, Dependency, Resolved, Use};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// As cargo builds a binary.
pub fn of_solution(krate: &Crate) -> Result<Resolved, String> {
    let answers = Answers::about(&krate.root, &krate.features)?;
    Ok(resolve(&answers.metadata, &[&answers.of_binary, &answers.of_example]))
}

/// As cargo builds an example: with the features that dev-dependencies add.
pub fn of_support(krate: &Crate) -> Result<Resolved, String> {
    let answers = Answers::about(&krate.root, &krate.features)?;
    Ok(resolve(&answers.metadata, &[&answers.of_example]))
}

/// A crate's features are those in the first of `trees` that has it.
fn resolve(metadata: &Json, trees: &[&str]) -> Resolved {
    let by_id = |list: &'_ Json| -> HashMap<String, usize> {
        list.items().iter().map(|item| text(item, "id")).zip(0..).collect()
    };
    let (packages, nodes) = (metadata.get("packages"), metadata.get("resolve").get("nodes"));
    let (package_places, node_places) = (by_id(packages), by_id(nodes));
    let node = |id: &str| node_places.get(id).map_or(&Json::Null, |&at| &nodes.items()[at]);
    let root = text(metadata.get("resolve"), "root");

    let mut order = Vec::new();
    visit(&root, true, &node, &mut Vec::new(), &mut order);
    order.pop();
    order.reverse();
    let uses = |id: &str| -> Vec<Use> {
        let place = |used: &Json| order.iter().position(|id| *id == text(used, "pkg"));
        used_by(node(id), id == root)
            .filter_map(|used| Some((text(used, "name"), place(used)?)))
            .collect()
    };
    let describe = |id: &String| {
        let package = package_places.get(id).map_or(&Json::Null, |&at| &packages.items()[at]);
        let mut dependency = dependency(package, node(id), uses(id));
        let in_tree = |tree: &&str| features::of(tree, &dependency.name, &dependency.version);
        if let Some(features) = trees.iter().find_map(in_tree) {
            dependency.krate.features = features;
        }
        dependency
    };
    Resolved { direct: uses(&root), packages: order.iter().map(describe).collect() }
}

fn text(object: &Json, key: &str) -> String {
    object.get(key).text().unwrap_or_default().into()
}

/// Support programs are examples to cargo, so the package's own dev-dependencies count too.
fn used_by(node: &Json, is_root: bool) -> impl Iterator<Item = &Json> {
    let counts =
        move |kind: &Json| kind.get("kind").text().map_or(true, |kind| is_root && kind == "dev");
    node.get("deps")
        .items()
        .iter()
        .filter(move |used| used.get("dep_kinds").items().iter().any(counts))
}

/// Lists each crate after those that it uses.
fn visit<'j>(
    id: &str,
    is_root: bool,
    node: &impl Fn(&str) -> &'j Json,
    seen: &mut Vec<String>,
    order: &mut Vec<String>,
) {
    if seen.iter().any(|known| known == id) {
        return;
    }
    seen.push(id.into());
    for used in used_by(node(id), is_root) {
        visit(&text(used, "pkg"), false, node, seen, order);
    }
    order.push(id.into());
}

fn dependency(package: &Json, node: &Json, uses: Vec<Use>) -> Dependency {
    let target = |kinds: &[&str]| {
        let is_wanted = |kind: &Json| kind.text().is_some_and(|kind| kinds.contains(&kind));
        package
            .get("targets")
            .items()
            .iter()
            .find(|target| target.get("kind").items().iter().any(is_wanted))
    };
    let source = |target: &Json| PathBuf::from(text(target, "src_path"));
    let library = target(&["lib", "rlib", "dylib", "proc-macro"]);
    let (name, version) = (text(package, "name"), text(package, "version"));
    let root = Path::new(&text(package, "manifest_path")).with_file_name("");
    let krate = Crate {
        variables: Crate::cargo_variables(&root, &name, &version),
        root,
        library: library.map(source),
        library_name: library.map_or(name.clone(), |target| text(target, "name")).replace('-', "_"),
        features: node
            .get("features")
            .items()
            .iter()
            .filter_map(Json::text)
            .map(String::from)
            .collect(),
        pastes_tabs: package.get("metadata").get("rico").get("paste-indent").text() == Some("tab"),
        dependencies: Default::default(),
    };
    let licence_file = package.get("license_file").text().map(|file| format!("see its {file}"));
    Dependency {
        krate,
        is_published: text(package, "source").ends_with("crates.io-index"),
        name,
        version,
        edition: text(package, "edition"),
        licence: package.get("license").text().map(String::from).or(licence_file),
        is_proc_macro: target(&["proc-macro"]).is_some(),
        build_script: target(&["custom-build"]).map(source),
        uses,
    }
}
