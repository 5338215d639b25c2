//! The crates that a judge has. A paste leaves them as imports, so cargo builds them here, with the
//! paste's own compiler.

use super::toolchain::Toolchain;
use crate::base::{digest, files, json::Json};
use crate::bundle::Use;
use crate::package::{cargo, Package};
use std::path::Path;

/// The flags that let rustc find `imports`.
pub fn flags(
    package: &Package,
    imports: &[Use],
    toolchain: &Toolchain,
) -> Result<Vec<String>, String> {
    let mut flags = Vec::new();
    if imports.is_empty() {
        return Ok(flags);
    }
    let Some(Ok(resolved)) = package.krate.resolve() else { return Ok(flags) };
    let folder = package.work("provided").join(&toolchain.version);
    let mut build = cargo::command(&package.root);
    build.args([
        "build",
        "--release",
        "--message-format",
        "json-render-diagnostics",
        "--target-dir",
    ]);
    build.arg(&folder).env("RUSTC", &toolchain.rustc);
    for (_, index) in imports {
        let dependency = &resolved.packages[*index];
        build.args(["--package", &format!("{}@{}", dependency.name, dependency.version)]);
    }
    let messages: Vec<Json> =
        cargo::output_of(&mut build)?.lines().flat_map(cargo::parse).collect();
    let mut dates = Vec::new();
    for (name, index) in imports {
        let dependency = &resolved.packages[*index];
        let own = messages
            .iter()
            .filter(|message| message.get("package_id").text() == Some(&dependency.id));
        let extension =
            if dependency.is_proc_macro { std::env::consts::DLL_SUFFIX } else { ".rlib" };
        let mut built =
            own.flat_map(|message| message.get("filenames").items()).filter_map(Json::text);
        let library = built
            .find(|file| file.ends_with(extension))
            .ok_or(format!("cargo built no library for `{}`", dependency.name))?;
        dates.push(files::modified(Path::new(library)));
        flags.extend(["--extern".into(), format!("{name}={library}")]);
    }
    flags.extend([
        "-L".into(),
        format!("dependency={}", folder.join("release").join("deps").display()),
    ]);
    // A rebuilt crate keeps its file's name, and must not leave an old program in the cache.
    flags.extend(["-C".into(), format!("metadata={:x}", digest(format!("{dates:?}")))]);
    Ok(flags)
}
