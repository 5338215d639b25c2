//! A package made under `target/`, so that cargo builds some of the user's dependencies with the
//! tool's own compiler, and none of the user's profiles or flags reaches them.

use super::toolchain::Toolchain;
use crate::base::files;
use crate::base::json::{self, Json};
use crate::bundle::{Crate, Dependency};
use crate::package::{cargo, Package};

/// What cargo's configuration might say otherwise.
const AS_ON_A_JUDGE: [(&str, &str); 6] = [
    ("CARGO_ENCODED_RUSTFLAGS", ""),
    ("CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS", "false"),
    ("CARGO_PROFILE_RELEASE_LTO", "false"),
    ("CARGO_PROFILE_RELEASE_OPT_LEVEL", "3"),
    ("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "false"),
    ("CARGO_PROFILE_RELEASE_PANIC", "unwind"),
];

#[derive(Default)]
pub struct SidePackage<'s> {
    pub edition: &'s str,
    /// The manifest's tables of targets and dependencies. `empty.rs` is there to be a library.
    pub tables: String,
    /// The binary to build, where there is a library too.
    pub binary: Option<&'s str>,
    /// For rustc, when it builds the one target.
    pub flags: Vec<String>,
    /// Variables for cargo, where the build is not to be as a judge's.
    pub settings: Vec<(&'s str, &'s str)>,
}

impl SidePackage<'_> {
    /// Returns cargo's messages.
    pub fn build(&self, package: &Package, toolchain: &Toolchain) -> Result<Vec<Json>, String> {
        let manifest = format!(
            "[package]\nname = \"rico-side\"\nversion = \"0.0.0\"\nedition = \"{}\"\n[workspace]\n{}",
            self.edition, self.tables
        );
        // The user's lock file picks the versions.
        let lock = std::fs::read_to_string(&package.lock_file).unwrap_or_default();
        let cache = package.cache();
        let key = format!("{manifest}{lock}{}", toolchain.version);
        let folder = cache.entry(&key, "Cargo.toml", |folder| {
            files::replace(&folder.join("empty.rs"), "")?;
            files::replace(&folder.join("Cargo.lock"), &lock)?;
            files::replace(&folder.join("Cargo.toml"), &manifest)
        })?;
        let shared = format!("cargo's builds with {} {:?}", toolchain.version, self.settings);
        let target = cache.entry(&shared, "key", |_| Ok::<_, String>(()))?;

        let mut command = cargo::command(&package.home);
        command.args([
            "rustc",
            "--quiet",
            "--release",
            "--message-format",
            "json-render-diagnostics",
        ]);
        command.args(["--target", toolchain.host(), "--target-dir"]).arg(target);
        if let Some(binary) = self.binary {
            command.args(["--bin", binary]);
        }
        command.arg("--manifest-path").arg(folder.join("Cargo.toml")).arg("--").args(&self.flags);
        command.env("RUSTC", &toolchain.rustc).envs(AS_ON_A_JUDGE).envs(self.settings.clone());
        Ok(cargo::output_of(&mut command)?.lines().flat_map(cargo::parse).collect())
    }

    /// Returns the path of its one program.
    pub fn program(&self, package: &Package, toolchain: &Toolchain) -> Result<String, String> {
        let messages = self.build(package, toolchain)?;
        let program = messages.iter().rev().find_map(|message| message.get("executable").text());
        Ok(program.ok_or("cargo built no program")?.into())
    }
}

/// What asks for a dependency just as the user's package has it.
pub fn entry(dependency: &Dependency) -> String {
    let version = dependency.is_published.then_some(&*dependency.version);
    entry_of(&dependency.name, version, &dependency.krate)
}

/// With no version, the crate is taken from its folder.
pub fn entry_of(name: &str, version: Option<&str>, krate: &Crate) -> String {
    let origin = match version {
        Some(version) => format!("version = \"={version}\""),
        None => format!("path = {}", json::string(&krate.root.to_string_lossy())),
    };
    let features: Vec<_> = krate.features.iter().map(|name| json::string(name)).collect();
    format!(
        "{{ package = \"{name}\", {origin}, default-features = false, features = [{}] }}",
        features.join(", ")
    )
}
