//! Which rustc to use.

use super::locations::PASTE;
use crate::base::{files, scratch::TempFolder};
use std::env::{consts::EXE_SUFFIX, var_os};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Set while a paste is compiled, it turns on the library's `debug!`.
pub const DEBUG_VARIABLE: &str = "RICO_DEBUG";

pub struct Toolchain {
    pub rustc: PathBuf,
    /// As in `1.73.0`.
    pub version: String,
    pub minor: u32,
    /// Changes when the compiler does.
    pub identity: String,
}

/// `RICO_RUSTC`; else Rust 1.`minor`, if rustup has it; else whatever `rustc` is.
pub fn choose(minor: Option<u32>) -> PathBuf {
    match var_os("RICO_RUSTC").filter(|path| !path.is_empty()).map(PathBuf::from) {
        // The compiler is run from another folder.
        Some(path) if path.components().count() > 1 => {
            std::env::current_dir().unwrap_or_default().join(path)
        }
        Some(name) => name,
        None => minor.and_then(installed_by_rustup).unwrap_or_else(|| "rustc".into()),
    }
}

/// Looks in rustup's folder, since asking rustup for a missing version may start a download.
fn installed_by_rustup(minor: u32) -> Option<PathBuf> {
    let default_home =
        || Some(Path::new(&var_os("HOME").or_else(|| var_os("USERPROFILE"))?).join(".rustup"));
    let home = var_os("RUSTUP_HOME").map(PathBuf::from).or_else(default_home)?;
    let is_wanted = |folder: &PathBuf| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        name.split(['.', '-']).take(2).eq(["1", &minor.to_string()])
    };
    let folders = files::entries(&home.join("toolchains")).ok()?.into_iter().filter(is_wanted);
    folders
        .map(|folder| folder.join("bin").join(format!("rustc{EXE_SUFFIX}")))
        .filter(|rustc| rustc.is_file())
        .max()
}

impl Toolchain {
    pub fn host(&self) -> &str {
        self.identity.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default()
    }

    /// On Windows a program's stack is fixed when it is linked; elsewhere, when it is started.
    pub fn stack_flags(&self, bytes: u64) -> Vec<String> {
        let bytes = bytes.min(1 << 30);
        let host = self.host();
        if host.ends_with("-windows-msvc") {
            vec![format!("-Clink-arg=/STACK:{bytes}")]
        } else if host.contains("-windows-") {
            vec![format!("-Clink-arg=-Wl,--stack,{bytes}")]
        } else {
            Vec::new()
        }
    }
    /// Asks the compiler what it is, from `folder`, where rustup may have an override.
    pub fn probe(rustc: &Path, folder: &Path) -> Result<Self, String> {
        let hint = "install Rust, or set RICO_RUSTC to a compiler";
        let output = compiler(rustc, folder)
            .arg("-vV")
            .output()
            .map_err(|error| format!("cannot run {}: {error}; {hint}", rustc.display()))?;
        let about = String::from_utf8_lossy(&output.stdout);
        let version = about
            .strip_prefix("rustc ")
            .and_then(|rest| rest.split_whitespace().next())
            .unwrap_or_default();
        let Some(minor) = version.split('.').nth(1).and_then(|minor| minor.parse().ok()) else {
            return Err(format!(
                "{} does not answer as rustc does; {hint}\n{}",
                rustc.display(),
                String::from_utf8_lossy(&output.stderr)
            ));
        };
        // A wrapper script may change while the version that it reports does not.
        let stamp = rustc.metadata().ok().map(|file| (file.len(), file.modified().ok()));
        Ok(Toolchain {
            rustc: rustc.into(),
            version: version.into(),
            minor,
            identity: format!("{} {stamp:?}\n{about}", rustc.display()),
        })
    }
}

/// A compiler's command, without the variables that cargo sets and a judge does not.
pub fn compiler(program: &Path, folder: &Path) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO") && name != "CARGO_HOME") {
            command.env_remove(name);
        }
    }
    command
        .env_remove(DEBUG_VARIABLE)
        .env_remove("OUT_DIR")
        .env_remove("RUSTC_BOOTSTRAP")
        .current_dir(folder)
        .stdin(Stdio::null());
    command
}

/// A private folder that holds the source and nothing else, as at a judge.
pub fn build_folder(parent: &Path, source: &str) -> Result<TempFolder, String> {
    let folder = TempFolder::within(parent)?;
    std::fs::write(folder.0.join(PASTE), source).map_err(files::cannot("write in", &folder.0))?;
    Ok(folder)
}
