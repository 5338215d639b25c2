//! The crates that a judge has. A paste leaves them as imports, so cargo builds them here, with the
//! paste's own compiler. They are the dependencies of a package made for that, so that none of the
//! user's profiles or flags reaches them.

use super::toolchain::Toolchain;
use crate::base::json::{self, Json};
use crate::base::{digest, files};
use crate::bundle::{Crate, Dependency, Use};
use crate::package::{cargo, Package};
use std::collections::BTreeSet;
use std::path::Path;

/// What cargo's configuration might say otherwise.
const AS_ON_A_JUDGE: [(&str, &str); 6] = [
    ("CARGO_ENCODED_RUSTFLAGS", ""),
    ("CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS", "false"),
    ("CARGO_PROFILE_RELEASE_LTO", "false"),
    ("CARGO_PROFILE_RELEASE_OPT_LEVEL", "3"),
    ("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "false"),
    ("CARGO_PROFILE_RELEASE_PANIC", "unwind"),
];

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
    let mut manifest = String::from(
        "[package]\nname = \"rico-provided\"\nversion = \"0.0.0\"\nedition = \"2021\"\n\
         [lib]\npath = \"empty.rs\"\n[workspace]\n[dependencies]\n",
    );
    let entries: BTreeSet<String> = dependencies.map(entry).collect();
    for (number, entry) in entries.iter().enumerate() {
        manifest += &format!("provided{number} = {entry}\n");
    }
    // The user's lock file picks the versions.
    let lock = std::fs::read_to_string(package.home.join("Cargo.lock")).unwrap_or_default();
    let work = package.shared_work("provided");
    let folder =
        work.join(format!("{:016x}", digest(format!("{manifest}{lock}{}", toolchain.version))));
    files::create(&folder.join("empty.rs"), "")?;
    files::create(&folder.join("Cargo.lock"), lock)?;
    files::create(&folder.join("Cargo.toml"), manifest)?;

    let mut command = cargo::command(&package.root);
    command.args(["build", "--release", "--message-format", "json-render-diagnostics"]);
    command.args(["--target", toolchain.host(), "--target-dir"]).arg(work.join(&toolchain.version));
    command.arg("--manifest-path").arg(folder.join("Cargo.toml"));
    command.env("RUSTC", &toolchain.rustc).envs(AS_ON_A_JUDGE);
    Ok(cargo::output_of(&mut command)?.lines().flat_map(cargo::parse).collect())
}

fn entry(dependency: &Dependency) -> String {
    let origin = if dependency.is_published {
        format!("version = \"={}\"", dependency.version)
    } else {
        format!("path = {}", json::string(&dependency.krate.root.to_string_lossy()))
    };
    let features: Vec<_> =
        dependency.krate.features.iter().map(|name| json::string(name)).collect();
    format!(
        "{{ package = \"{}\", {origin}, default-features = false, features = [{}] }}",
        dependency.name,
        features.join(", ")
    )
}
