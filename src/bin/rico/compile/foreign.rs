//! Programs in C, C++ and Python, run with the user's own compiler or interpreter.

use crate::base::files::{self, cannot};
use crate::base::{digest, scratch::TempFolder};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// How much of what a compiler says is passed on.
const MAX_ERROR_LINES: usize = 20;

/// The command that runs a Python script.
pub fn python(script: &Path) -> Result<Vec<String>, String> {
    let (interpreter, _) = find("PYTHON", &["python3", "python", "py"], "Python interpreter")?;
    // No `__pycache__` among the user's files, and UTF-8 whatever the locale.
    Ok([&interpreter, "-B", "-X", "utf8", &script.to_string_lossy()].map(String::from).into())
}

/// A program in C or C++, and how to compile it.
pub struct Native {
    pub is_c: bool,
    pub files: Vec<PathBuf>,
    pub header_folders: Vec<PathBuf>,
    /// Each is tried in turn, until one builds it.
    pub standards: Vec<String>,
    pub flags: Vec<&'static str>,
}

impl Native {
    /// The command that runs it, built in `cache` unless that holds it already.
    pub fn build(&self, cache: &Path) -> Result<Vec<String>, String> {
        let (compiler, version) = if self.is_c {
            find("CC", &["cc", "gcc", "clang"], "C compiler")?
        } else {
            find("CXX", &["c++", "g++", "clang++"], "C++ compiler")?
        };
        let settings = (&compiler, version, &self.header_folders, &self.standards, &self.flags);
        let mut key = format!("{settings:?}").into_bytes();
        for file in &self.files {
            if !file.is_file() {
                return Err(format!("there is no file {}", files::shown(file)));
            }
            key.extend(std::fs::read(file).map_err(cannot("read", file))?);
        }
        let folder = cache.join(format!("{:016x}", digest(key)));
        let program = folder.join(format!("program{}", std::env::consts::EXE_SUFFIX));
        let kept = std::fs::read_to_string(folder.join("headers")).unwrap_or_default();
        let listed = kept.lines().filter_map(|line| line.split_once(' '));
        if !program.is_file() || stamps(listed.map(|(_, path)| path)) != kept {
            let draft = TempFolder::within(cache)?;
            let built = draft.0.join(program.file_name().unwrap_or_default());
            let mut headers = Err(String::new());
            for standard in &self.standards {
                headers = headers.or_else(|_| self.compile(&compiler, standard, &built));
            }
            let headers = headers?;
            std::fs::create_dir_all(&folder)
                .and_then(|()| std::fs::rename(&built, &program))
                .map_err(cannot("write", &program))?;
            files::replace(&folder.join("headers"), stamps(headers.iter()))?;
        }
        Ok(vec![program.display().to_string()])
    }

    /// Returns the headers that were read.
    fn compile(&self, compiler: &str, standard: &str, built: &Path) -> Result<Vec<String>, String> {
        let mut command = Command::new(compiler);
        command.args(&self.flags).arg(format!("-std={standard}")).arg("-H");
        for folder in &self.header_folders {
            command.arg("-I").arg(folder);
        }
        command.args(&self.files).arg("-o").arg(built).args(self.is_c.then_some("-lm"));
        if cfg!(windows) {
            command.arg("-Wl,--stack,268435456");
        }
        let output =
            command.stdin(Stdio::null()).output().map_err(cannot("run", Path::new(compiler)))?;
        let said = String::from_utf8_lossy(&output.stderr);
        // `-H` lists each header after a dot for each level of inclusion.
        let header = |line: &'_ str| {
            Some(line.strip_prefix('.')?.trim_start_matches('.').strip_prefix(' ')?.to_owned())
        };
        if output.status.success() {
            return Ok(said.lines().filter_map(header).collect());
        }
        let errors = said
            .lines()
            .filter(|line| header(line).is_none())
            .take_while(|line| !line.starts_with("Multiple include guards"));
        Err(errors.take(MAX_ERROR_LINES).collect::<Vec<_>>().join("\n"))
    }
}

/// A line for each file, which changes when the file does.
pub fn stamps(paths: impl Iterator<Item = impl AsRef<Path>>) -> String {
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
