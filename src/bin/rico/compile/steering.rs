//! Putting the chooser into a program, so that the tool can choose its values.

use super::toolchain::{compiler, Toolchain};
use crate::base::files::{self, cannot};
use crate::base::{cache::Cache, digest};
use crate::choice::{SOURCES, STAND_IN};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};

const CRATE: &str = "rico_chooser";

/// Pieces of the library's `Random`, and what each becomes in a generator. Only the generator's own
/// build is changed, so the library knows nothing of the tool, and no paste grows. Lines stay put.
const HOOKS: [(&str, &str); 4] = [
    ("return (Random(seed), size);", "::rico_chooser::start(); return (Random(seed), size);"),
    (
        "low + (product >> 64) as i128",
        "::rico_chooser::revise(std::panic::Location::caller(), low, high, low + (product >> 64) as i128)",
    ),
    ("pub fn chance(&mut self, probability", "#[track_caller] pub fn chance(&mut self, probability"),
    (
        "self.fraction() < probability",
        "::rico_chooser::revise(std::panic::Location::caller(), (probability >= 1.0).into(), \
         (probability > 0.0).into(), (self.fraction() < probability).into()) == 1",
    ),
];

/// A bundled program with the hooks in it, if it draws ranges from `Random::from_args()`.
pub fn hooked(source: &str) -> Option<String> {
    if !HOOKS[..2].iter().all(|(piece, _)| source.contains(piece)) {
        return None;
    }
    let mut source = source.to_owned();
    for (piece, hook) in HOOKS {
        source = source.replace(piece, hook);
    }
    Some(source)
}

/// The flags that link such a program with the chooser.
pub fn link_flags(cache: &Cache, toolchain: &Toolchain) -> Result<[String; 2], String> {
    let library = chooser(cache, toolchain, "rlib", &format!("lib{CRATE}.rlib"))?;
    Ok(["--extern".into(), format!("{CRATE}={}", library.display())])
}

/// The text of the stand-in for `testlib.h`, which knows where to load the chooser from.
pub fn stand_in(cache: &Cache, toolchain: &Toolchain) -> Result<String, String> {
    let library = chooser(cache, toolchain, "cdylib", &format!("{DLL_PREFIX}{CRATE}{DLL_SUFFIX}"))?;
    let mut literal = String::new();
    for letter in library.to_string_lossy().chars() {
        match letter {
            '"' | '\\' | '?' => literal.extend(['\\', letter]),
            ' '..='~' => literal.push(letter),
            '\0'..='\x7f' => literal += &format!("\\{:03o}", letter as u32),
            _ => literal += &format!("\\U{:08x}", letter as u32),
        }
    }
    Ok(format!("#define RICO_CHOOSER \"{literal}\"\n{STAND_IN}"))
}

fn chooser(
    cache: &Cache,
    toolchain: &Toolchain,
    kind: &str,
    name: &str,
) -> Result<PathBuf, String> {
    let sources = digest(SOURCES.map(|(_, text)| text).concat());
    let key = format!("the chooser {sources:016x} as {name}\n{}", toolchain.identity);
    let fill = |folder: &Path| {
        for (path, text) in SOURCES {
            files::replace(&folder.join(path), text)?;
        }
        let output = compiler(&toolchain.rustc, folder)
            .args(["--edition=2021", "-Copt-level=2", "-Cstrip=debuginfo", "--cap-lints=allow"])
            .args(["--crate-name", CRATE, "--crate-type", kind, "-o", name, SOURCES[0].0])
            .output()
            .map_err(cannot("run", &toolchain.rustc))?;
        if !output.status.success() {
            return Err(format!(
                "the chooser does not build:\n{}",
                String::from_utf8_lossy(&output.stderr)
            ));
        }
        Ok(())
    };
    // Several generators may want it at once.
    static TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _turn = TURN.lock();
    Ok(cache.entry(&key, name, fill)?.join(name))
}
