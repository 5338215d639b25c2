//! Finding calls that the judge's older compiler lacks, with clippy's `incompatible_msrv`.

use super::{cache::workshop, toolchain::compiler, toolchain::Toolchain, PASTE};
use std::path::Path;

/// The first clippy that has the lint.
const SINCE: u32 = 78;

pub enum Finding {
    Nothing,
    /// Clippy's report.
    Calls(String),
    NoClippy,
}

/// Looks for what is newer than Rust 1.`minor`, working in a folder under `parent`.
pub fn look(
    toolchain: &Toolchain,
    minor: u32,
    flags: &[&str],
    source: &str,
    parent: &Path,
) -> Finding {
    let report = || {
        let folder = workshop(parent, source).ok().filter(|_| toolchain.minor >= SINCE)?;
        std::fs::write(folder.0.join("clippy.toml"), format!("msrv = \"1.{minor}\"\n")).ok()?;
        let beside = toolchain
            .rustc
            .with_file_name(format!("clippy-driver{}", std::env::consts::EXE_SUFFIX));
        let mut clippy =
            compiler(if beside.exists() { &beside } else { Path::new("clippy-driver") }, &folder.0);
        clippy
            .env("CLIPPY_CONF_DIR", &folder.0)
            .args(flags)
            .args(["--emit=metadata", "--cap-lints=allow"]);
        let output =
            clippy.args(["--force-warn", "clippy::incompatible_msrv", PASTE]).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stderr).into_owned())
    };
    match report() {
        None => Finding::NoClippy,
        Some(report) if report.contains("MSRV") => {
            let is_useful =
                |line: &&str| !line.trim_start().starts_with("= ") && !line.ends_with(" emitted");
            let lines = report.lines().filter(is_useful).map(|line| {
                line.replace(
                    "warning: current MSRV (Minimum Supported Rust Version)",
                    "error: the judge's Rust",
                ) + "\n"
            });
            Finding::Calls(lines.collect())
        }
        Some(_) => Finding::Nothing,
    }
}
