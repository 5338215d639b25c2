//! A support program that has dependencies. It is never pasted, so cargo builds it as it stands.

use super::side_package::{entry, entry_of, SidePackage};
use super::toolchain::Toolchain;
use crate::base::{digest, json};
use crate::bundle::Bundle;
use crate::package::Package;
use crate::run::Limits;
use std::path::Path;

/// Returns the program's path. `bundle` tells which crates it names; without one, it gets them all.
pub fn build(
    package: &Package,
    source: &Path,
    bundle: Option<&Bundle>,
    toolchain: &Toolchain,
) -> Result<String, String> {
    let krate = &package.support_krate;
    let resolved = krate.resolve().ok_or("it has no dependencies")?.as_ref()?;
    let path = source.to_string_lossy();
    let mut tables = format!(
        "[[bin]]\nname = \"support-{:016x}\"\npath = {}\n[dependencies]\n",
        digest(&*path),
        json::string(&path)
    );
    let is_read = |library: &Option<_>| {
        library.as_ref().is_some_and(|root| bundle.map_or(true, |it| it.files.contains(root)))
    };
    for (name, at) in &resolved.direct {
        let dependency = &resolved.packages[*at];
        let is_imported = bundle.is_some_and(|it| it.imports.iter().any(|(_, used)| used == at));
        if is_imported || is_read(&dependency.krate.library) {
            tables += &format!("{name} = {}\n", entry(dependency));
        }
    }
    if is_read(&krate.library) {
        tables += &format!("{} = {}\n", krate.library_name, entry_of(&package.name, None, krate));
    }
    let mut flags = toolchain.stack_flags(Limits::SUPPORT.stack_bytes);
    flags.push("--cap-lints=allow".into());
    flags.extend(krate.features.iter().map(|feature| format!("--cfg=feature={feature:?}")));
    let edition = package.edition.as_str().max("2018");
    SidePackage { edition, tables, flags, ..SidePackage::default() }.program(package, toolchain)
}
