//! Lists the files that `rico init` writes, so that the tool carries the library as it is now.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// What is in `src` but belongs to the tool or its tests.
const LEFT_OUT: [&str; 3] = ["src/bin", "src/tests", "src/build.rs"];
/// `rico update` shows its steps.
const CHANGELOG: &str = "docs/changelog.md";

fn list(path: &str, files: &mut Vec<String>) -> io::Result<()> {
    if path != "src" {
        println!("cargo:rerun-if-changed={path}");
    }
    if !Path::new(path).is_dir() {
        files.push(path.into());
        return Ok(());
    }
    for entry in fs::read_dir(path)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let inner = format!("{path}/{name}");
        if !name.starts_with(['.', '#']) && !name.ends_with('~') && !LEFT_OUT.contains(&&inner[..])
        {
            list(&inner, files)?;
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut files = Vec::new();
    list("src", &mut files)?;
    list("run_tests.sh", &mut files)?;
    if Path::new(CHANGELOG).exists() {
        list(CHANGELOG, &mut files)?;
    }
    files.sort();
    let entry = |file: &String| {
        format!(
            "({file:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {file:?}))),\n"
        )
    };
    let listing =
        PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("carried.rs");
    println!("cargo:rustc-env=RICO_CARRIED={}", listing.display());
    fs::write(listing, format!("&[\n{}]", files.iter().map(entry).collect::<String>()))
}
