//! Finding calls that the judge's older compiler lacks, with clippy's `incompatible_msrv`.

use super::locations::PASTE;
use super::toolchain::{build_folder, compiler, Toolchain};
use std::path::Path;

/// The first clippy that has the lint.
const SINCE: u32 = 78;

pub enum Lint {
    Clean,
    /// Clippy's report.
    NewerCalls(String),
    NoClippy,
}

/// Looks for what is newer than Rust 1.`minor`, working in a folder under `parent`.
pub fn lint(
    toolchain: &Toolchain,
    minor: u32,
    flags: &[String],
    source: &str,
    parent: &Path,
) -> Lint {
    let Some(report) = run_clippy(toolchain, minor, flags, source, parent) else {
        return Lint::NoClippy;
    };
    if !report.contains("MSRV") {
        return Lint::Clean;
    }
    let mut useful = String::new();
    for line in report.lines() {
        if !line.trim_start().starts_with("= ") && !line.ends_with(" emitted") {
            useful += &line.replace(
                "warning: current MSRV (Minimum Supported Rust Version)",
                "error: the judge's Rust",
            );
            useful.push('\n');
        }
    }
    Lint::NewerCalls(useful)
}

fn run_clippy(
    toolchain: &Toolchain,
    minor: u32,
    flags: &[String],
    source: &str,
    parent: &Path,
) -> Option<String> {
    if toolchain.minor < SINCE {
        return None;
    }
    let folder = build_folder(parent, source).ok()?;
    std::fs::write(folder.0.join("clippy.toml"), format!("msrv = \"1.{minor}\"\n")).ok()?;
    let beside =
        toolchain.rustc.with_file_name(format!("clippy-driver{}", std::env::consts::EXE_SUFFIX));
    let clippy = if beside.exists() { &beside } else { Path::new("clippy-driver") };
    let output = compiler(clippy, &folder.0)
        .env("CLIPPY_CONF_DIR", &folder.0)
        .args(flags)
        .args(["--emit=metadata", "--cap-lints=allow"])
        .args(["--force-warn", "clippy::incompatible_msrv", PASTE])
        .output()
        .ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stderr).into_owned())
}
