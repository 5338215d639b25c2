//! Support programs in C++ and Python, run with the user's own compiler or interpreter.

use crate::base::files::{self, cannot};
use crate::base::{digest, scratch::TempFolder};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The command that runs a Python script.
pub fn python(script: &Path) -> Result<Vec<String>, String> {
    let (interpreter, _) = find("PYTHON", &["python3", "python", "py"], "Python interpreter")?;
    // No `__pycache__` among the user's files, and UTF-8 whatever the locale.
    Ok([&interpreter, "-B", "-X", "utf8", &script.to_string_lossy()].map(String::from).into())
}

/// The command that runs a C++ program, built in `cache` unless that holds it already.
pub fn cpp(source: &Path, headers: &Path, cache: &Path) -> Result<Vec<String>, String> {
    let (compiler, version) = find("CXX", &["c++", "g++", "clang++"], "C++ compiler")?;
    let text = std::fs::read(source).map_err(cannot("read", source))?;
    let folder =
        cache.join(format!("{:016x}", digest([compiler.as_bytes(), &version, &text].concat())));
    let program = folder.join(format!("program{}", std::env::consts::EXE_SUFFIX));
    let kept = std::fs::read_to_string(folder.join("headers")).unwrap_or_default();
    let listed = kept.lines().filter_map(|line| line.split_once(' '));
    if !program.is_file() || stamps(listed.map(|(_, path)| path)) != kept {
        let draft = TempFolder::within(cache)?;
        let built = draft.0.join(program.file_name().unwrap_or_default());
        let mut command = Command::new(&compiler);
        command
            .args(["-O2", "-std=gnu++17", "-H", "-I"])
            .args([headers, source])
            .arg("-o")
            .arg(&built);
        if cfg!(windows) {
            command.arg("-Wl,--stack,268435456");
        }
        let output = command
            .stdin(Stdio::null())
            .output()
            .map_err(cannot("run", &PathBuf::from(&compiler)))?;
        let said = String::from_utf8_lossy(&output.stderr);
        // `-H` lists each header after a dot for each level of inclusion.
        let header = |line: &'_ str| {
            Some(line.strip_prefix('.')?.trim_start_matches('.').strip_prefix(' ')?.to_owned())
        };
        if !output.status.success() {
            let errors = said
                .lines()
                .filter(|line| header(line).is_none())
                .take_while(|line| !line.starts_with("Multiple include guards"));
            return Err(errors.collect::<Vec<_>>().join("\n"));
        }
        std::fs::create_dir_all(&folder)
            .and_then(|()| std::fs::rename(&built, &program))
            .map_err(cannot("write", &program))?;
        files::replace(&folder.join("headers"), stamps(said.lines().filter_map(header)))?;
    }
    Ok(vec![program.display().to_string()])
}

/// A line for each file, which changes when the file does.
fn stamps(paths: impl Iterator<Item = impl AsRef<Path>>) -> String {
    let mut lines = String::new();
    for path in paths {
        let stamp = path.as_ref().metadata().ok().map(|file| (file.len(), file.modified().ok()));
        lines += &format!("{:016x} {}\n", digest(format!("{stamp:?}")), path.as_ref().display());
    }
    lines
}

/// The program that `variable` names, or else the first of `usual` that works; and its version.
fn find(variable: &str, usual: &[&str], kind: &str) -> Result<(String, Vec<u8>), String> {
    let chosen = std::env::var(variable).ok().filter(|name| !name.is_empty());
    let names = chosen.as_deref().map_or(usual.to_vec(), |name| vec![name]);
    for name in &names {
        match Command::new(name).arg("--version").stdin(Stdio::null()).output() {
            Ok(output) if output.status.success() => return Ok((name.to_string(), output.stdout)),
            _ => {}
        }
    }
    Err(format!(
        "there is no {kind} here (tried {}); install one, or name it in {variable}",
        names.join(", ")
    ))
}
